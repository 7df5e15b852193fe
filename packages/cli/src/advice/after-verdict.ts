import type { Course, Report, Submission } from "@vecgrade/harness";
import { currentExercise, hasFailed } from "@vecgrade/reports/terminal";

/** Prints the type errors of the exercise that the report dwells on. Only a person at a terminal is kept waiting. */
export async function printTypeAdvice(course: Course, submission: Submission, report: Report): Promise<void> {
  const current = currentExercise(report);
  if (!process.stdout.isTTY || process.env.CI || !current || !hasFailed(current)) return;
  await (await import("./print-advice.ts")).printAdvice(course, submission, current);
}
