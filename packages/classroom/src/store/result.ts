import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type ExerciseReport, type Report, reportOf } from "@vecgrade/harness";
import type { Student } from "../student.ts";
import { feedbackPath, storeIn } from "./paths.ts";

/** One exercise's report, and what it was made from. */
export interface Mark {
  report: ExerciseReport;
  fingerprint: string;
  /** A digest of the submission. */
  submission: string;
  /** Why the latest grading failed. `report` is then an earlier one, if that earned anything. */
  error?: string;
}

/** All that is kept of one student. */
export interface Result {
  student: Student;
  /** The name of the student's files. */
  file: string;
  /** By exercise id. */
  marks: Record<string, Mark>;
  feedbackStamp: string;
}

export const resultPath = (out: string, file: string): string => storeIn(out, "results", `${file}.json`);

export const storedFiles = (out: string): string[] =>
  readdirSync(storeIn(out, "results"))
    .filter((name) => name.endsWith(".json") && !name.startsWith("."))
    .map((name) => name.slice(0, -".json".length).normalize());

/** A result that a power cut has damaged counts as missing, and is graded again. */
export function loadResult(out: string, file: string): Result | undefined {
  try {
    return JSON.parse(readFileSync(resultPath(out, file), "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

export const reportIn = (marks: Result["marks"], title: string, ids: string[]): Report =>
  reportOf(
    title,
    ids.flatMap((id) => marks[id]?.report ?? []),
  );

/** Changes when the feedback on disk is removed or touched, or should show something else. */
export function feedbackStamp(out: string, file: string, title: string, ids: string[]): string {
  const stats = (["json", "html"] as const).map((format) =>
    statSync(join(out, feedbackPath(file, format)), { throwIfNoEntry: false }),
  );
  return [title, ...ids, ...stats.map((stat) => `${stat?.size}:${stat?.mtimeMs}`)].join();
}
