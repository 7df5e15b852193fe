import type { CheckReport, ExerciseReport, Location, Report, Trace } from "@vecgrade/harness";

export type ReportStatus = ExerciseReport["status"] | CheckReport["status"];

/** A check or an exercise. */
export type Scored = { status: ReportStatus; score: number; maxScore: number };

export const hasRun = ({ checks }: ExerciseReport): boolean => checks.some(({ status }) => status !== "skipped");

export const GRADER_FAULT =
  "The grader failed, so there is no final score. This is not your fault. Please tell the course staff.";

export const PRACTICE = "The graded input is hidden. Your code also fails on this one:";

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** With the id, since two students may share a name. */
export const nameAndId = ({ id, name }: { id: string; name?: string }): string =>
  name && name !== id ? `${name} (${id})` : id;

const NOTES: Partial<Record<ReportStatus, string>> = {
  skipped: "skipped",
  "not-started": "not started",
  "grader-error": "grader error",
};

export const pointsText = ({ status, score, maxScore }: Scored): string =>
  NOTES[status] ?? (maxScore > 0 ? `${score}/${maxScore}` : "no points");

/** The score, in words that cannot be read as 100% while points are checked elsewhere. */
export function scoreLine({ score, maxScore, checkedElsewhere }: Report | ExerciseReport): string {
  if (checkedElsewhere) {
    return `${score}/${maxScore} public points. Another ${checkedElsewhere} are checked elsewhere, by hidden checks.`;
  }
  // In floating point 100 × 4.6 is just under 460, which would lose a whole percent.
  const percent = Math.floor((100 * score) / maxScore + 1e-9);
  return `${score}/${maxScore}${maxScore > 0 ? ` (${percent}%)` : ""}`;
}

export const placeText = ({ file, line, column }: Location): string => `at ${file}:${line}:${column}`;

export const STOPPED = "This run is long, so it was stopped early. The last values are from that moment.";

/** Such as `row (3) = [1, 2, 3], [4, 5, 6]`, or `i = 0, 1, 2, … 9 (10 times)`. */
export function variableText({ name, shape, values, times }: Trace["lines"][number]["variables"][number]): string {
  const isCut = times > values.length;
  const shown =
    new Set(values).size === 1
      ? values.slice(0, 1)
      : values.map((value, i) => (isCut && i === values.length - 1 ? `… ${value}` : value));
  const label =
    name === "if" || name === "return" ? `${name}${shape && ` (${shape})`}` : `${name}${shape && ` (${shape})`} =`;
  return `${label} ${shown.join(", ")}${times > shown.length ? ` (${times} times)` : ""}`;
}

/** What the marked place is, where a recognised mistake has taken the place of the engine's own sentence. */
export function placeNote({ diagnosis, diagnosedBy, clues = [] }: CheckReport): string | undefined {
  return diagnosis && !diagnosedBy ? clues.findLast(({ source }) => source !== "relation")?.sentence : undefined;
}
