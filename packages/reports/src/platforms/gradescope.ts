import { hasGraderError, type Report } from "@vecgrade/harness";
import { toJson } from "../json.ts";
import { fitted } from "./fit.ts";
import { outcomesOf, overviewOf } from "./outcomes.ts";

/**
 * Gradescope's results.json. It has no field for a fault of the grader's, and adds up whatever tests have scores.
 * So a fault leaves out both the score and the tests, which it takes for an autograder that failed.
 */
export function gradescopeReport(report: Report): string {
  return fitted((textLength) => {
    const isFault = hasGraderError(report);
    const tests = (isFault ? [] : report.exercises).flatMap((exercise, i) =>
      outcomesOf(exercise, textLength).map(({ name, check, status, details }, j) => ({
        name,
        number: `${i + 1}.${j + 1}`,
        status: status === "passed" ? "passed" : "failed",
        score: check.score,
        max_score: check.maxScore,
        output: details || undefined,
      })),
    );
    return toJson({
      score: isFault ? undefined : report.score,
      output: overviewOf(report, textLength),
      // The default for `output` would render HTML.
      output_format: "text",
      test_output_format: "text",
      test_name_format: "text",
      // Hidden checks are already redacted, and a hidden test would hide the total too.
      visibility: "visible",
      stdout_visibility: "hidden",
      tests: tests.length > 0 ? tests : undefined,
    });
  });
}
