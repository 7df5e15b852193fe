import { toJson } from "@vecgrade/reports/json";
import type { Person } from "../sources/hand-in.ts";
import type { Comparison } from "./compare.ts";

const ids = (people: Person[]): string[] => people.map(({ id }) => id);

/** Every pair, without the code. */
export function similarityJson({ submissions, exercises, pairs, leftOut }: Comparison): string {
  return toJson({
    schemaVersion: 1,
    submissions,
    exercises,
    pairs: pairs.map(({ people, weight, evidence }) => ({
      students: people.map(ids),
      weight: Math.round(weight),
      exercises: evidence.map(({ exercise, similarity, answers }) => ({
        id: exercise,
        similarity: Math.round(100 * similarity) / 100,
        files: answers.map(({ file }) => file),
      })),
    })),
    leftOut: leftOut.map(({ people, ...rest }) => ({ students: ids(people), ...rest })),
  });
}
