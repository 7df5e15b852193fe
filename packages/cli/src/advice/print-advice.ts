import type { Course, ExerciseReport, Submission } from "@vecgrade/harness";
import { adviceLines } from "@vecgrade/reports/student";
import { terminalStyle } from "../context.ts";
import { Adviser, wantsAdvice } from "./adviser.ts";

export async function printAdvice(course: Course, submission: Submission, report: ExerciseReport): Promise<void> {
  if (!wantsAdvice(report)) return;
  const adviser = new Adviser(course);
  const advice = await adviser.advise(submission, report.file);
  adviser.end();
  if (advice?.length) process.stdout.write(`\n${adviceLines(advice, terminalStyle()).join("\n")}\n`);
}
