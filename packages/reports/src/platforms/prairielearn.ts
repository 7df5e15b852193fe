import { hasGraderError, type Report } from "@vecgrade/harness";
import { toJson } from "../json.ts";
import { GRADER_FAULT } from "../wording.ts";
import { fitted } from "./fit.ts";
import { outcomesOf, overviewOf } from "./outcomes.ts";

/** PrairieLearn's results.json. After a fault of the grader's it is "not gradable", which costs no attempt. */
export function prairieLearnReport(report: Report): string {
  if (hasGraderError(report)) return toJson({ gradable: false, format_errors: [GRADER_FAULT] });
  return fitted((textLength) => {
    const outcomes = report.exercises.flatMap((exercise) => outcomesOf(exercise, textLength));
    return toJson({
      gradable: true,
      score: report.maxScore > 0 ? report.score / report.maxScore : 0,
      message: overviewOf(report, textLength),
      tests: outcomes.map(({ name, exercise, check, details }) => ({
        name,
        description: exercise.title,
        points: check.score,
        max_points: check.maxScore,
        message: details || undefined,
      })),
    });
  });
}
