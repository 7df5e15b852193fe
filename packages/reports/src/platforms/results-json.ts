import { hasGraderError, type Report, reportOf, sumPoints } from "@vecgrade/harness";
import { toJson } from "../json.ts";
import { GRADER_FAULT } from "../wording.ts";
import { fitted, listChecks, overviewOf } from "./listed-checks.ts";

/** What an assignment's rules make of the checks' score. */
export interface GradescopeMark {
  score: number;
  /** A sentence that shows nothing of the score. */
  lateness?: string;
  /** The score is an earlier submission's. */
  isEarlierBetter?: boolean;
  /** The hidden checks and the total wait for the deadline. */
  isHeldBack?: boolean;
}

const AFTER_DEADLINE = "after_due_date";

/** The report as the public checks alone would give it. */
const publicPart = ({ course, exercises }: Report): Report =>
  reportOf(
    course,
    exercises.map((exercise) => {
      const checks = exercise.checks.filter(({ visibility }) => visibility === "public");
      const [score, maxScore] = (["score", "maxScore"] as const).map((key) =>
        sumPoints(checks.map((check) => check[key])),
      );
      return { ...exercise, checks, score, maxScore };
    }),
  );

const paragraphs = (...some: (string | false | undefined)[]): string => some.filter(Boolean).join("\n\n");

/**
 * Gradescope's results.json. It has no field for a fault of the grader's, and adds up whatever tests have scores.
 * So a fault leaves out both the score and the tests, which it takes for an autograder that failed.
 */
export function gradescopeReport(report: Report, mark: GradescopeMark = { score: report.score }): string {
  // The default for `output` would render HTML. Hidden checks are already redacted.
  const settings = {
    output_format: "text",
    test_output_format: "text",
    test_name_format: "text",
    visibility: "visible",
    stdout_visibility: "hidden",
  };
  const { score, lateness, isEarlierBetter, isHeldBack } = mark;
  return fitted((textLength) => {
    if (hasGraderError(report))
      return toJson({ output: isHeldBack ? GRADER_FAULT : overviewOf(report, textLength), ...settings });
    const tests = report.exercises.flatMap((exercise, i) =>
      listChecks(exercise, textLength).map(({ name, check, status, details }, j) => ({
        name,
        number: `${i + 1}.${j + 1}`,
        status: status === "passed" ? "passed" : "failed",
        score: check.score,
        max_score: check.maxScore,
        output: details || undefined,
        visibility: isHeldBack && check.visibility === "hidden" ? AFTER_DEADLINE : undefined,
      })),
    );
    const whole = paragraphs(
      overviewOf(report, textLength),
      lateness,
      isEarlierBetter && "An earlier submission scored more, and the best one counts.",
      score !== report.score && `The score is ${score}/${report.maxScore}.`,
    );
    if (!isHeldBack) return toJson({ score, output: whole, ...settings, tests: tests.length > 0 ? tests : undefined });
    // Gradescope shows no total while it holds back any test, and this one makes sure that there is one.
    const total = { name: "Total", status: "passed", output: whole, visibility: AFTER_DEADLINE };
    const output = paragraphs(
      "These are the public checks alone. The hidden checks and the total are shown after the deadline.",
      overviewOf(publicPart(report), textLength),
      lateness,
    );
    return toJson({ score, output, ...settings, tests: [...tests, total] });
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
