// The reference gives the same results on every run, so those under the course's own seed are kept with its compiled checks.
import { isDeepStrictEqual } from "node:util";
import type { AnswerKey } from "../check/answer-key.ts";
import type { Expected } from "../check/observation.ts";
import { type Built, cached } from "./compiled.ts";
import type { Course, Exercise } from "./course.ts";
import { CourseError } from "./course-error.ts";

/** Past this many characters for one check, reading its results could take longer than working them out. */
const LONGEST = 100_000;

/** Nothing for results that JSON would change, such as NaN, or for a check that fails on the reference. */
function resultsToKeep(key: AnswerKey, name: string): [string, Expected[]][] {
  try {
    const results = key.expected(name);
    const text = JSON.stringify(results);
    return text.length <= LONGEST && isDeepStrictEqual(JSON.parse(text), results) ? [[name, results]] : [];
  } catch (error) {
    // JSON has no BigInt, and no cycles.
    if (error instanceof CourseError || error instanceof TypeError) return [];
    throw error;
  }
}

/** Gives an exercise's answer key the results that an earlier run has kept, or keeps them for the next. */
export async function useKeptResults(course: Course, exercise: Exercise): Promise<void> {
  const [{ root, library }, { id, definition, key, hash }] = [course, exercise];
  if ("recording" in definition || exercise.readsOutside || !course.hasOwnSeed) return;
  const names = Object.entries(definition.checks).flatMap(([name, check]) => ("run" in check ? name : []));
  const observe = async (): Promise<Built<[string, Expected[]][]>> => ({
    value: names.flatMap((name) => resultsToKeep(key, name)),
    inputs: [],
  });
  for (const [name, results] of await cached(
    root,
    `${id}.results`,
    observe,
    JSON.stringify([hash, key.seed, library]),
  )) {
    key.expect(name, results);
  }
}
