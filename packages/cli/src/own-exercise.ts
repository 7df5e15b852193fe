// Which exercise a student's command is about, when they may have named none.
import { statSync } from "node:fs";
import { join } from "node:path";
import {
  type Course,
  CourseError,
  emptyScratch,
  exerciseHere,
  findAnswer,
  grade,
  gradeExercise,
  isBegun,
  layout,
  readSubmission,
  type Submission,
  selectExercise,
  stubsOf,
} from "@vecgrade/harness";
import { colorsOf, currentExercise } from "@vecgrade/reports/terminal";
import { terminalStyle } from "./context.ts";

/** Of the exercises that the student has worked on, the one that they saved last. */
async function lastSaved(course: Course, submission: Submission): Promise<string | undefined> {
  let latest = { id: undefined as string | undefined, time: 0 };
  for (const exercise of await Promise.all(course.ids.map((id) => course.exercise(id)))) {
    const { id, stub } = exercise;
    const found = findAnswer(submission, id, stub);
    const isStarted = found.kind === "found" && isBegun(submission, exercise, found.file);
    const scratch = submission.files[layout.scratch(id)];
    const files = [
      ...(isStarted ? [found.file, ...Object.keys(stubsOf(exercise))] : []),
      ...(scratch && scratch !== emptyScratch(exercise) ? [layout.scratch(id)] : []),
    ];
    for (const file of files) {
      const time = statSync(join(course.root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (time >= latest.time) latest = { id, time };
    }
  }
  return latest.id;
}

async function currentOf(course: Course, wanted: "any" | "unpassed"): Promise<string> {
  const submission = await readSubmission(course.root, course.ids);
  const saved = await lastSaved(course, submission);
  const quick = { verdictOnly: true };
  if (saved && (wanted === "any" || (await gradeExercise(course, saved, submission, quick)).status !== "passed")) {
    return saved;
  }
  const id = currentExercise(await grade(course, course.ids, submission, quick))?.id ?? saved;
  if (id === undefined) throw new CourseError("This course has no exercises yet.");
  return id;
}

/**
 * The exercise that is named, or else the one whose folder the student is in, or else the one that they saved last.
 * Help is of no use on one that has passed, so `unpassed` then goes on to the one that a plain `grade` would show.
 */
export async function ownExercise(
  course: Course,
  name: string | undefined,
  wanted: "any" | "unpassed",
): Promise<string> {
  if (name !== undefined) return selectExercise(course, name);
  const id = exerciseHere(course) ?? (await currentOf(course, wanted));
  console.log(`${colorsOf(terminalStyle()).dim(`The current exercise is ${id}.`)}\n`);
  return id;
}
