import {
  type CheckReport,
  type ExerciseReport,
  exampleText,
  hasGraderError,
  type Report,
  shorten,
} from "@vecgrade/harness";
import { oneLine, printable, withoutCommands } from "../inert.ts";
import { excerptLines } from "../terminal/code.ts";
import { GRADER_FAULT, hasRun, PRACTICE, placeNote, placeText, pointsText, scoreLine } from "../wording.ts";

type Place = NonNullable<CheckReport["location"]>;

/** One check as a platform lists it. Its texts are safe in a log, and still need the format's own escaping. */
export interface ListedCheck {
  exercise: ExerciseReport;
  check: CheckReport;
  /** A check that could not run because of its exercise has failed: a platform shows "skipped" as harmless. */
  status: CheckReport["status"];
  name: string;
  /** One line. Empty for a pass. */
  headline: string;
  details: string;
}

const PLAIN = { color: false, width: 100, command: "" };

const inert = (text: string): string => withoutCommands(printable(text));

const shownExample = ({ example }: CheckReport): string | undefined =>
  example && [...(example.practice ? [PRACTICE] : []), exampleText(example)].join("\n");

export function listChecks(exercise: ExerciseReport, textLength: number): ListedCheck[] {
  const ran = hasRun(exercise);
  return exercise.checks.map((check) => {
    const status = ran ? check.status : "failed";
    const { message, location, excerpt = [] } = ran && (check.message || status !== "grader-error") ? check : exercise;
    const cause = message ?? (ran ? "" : `Not started: ${exercise.file} is still the stub.`);
    const headline = status === "grader-error" ? `${GRADER_FAULT} ${cause}` : cause;
    const paragraphs = [
      [headline, location && placeText(location), ...excerptLines(excerpt, PLAIN), placeNote(check)]
        .filter(Boolean)
        .join("\n"),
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
export function listFailures(exercise: ExerciseReport, textLength: number): ListedCheck[] {
  const wrong = listChecks(exercise, textLength).filter(({ status }) => status !== "passed" && status !== "skipped");
  const isOneCause = !hasRun(exercise) || exercise.status === "grader-error";
  return isOneCause ? wrong.slice(0, 1).map((listed) => ({ ...listed, name: exercise.id })) : wrong;
}

type PlaceInFile = Pick<Place, "file" | "line"> & Partial<Place>;

/**
 * The place that was found, or else the function that gave the wrong result, or else the top of the file.
 * `prefix` is the path from the repository's root to the submission: empty, or ending in `/`.
 */
export function placeOf({ exercise, check }: ListedCheck, prefix: string): PlaceInFile | undefined {
  const { file } = exercise;
  const place = check.location ?? exercise.location ?? check.functionStart ?? (file ? { file, line: 1 } : undefined);
  return place && { ...place, file: prefix + place.file };
}

/** For one check, in characters. */
export const TEXT_LENGTH = 8000;

/** PrairieLearn's limit, and just under GitHub's. Gradescope states none. */
const MOST_BYTES = 1_000_000;

/** Draws with ever shorter texts until the file fits. Scores are never cut. */
export function fitted(draw: (textLength: number) => string): string {
  for (let textLength = TEXT_LENGTH; ; textLength >>= 1) {
    const text = draw(textLength);
    if (textLength === 1 || Buffer.byteLength(text) <= MOST_BYTES) return text;
  }
}
