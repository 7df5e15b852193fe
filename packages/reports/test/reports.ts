import { reportOf } from "@vecgrade/harness";

export const failedCheck = (more = {}) => ({
  name: "two",
  visibility: "public",
  status: "failed",
  score: 0,
  maxScore: 2,
  message: "The result is not the expected one.",
  ...more,
});

export const exerciseWith = (checks, more = {}) => ({
  id: "task",
  title: "A task",
  status: "failed",
  score: 0,
  maxScore: 2 * checks.length,
  file: "task.ts",
  checks,
  ...more,
});

/** A report with `text` wherever a student can put some. */
export function reportHolding(text, exercises = 1, checks = 1) {
  const cells = { expected: [[text]], actual: [[text]], differs: [[true]] };
  const example = { practice: false, call: text, result: text, expected: text, actual: text, output: text, cells };
  const check = (_, i) =>
    failedCheck({ name: `check ${i}`, message: text, location: { file: text, line: 1, column: 2 }, example });
  const exercise = (_, i) => exerciseWith(Array.from({ length: checks }, check), { id: `task${i}`, file: text });
  return reportOf("Course", Array.from({ length: exercises }, exercise));
}
