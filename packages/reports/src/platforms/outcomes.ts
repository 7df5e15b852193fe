import {
  type CheckReport,
  type ExerciseReport,
  exampleText,
  hasGraderError,
  type Report,
  shorten,
} from "@vecgrade/harness";
import { oneLine, printable, withoutCommands } from "../inert.ts";
import { scoreLine } from "../terminal/scores.ts";
import { GRADER_FAULT, PRACTICE, placeText, pointsText } from "../wording.ts";

/** One check as a platform lists it. Its texts are safe in a log, and still need the format's own escaping. */
export interface Outcome {
  exercise: ExerciseReport;
  check: CheckReport;
  /** A check that could not run because of its exercise has failed: a platform shows "skipped" as harmless. */
  status: CheckReport["status"];
  name: string;
  /** One line. Empty for a pass. */
  headline: string;
  details: string;
}

const inert = (text: string): string => withoutCommands(printable(text));

const shownExample = ({ example }: CheckReport): string | undefined =>
  example && [...(example.practice ? [PRACTICE] : []), exampleText(example)].join("\n");

const hasRun = ({ checks }: ExerciseReport): boolean => checks.some(({ status }) => status !== "skipped");

export function outcomesOf(exercise: ExerciseReport, textLength: number): Outcome[] {
  const ran = hasRun(exercise);
  return exercise.checks.map((check) => {
    const status = ran ? check.status : "failed";
    const { message, location } = ran && (check.message || status !== "grader-error") ? check : exercise;
    const cause = message ?? (ran ? "" : `Not started: ${exercise.file} is still the stub.`);
    const headline = status === "grader-error" ? `${GRADER_FAULT} ${cause}` : cause;
    const paragraphs = [
      location ? `${headline}\n${placeText(location)}` : headline,
      // Before the example, so that it survives when a platform's limit cuts the text.
      check.diagnosis && `Likely mistake: ${check.diagnosis}`,
      shownExample(check),
    ];
    return {
      exercise,
      check,
      status,
      name: `${exercise.id}: ${check.name}`,
      headline: shorten(inert(oneLine(headline)), textLength),
      details: shorten(inert(paragraphs.filter(Boolean).join("\n\n")), textLength),
    };
  });
}

/** A course that does not load is explained in the log. Its error may quote hidden checks. */
export const verdictOf = (report: Report): string => (hasGraderError(report) ? GRADER_FAULT : scoreLine(report));

/** The score, then each exercise's points and the file that earned them. */
export function overviewOf(report: Report, textLength: number): string {
  const rows = report.exercises.map((exercise) => {
    const source = exercise.file ? ` (${shorten(oneLine(exercise.file), textLength)})` : "";
    return `${exercise.id}: ${pointsText(exercise)}${source}`;
  });
  return inert([verdictOf(report), rows.join("\n")].join("\n\n").trim());
}

/** What went wrong in an exercise. A cause that stopped all its checks is told once, under the exercise's name. */
export function outcomesToShow(exercise: ExerciseReport, textLength: number): Outcome[] {
  const wrong = outcomesOf(exercise, textLength).filter(({ status }) => status !== "passed" && status !== "skipped");
  const isOneCause = !hasRun(exercise) || exercise.status === "grader-error";
  return isOneCause ? wrong.slice(0, 1).map((outcome) => ({ ...outcome, name: exercise.id })) : wrong;
}
