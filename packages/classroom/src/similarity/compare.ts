import type { Exercise } from "@vecgrade/harness";
import { inOrder } from "../order.ts";
import type { HandIn, Person } from "../sources/hand-in.ts";
import { type Answer, type LeftOut, readAnswers } from "./answers.ts";
import { type Match, matchesAmong } from "./match.ts";

export interface Evidence extends Omit<Match, "left" | "right"> {
  exercise: string;
  answers: [Answer, Answer];
}

/** Two submissions, and every exercise in which they match. */
export interface Pair {
  people: [Person[], Person[]];
  weight: number;
  evidence: Evidence[];
}

export interface ExerciseSummary {
  id: string;
  status: "compared" | "too-short" | "too-few";
  answers: number;
  pairs: number;
}

export interface Comparison {
  submissions: number;
  exercises: ExerciseSummary[];
  /** The most matching code first. */
  pairs: Pair[];
  leftOut: LeftOut[];
}

/** In runs, about six lines beyond the stub. Honest students write a shorter answer alike, token for token. */
const SHORT_ANSWER = 65;

function statusOf(answers: Answer[]): ExerciseSummary["status"] {
  if (answers.length < 2) return "too-few";
  const sizes = answers.map(({ fingerprints }) => fingerprints.length).sort((a, b) => a - b);
  return sizes[sizes.length >> 1] < SHORT_ANSWER ? "too-short" : "compared";
}

function ranked(evidence: Evidence[]): Pair[] {
  const pairs = new Map<string, Pair>();
  for (const item of evidence) {
    const [left, right] = item.answers.map(({ people }) => people);
    const key = JSON.stringify([left[0].id, right[0].id]);
    const pair = pairs.get(key) ?? { people: [left, right], weight: 0, evidence: [] };
    pair.weight += item.weight;
    pair.evidence.push(item);
    pairs.set(key, pair);
  }
  return [...pairs].sort(([a, x], [b, y]) => y.weight - x.weight || inOrder(a, b)).map(([, pair]) => pair);
}

/** Finds the pairs of submissions that share code which the stub and the rest of the class do not. */
export async function compareClass(handIns: HandIn[], exercises: Pick<Exercise, "id" | "stub">[]): Promise<Comparison> {
  const { answers, leftOut } = await readAnswers(handIns, exercises);
  const compared = exercises.map(({ id }, i) => {
    const all = answers[i];
    const status = statusOf(all);
    const matches = status === "compared" ? matchesAmong(all.map(({ fingerprints }) => fingerprints)) : [];
    const evidence = matches.map(
      ({ left, right, ...match }): Evidence => ({ ...match, exercise: id, answers: [all[left], all[right]] }),
    );
    return { summary: { id, status, answers: all.length, pairs: matches.length }, evidence };
  });
  return {
    submissions: handIns.length,
    exercises: compared.map(({ summary }) => summary),
    pairs: ranked(compared.flatMap(({ evidence }) => evidence)),
    leftOut,
  };
}
