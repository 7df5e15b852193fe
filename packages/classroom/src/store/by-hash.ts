// Students' files, and the reports on them, both named after the hash of the files.
import { readFileSync, rmSync, statSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import type { ExerciseReport, Submission } from "@vecgrade/harness";
import { digest } from "../digest.ts";
import { storeIn, writeWhole } from "./paths.ts";

/** By exercise, the last report that was made, and the fingerprint of the exercise at that time. */
export type CachedReports = Record<string, { fingerprint: string; report: ExerciseReport } | undefined>;

const sourcePath = (out: string, hash: string): string => storeIn(out, "sources", `${hash}.json.gz`);

/** Not packed, since every run reads them all. */
const reportsPath = (out: string, hash: string): string => storeIn(out, "reports", `${hash}.json`);

/** A file that a power cut has damaged is removed, so that it can be stored again. */
function parsed<T>(path: string, read: (path: string) => string): T | undefined {
  try {
    return JSON.parse(read(path));
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (error instanceof SyntaxError || code.startsWith("Z_")) rmSync(path);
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
