import type { Course } from "../course/course.ts";
import type { ExerciseReport } from "../report/schema.ts";
import type { Submission } from "../submission/submission.ts";
import type { InvestigateOptions } from "./inquiry.ts";

export const needsInvestigating = ({ status, file }: ExerciseReport): boolean =>
  (status === "failed" || status === "partial") && file !== undefined;

/**
 * The report with what the engine can find out about its failures: where they are, what kind they are, and a trace.
 * It changes no mark, so a verdict can be shown before this is called.
 */
export async function investigate(
  course: Course,
  report: ExerciseReport,
  submission: Submission,
  options: InvestigateOptions = {},
): Promise<ExerciseReport> {
  if (!needsInvestigating(report)) return report;
  const { withFindings } = await import("./inquiry.ts");
  // The probes run beside the student's code, which can spoil what they say. That must not cost the verdict.
  return withFindings(course, report, submission, options).catch(() => report);
}
