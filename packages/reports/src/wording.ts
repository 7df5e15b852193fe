import type { CheckReport, ExerciseReport, Location } from "@vecgrade/harness";

export type ReportStatus = ExerciseReport["status"] | CheckReport["status"];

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

export const pointsText = ({
  status,
  score,
  maxScore,
}: {
  status: ReportStatus;
  score: number;
  maxScore: number;
}): string => NOTES[status] ?? (maxScore > 0 ? `${score}/${maxScore}` : "no points");

export const placeText = ({ file, line, column }: Location): string => `at ${file}:${line}:${column}`;
