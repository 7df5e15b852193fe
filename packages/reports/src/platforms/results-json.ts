import { hasGraderError, type Report } from "@vecgrade/harness";
import { toJson } from "../json.ts";
import { GRADER_FAULT } from "../wording.ts";
import { fitted, listChecks, overviewOf } from "./listed-checks.ts";

/**
 * Gradescope's results.json. It has no field for a fault of the grader's, and adds up whatever tests have scores.
 * So a fault leaves out both the score and the tests, which it takes for an autograder that failed.
 */
export function gradescopeReport(report: Report): string {
  return fitted((textLength) => {
    const isFault = hasGraderError(report);
    const tests = (isFault ? [] : report.exercises).flatMap((exercise, i) =>
      listChecks(exercise, textLength).map(({ name, check, status, details }, j) => ({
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

/** PrairieLearn's results.json. After a fault of the grader's it is "not gradable", which costs no attempt. */
export function prairieLearnReport(report: Report): string {
  if (hasGraderError(report)) return toJson({ gradable: false, format_errors: [GRADER_FAULT] });
  return fitted((textLength) => {
    const checks = report.exercises.flatMap((exercise) => listChecks(exercise, textLength));
    return toJson({
      gradable: true,
      score: report.maxScore > 0 ? report.score / report.maxScore : 0,
      message: overviewOf(report, textLength),
      tests: checks.map(({ name, exercise, check, details }) => ({
        name,
        description: exercise.title,
        points: check.score,
        max_points: check.maxScore,
        message: details || undefined,
      })),
    });
  });
}
