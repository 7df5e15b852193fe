import type { Person } from "../sources/hand-in.ts";
import type { LeftOut } from "./answers.ts";
import type { Comparison, Evidence, ExerciseSummary, Pair } from "./compare.ts";

export const CAUTION = "A match is evidence for a person to read, not a finding. It changes no score.";

const SMALL_CLASS = 20;

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** With the id, since two students may share a name. */
export const who = (people: Person[]): string =>
  people.map(({ id, name }) => (name && name !== id ? `${name} (${id})` : id)).join(" + ");

export const pairText = ({ people }: Pair): string => people.map(who).join(" and ");

export const evidenceText = ({ exercise, similarity }: Evidence): string =>
  `${exercise} ${Math.round(100 * similarity)}%`;

export const headline = ({ pairs, submissions }: Comparison): string =>
  `${pairs.length > 0 ? counted(pairs.length, "pair") : "No pairs"} to read among ${counted(submissions, "submission")}`;

export function exerciseText({ status, answers, pairs }: ExerciseSummary): string {
  if (status === "too-few") return "fewer than two answers to compare";
  if (status === "too-short") return "too short to tell copying from agreement";
  const doubt = pairs > 0 && answers < SMALL_CLASS ? " (too few to show what is usual)" : "";
  return `${counted(pairs, "pair")} among ${counted(answers, "answer")}${doubt}`;
}

/** A submission that cannot be read at all is told once, not for each exercise. */
export const leftOutTexts = (leftOut: LeftOut[]): string[] => [
  ...new Set(leftOut.map(({ people, reason }) => `${who(people)}: ${reason}`)),
];
