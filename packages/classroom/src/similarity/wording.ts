import { counted, nameAndId } from "@vecgrade/reports/wording";
import type { Person } from "../sources/hand-in.ts";
import type { LeftOut } from "./answers.ts";
import type { Comparison, Evidence, ExerciseSummary, Pair } from "./compare.ts";

export const CAUTION = "A match is evidence for a person to read, not a finding. It changes no score.";

const SMALL_CLASS = 20;

export const who = (people: Person[]): string => people.map(nameAndId).join(" + ");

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

/** An assignment is often one unit, so the exercises that nobody answered are left off, unless that is all of them. */
export const answered = ({ exercises }: Comparison): ExerciseSummary[] =>
  exercises.some(({ answers }) => answers > 0) ? exercises.filter(({ answers }) => answers > 0) : exercises;

/** A submission that cannot be read at all is told once, not for each exercise. */
export const leftOutTexts = (leftOut: LeftOut[]): string[] => [
  ...new Set(leftOut.map(({ people, reason }) => `${who(people)}: ${reason}`)),
];
