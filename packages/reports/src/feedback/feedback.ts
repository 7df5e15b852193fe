// All that goes back to one student, whatever form it takes.
import type { ExerciseReport, Location, Report } from "@vecgrade/harness";
import { GRADER_FAULT, scoreLine } from "../wording.ts";

export interface FeedbackComment {
  text: string;
  /** Absent for a comment on the work as a whole. */
  exercise?: string;
  place?: { file: string; line: number; code: string };
  /** The number of the attempt that it was made on, if that is not the code which counts. */
  otherAttempt?: number;
}

export interface ShownFile {
  exercise: string;
  file: string;
  text: string;
}

export interface Feedback {
  student: string;
  report: Report;
  /** Absent while staff have yet to decide or to mark, or the grader is at fault. */
  total?: number;
  outOf: number;
  /** Stands in place of the mark, for a group whose members' marks differ. */
  markWithheld?: string;
  /** How the mark comes from the report's score. */
  reasons: string[];
  /** `level` is the rubric's description of the score. */
  rubric: { title: string; points: number; score?: number; level?: string }[];
  comments: FeedbackComment[];
  files: ShownFile[];
}

export function markLine({ report, total, outOf, markWithheld }: Feedback): string {
  if (markWithheld) return markWithheld;
  if (total !== undefined) return `Final mark: ${scoreLine({ ...report, score: total, maxScore: outOf })}`;
  const isOurFault = report.exercises.some(({ status }) => status === "grader-error");
  return isOurFault ? GRADER_FAULT : "There is no final mark yet. Staff will look at this work.";
}

/** How the final mark comes about, unless it is simply the checks' score. */
export function workingOf({ report, total, outOf, rubric, reasons }: Feedback): string[] {
  const isAdjusted = total !== undefined && (total !== report.score || outOf !== report.maxScore);
  return [
    ...(isAdjusted ? [`The checks give ${report.score}/${report.maxScore}.`] : []),
    ...rubric.map(({ title, points, score, level }) =>
      score === undefined ? `${title}: not marked.` : `${title}: ${score}/${points}.${level ? ` ${level}` : ""}`,
    ),
    ...reasons,
  ];
}

/** One thing that is wrong with an answer. */
export interface Problem {
  sentence: string;
  location?: Location;
}

/** An answer's problems, the most telling first: a diagnosis says more than a failed check does. */
function problemsIn({ status, message, location, checks }: ExerciseReport): Problem[] {
  if (status === "passed" || status === "grader-error") return [];
  if (status === "not-started") return [{ sentence: message ?? "It is not started." }];
  if (message) return [{ sentence: message, location }];
  const failed = checks.filter((check) => check.status === "failed");
  return [...failed.filter(({ diagnosis }) => diagnosis), ...failed.filter(({ diagnosis }) => !diagnosis)].map(
    ({ name, diagnosis, message = "", location }) => ({
      sentence: diagnosis ?? `The check "${name}" fails. ${message}`.trim(),
      location,
    }),
  );
}

const FIXES_SHOWN = 3;

/** In course order, since later exercises build on earlier ones. Those not started come after those gone wrong. */
export function toFixFirst({ exercises }: Report): (Problem & { exercise: ExerciseReport })[] {
  const isUnstarted = ({ status }: ExerciseReport): number => Number(status === "not-started");
  return exercises
    .toSorted((a, b) => isUnstarted(a) - isUnstarted(b))
    .flatMap((exercise) =>
      problemsIn(exercise)
        .slice(0, 1)
        .map((problem) => ({ ...problem, exercise })),
    )
    .slice(0, FIXES_SHOWN);
}

/** The lines that a report points to, each with its most telling problem. */
export function markedLines(report: ExerciseReport): Required<Problem>[] {
  const located = problemsIn(report).flatMap(({ sentence, location }) => (location ? { sentence, location } : []));
  const first = ({ file, line }: Location): number =>
    located.findIndex(({ location }) => location.file === file && location.line === line);
  return located.filter(({ location }, i) => first(location) === i);
}

/** Where a comment was made, in words. */
export function whereMade({ exercise, place, otherAttempt }: FeedbackComment): string {
  const subject = place ? `${place.file}, line ${place.line}` : (exercise ?? "your work");
  return `On ${subject}${otherAttempt ? `, as it was in attempt ${otherAttempt}` : ""}`;
}

/** What belongs under one line of a file. */
export interface LineNote {
  from: "checks" | "staff";
  text: string;
}

export function notesByLine({ report, comments }: Feedback, shown: ShownFile): Map<number, LineNote[]> {
  const notes = new Map<number, LineNote[]>();
  const add = (line: number, note: LineNote): unknown => notes.set(line, [...(notes.get(line) ?? []), note]);
  for (const { sentence, location } of report.exercises
    .filter(({ id }) => id === shown.exercise)
    .flatMap(markedLines)) {
    if (location.file === shown.file) add(location.line, { from: "checks", text: sentence });
  }
  for (const { text, exercise, place, otherAttempt } of comments) {
    if (exercise === shown.exercise && place?.file === shown.file && !otherAttempt)
      add(place.line, { from: "staff", text });
  }
  return notes;
}
