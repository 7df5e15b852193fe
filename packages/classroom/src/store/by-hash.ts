// Students' files, and the reports on them, both named after the hash of the files.
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import type { ExerciseReport, Submission } from "@vecgrade/harness";
import { digest } from "../digest.ts";
import { storeIn, writeWhole } from "./paths.ts";

/** By exercise, the last report that was made, and the fingerprint of the exercise at that time. */
export type CachedReports = Record<string, { fingerprint: string; report: ExerciseReport } | undefined>;

const pathOf = (out: string, folder: "sources" | "reports", hash: string): string =>
  storeIn(out, folder, `${hash}.json.gz`);

/** A file that a power cut has damaged fails its checksum. It is removed, so that it can be stored again. */
function unpack<T>(path: string): T | undefined {
  if (!existsSync(path)) return undefined;
  const bytes = readFileSync(path);
  try {
    return JSON.parse(gunzipSync(bytes).toString());
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).code?.startsWith("Z_")) throw error;
    rmSync(path);
    return undefined;
  }
}

/** Returns the hash under which the files are kept. */
export function keepSource(out: string, submission: Submission): string {
  const text = JSON.stringify(submission);
  const hash = digest(text);
  const path = pathOf(out, "sources", hash);
  // A power cut may have left it empty.
  if (!statSync(path, { throwIfNoEntry: false })?.size) writeWhole(out, path, gzipSync(text));
  return hash;
}

export const loadSource = (out: string, hash: string): Submission | undefined => unpack(pathOf(out, "sources", hash));

export const loadReports = (out: string, hash: string): CachedReports => unpack(pathOf(out, "reports", hash)) ?? {};

export const saveReports = (out: string, hash: string, reports: CachedReports): void =>
  writeWhole(out, pathOf(out, "reports", hash), gzipSync(JSON.stringify(reports)));
