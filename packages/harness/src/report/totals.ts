import type { CheckReport, ExerciseReport, Report } from "./schema.ts";

/** Why a check failed, and the share of its points that it still earns. */
export type Shortfall = Pick<CheckReport, "kind" | "message" | "diagnosis" | "location" | "example" | "unwritten"> & {
  share?: number;
};

/** Points are kept to hundredths, so that no total shows rounding error. */
export const sumPoints = (points: number[]): number => Math.round(100 * points.reduce((sum, x) => sum + x, 0)) / 100;

export function reportOf(course: string, exercises: ExerciseReport[]): Report {
  const elsewhere = exercises.flatMap((exercise) => exercise.checkedElsewhere ?? []);
  return {
    schemaVersion: 1,
    course,
    score: sumPoints(exercises.map((exercise) => exercise.score)),
    maxScore: sumPoints(exercises.map((exercise) => exercise.maxScore)),
    checkedElsewhere: elsewhere.length > 0 ? sumPoints(elsewhere) : undefined,
    exercises,
  };
}

/** The report of an exercise as an assignment counts it. One that earns no credit keeps its verdicts. */
export function withoutCredit(report: ExerciseReport, noCredit: string[] = []): ExerciseReport {
  if (!noCredit.includes(report.id)) return report;
  const none = { score: 0, maxScore: 0 };
  const checks = report.checks.map((check) => ({ ...check, ...none }));
  return { ...report, ...none, checkedElsewhere: report.checkedElsewhere && 0, checks };
}

/** Whether the score is incomplete through no fault of the student's. */
export const hasGraderError = (report: Report): boolean =>
  report.graderError !== undefined || report.exercises.some((exercise) => exercise.status === "grader-error");
