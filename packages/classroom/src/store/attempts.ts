// Attempts: their files and reports, named after the hash of the files, and the order in which they came.
import { readFileSync, statSync, unlinkSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import type { ExerciseReport, Submission } from "@vecgrade/harness";
import type { Attempt, SeenDownload } from "./facts.ts";
import { digest, storeIn, writeWhole } from "./folder.ts";

/** By exercise, the last report that was made, and the fingerprint of the exercise at that time. */
export type CachedReports = Record<
  string,
  { fingerprint: string; report: ExerciseReport; isInvestigated?: boolean } | undefined
>;

const sourcePath = (out: string, hash: string): string => storeIn(out, "sources", `${hash}.json.gz`);

/** Not packed, since every run reads them all. */
const reportsPath = (out: string, hash: string): string => storeIn(out, "reports", `${hash}.json`);

/** A file that a power cut has damaged is removed, so that it can be stored again. */
function parsed<T>(path: string, read: (path: string) => string): T | undefined {
  try {
    return JSON.parse(read(path));
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (error instanceof SyntaxError || code.startsWith("Z_")) unlinkSync(path);
    else if (code !== "ENOENT") throw error;
    return undefined;
  }
}

/** Returns the hash under which the files are kept. */
export function keepSource(out: string, submission: Submission): string {
  const text = JSON.stringify(submission);
  const hash = digest(text);
  const path = sourcePath(out, hash);
  // A power cut may have left it empty.
  if (!statSync(path, { throwIfNoEntry: false })?.size) writeWhole(out, path, gzipSync(text));
  return hash;
}

export const loadSource = (out: string, hash: string): Submission | undefined =>
  parsed(sourcePath(out, hash), (path) => gunzipSync(readFileSync(path)).toString());

export const loadReports = (out: string, hash: string): CachedReports =>
  parsed(reportsPath(out, hash), (path) => readFileSync(path, "utf8")) ?? {};

export const saveReports = (out: string, hash: string, reports: CachedReports): void =>
  writeWhole(out, reportsPath(out, hash), JSON.stringify(reports));

/** The download in which an attempt was last handed in. Grading an old download again hands in nothing. */
export const arrivalOf = ({ seenIn }: Attempt, downloads: SeenDownload[]): number =>
  seenIn.findLast((at) => !seenIn.includes(downloads[at].follows ?? -1)) ?? 0;

export const lastSeen = ({ seenIn }: Attempt): number => seenIn[seenIn.length - 1];

/** Orders one student's attempts, the oldest first. It gives 0 for two of which nothing shows the order. */
export const byRecency =
  (downloads: SeenDownload[]) =>
  (a: Attempt, b: Attempt): number =>
    Date.parse(a.submittedAt ?? "") - Date.parse(b.submittedAt ?? "") ||
    arrivalOf(a, downloads) - arrivalOf(b, downloads) ||
    lastSeen(a) - lastSeen(b);
