import { hasGraderError, type Report } from "@vecgrade/harness";
import { toJson } from "../json.ts";
import { GRADER_FAULT } from "../wording.ts";
import { listChecks, TEXT_LENGTH } from "./listed-checks.ts";

/** Classroom 50 takes only whole numbers, and points are kept to hundredths. */
const hundredths = (points: number): number => Math.round(100 * points);

/** Classroom 50's result.json. `env` has its runner's variables, and the runner sets the time again itself. */
export function classroom50Report(report: Report, env: Record<string, string | undefined>, now: Date): string {
  // It would show an empty list as a pass.
  const tests = hasGraderError(report)
    ? [{ "test-name": GRADER_FAULT, passed: false, score: 0, "max-score": 0 }]
    : report.exercises.flatMap((exercise) =>
        listChecks(exercise, TEXT_LENGTH).map(({ name, check, status }) => ({
          "test-name": name,
          passed: status === "passed",
          score: hundredths(check.score),
          "max-score": hundredths(check.maxScore),
        })),
      );
  return toJson({
    schema: "classroom50/result/v1",
    classroom: env.CLASSROOM ?? "",
    assignment: env.ASSIGNMENT ?? "",
    submission: env.SUBMISSION_TAG ?? "",
    commit: env.COMMIT_URL ?? "",
    release: env.RELEASE_URL ?? "",
    review: env.REVIEW_URL || (env.COMMIT_URL ?? ""),
    datetime: now.toISOString().replace(/\.\d+Z$/, "Z"),
    score: tests.reduce((sum, test) => sum + test.score, 0),
    "max-score": tests.reduce((sum, test) => sum + test["max-score"], 0),
    tests,
  });
}
