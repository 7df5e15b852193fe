import { Fault } from "@vecgrade/sandbox";
import type { Course } from "../course/course.ts";
import { messageOf } from "../course/course-error.ts";
import type { ExerciseReport } from "../report/schema.ts";
import { shorten } from "../report/show.ts";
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
  try {
    return await withFindings(course, report, submission, options);
  } catch (error) {
    // Code that only just loads may not load with probes in it. Any other error is ours, or the course's.
    return error instanceof Fault ? report : { ...report, diagnosisError: shorten(messageOf(error), 300) };
  }
}
