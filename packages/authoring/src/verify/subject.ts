import {
  type Check,
  type CheckReport,
  type Course,
  CourseError,
  type Exercise,
  type ExerciseDefinition,
  type ExerciseReport,
  type GradeOptions,
  gradeExercise,
  layout,
  type RunCheck,
} from "@vecgrade/harness";
import { readText } from "../files.ts";

/** The exercise being verified. */
export interface Subject {
  id: string;
  course: Course;
  exercise: Exercise;
  definition: ExerciseDefinition;
  solution: string;
}

export async function subjectOf(course: Course, id: string): Promise<Subject> {
  const exercise = await course.exercise(id);
  const { definition } = exercise;
  if ("recording" in definition) {
    throw new CourseError(`${layout.checks(id)} comes from a handout. Verify the full course instead.`);
  }
  const solution = readText(course.root, layout.solution(id));
  if (solution === undefined) throw new CourseError(`${layout.solution(id)} is missing. Write the model answer there.`);
  return { id, course, exercise, definition, solution };
}

/** Grades one file, just as if a student had handed it in. */
export function gradeText(course: Course, id: string, text: string, options?: GradeOptions): Promise<ExerciseReport> {
  return gradeExercise(course, id, { files: { [`${id}.ts`]: text }, unreadable: {} }, options);
}

export const isRunCheck = (check: Check): check is RunCheck => "run" in check;

/** Whether stopping at the first failure tells if marks are lost. It does not when a check is worth nothing. */
export const canStopEarly = ({ checks }: ExerciseDefinition): boolean =>
  Object.values(checks).every((check) => check.points > 0);

export const hasFullMarks = (checks: CheckReport[]): boolean =>
  checks.every(({ score, maxScore }) => score === maxScore);
