// How one run's options change the stored assignment.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import {
  type AssignmentDefinition,
  type Course,
  CourseError,
  drawSeed,
  findAnswer,
  isBegun,
  layout,
} from "@vecgrade/harness";
import { isStarted } from "../gradebook/answers.ts";
import { sentences } from "../lists.ts";
import { readSheet, type Sheet } from "../sheet.ts";
import { loadSource } from "../store/attempts.ts";
import type { Assignment, Attempt, Facts } from "../store/facts.ts";
import { letOthersRun } from "../store/folder.ts";
import { scoresOfVersion1 } from "../store/formats.ts";

export interface AssignmentOptions extends Pick<Assignment, "rosterColumn" | "latePenalty" | "due"> {
  out: string;
  /** The exercises that were named, in course order. */
  named: string[];
  /** The declared assignment that was named. */
  declared?: AssignmentDefinition;
  /** They are the whole assignment, whatever earlier runs named. */
  only?: boolean;
  seed?: string;
  roster?: string;
  overrides?: string;
}

/** An earlier run's file is read again, since it may have been edited. If it is gone, its stored copy serves. */
async function sheetFrom(path: string | undefined, earlier: Sheet | undefined): Promise<Sheet | undefined> {
  if (path !== undefined) return readSheet(resolve(path));
  return earlier && existsSync(earlier.path) ? readSheet(earlier.path) : earlier;
}

function seedFrom(given: string | undefined, earlier: Assignment["seed"], course: Course): Assignment["seed"] {
  if (given !== undefined) return { text: given, isDrawn: false };
  return earlier ?? (course.hasPublishedSeed ? { text: drawSeed(), isDrawn: true } : undefined);
}

/** A folder holds one assignment, and the options cannot contradict its declaration. */
function declaredFrom(
  { id }: Assignment,
  options: AssignmentOptions,
  course: Course,
): AssignmentDefinition | undefined {
  const earlier = course.assignments.find((assignment) => assignment.id === id);
  const { declared = earlier, out, named, only, due, latePenalty } = options;
  if (!declared) return undefined;
  if (earlier && earlier.id !== declared.id) {
    throw new CourseError(
      `${out} holds the results of ${earlier.id}. Name a new folder for ${declared.id} with --out.`,
    );
  }
  const [conflict] = sentences(
    (named.some((id) => !declared.exercises.includes(id)) || (only && named.length < declared.exercises.length)) &&
      "exercises",
    due !== undefined && declared.due !== undefined && "deadline",
    latePenalty !== undefined && declared.late !== undefined && "late policy",
  );
  if (conflict)
    throw new CourseError(`${layout.course} declares the ${conflict} of ${declared.id}. Make the change there.`);
  return declared;
}

/** Everything but the exercises, which depend on what was handed in. */
export const withOptions = async (
  earlier: Assignment,
  options: AssignmentOptions,
  course: Course,
): Promise<Assignment> => ({
  ...earlier,
  id: declaredFrom(earlier, options, course)?.id ?? earlier.id,
  seed: seedFrom(options.seed, earlier.seed, course),
  roster: await sheetFrom(options.roster, earlier.roster),
  overrides: await sheetFrom(options.overrides, earlier.overrides),
  rosterColumn: options.rosterColumn ?? earlier.rosterColumn,
  latePenalty: options.latePenalty ?? earlier.latePenalty,
  due: options.due ?? earlier.due,
});

/** Those of `ids` for which no attempt holds an answer. It needs no grading. */
async function unstartedAmong(ids: string[], attempts: Attempt[], course: Course, out: string): Promise<string[]> {
  let unstarted = await Promise.all(ids.map((id) => course.exercise(id)));
  for (const { source, scoresIn } of attempts) {
    if (unstarted.length === 0) break;
    await letOthersRun();
    const submission = source === undefined ? undefined : loadSource(out, source);
    const marks = scoresIn === undefined ? undefined : scoresOfVersion1(out, scoresIn)?.marks;
    unstarted = unstarted.filter((exercise) => {
      const { id, stub } = exercise;
      if (!submission) return !(marks?.[id] && isStarted(marks[id].report));
      const found = findAnswer(submission, id, stub);
      return found.kind !== "found" || !isBegun(submission, exercise, found.file);
    });
  }
  return unstarted.map(({ id }) => id);
}

/** Names add to the assignment, since a run may name one exercise to regrade it, unless they undo a change. */
async function exercisesFrom(
  { assignment, attempts }: Facts,
  options: AssignmentOptions,
  course: Course,
): Promise<string[]> {
  const { named, only, out } = options;
  const current = course.ids.filter((id) => assignment.exercises.includes(id));
  if (named.length > 0) {
    const isFormer = assignment.formerExercises.some((former) => former.toSorted().join() === named.toSorted().join());
    const others = only || isFormer ? [] : current.filter((id) => !named.includes(id));
    const unstarted = await unstartedAmong(others, attempts, course, out);
    return course.ids.filter((id) => named.includes(id) || (others.includes(id) && !unstarted.includes(id)));
  }
  if (only) throw new CourseError("--only needs the assignment's exercises or units, named after the source.");
  if (assignment.isNamed) {
    if (current.length > 0) return current;
    throw new CourseError(`The course has none of the exercises in ${out}: ${assignment.exercises.join(", ")}.`);
  }
  // Nobody named these or worked on them, so they may belong to another assignment.
  const doubtful = assignment.roster ? await unstartedAmong(course.ids, attempts, course, out) : [];
  if (doubtful.length === 0) return course.ids;
  throw new CourseError(
    `Nobody has started ${doubtful.join(", ")}, and counting them would lower every total in the roster. ` +
      "Name this assignment's exercises or units after the source, and run again.",
  );
}

export async function withExercises(
  facts: Facts,
  options: AssignmentOptions,
  course: Course,
  declared?: AssignmentDefinition,
): Promise<Assignment> {
  const { exercises: before, formerExercises, isNamed } = facts.assignment;
  const exercises = declared?.exercises ?? (await exercisesFrom(facts, options, course));
  const isOnRecord = [exercises, [], ...formerExercises].some((list) => list.join() === before.join());
  return {
    ...facts.assignment,
    exercises,
    isNamed: isNamed || options.named.length > 0,
    formerExercises: isOnRecord ? formerExercises : [...formerExercises, before],
  };
}
