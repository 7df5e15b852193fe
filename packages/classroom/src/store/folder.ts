// The results folder: where things are, how they are written safely, and the lock on it.

import { hash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { basename, dirname, join, resolve, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { CourseError, explainHeldFile } from "@vecgrade/harness";
import lockfile from "proper-lockfile";

/** What a batch writes for the teacher, relative to the output folder. */
export const OUTPUTS = {
  gradebook: "gradebook.csv",
  roster: "roster-filled.csv",
  changes: "changes.csv",
  page: "class.html",
  feedback: "feedback",
} as const;

export const feedbackPath = (file: string, format: "json" | "html"): string => `${OUTPUTS.feedback}/${file}.${format}`;

/** What a batch keeps for the next one. */
export const storeIn = (out: string, ...path: string[]): string => join(out, ".vecgrade", ...path);

export const factsPath = (out: string): string => storeIn(out, "state.json");
export const publicationPath = (out: string): string => storeIn(out, "published.json");

/** If this fails, whatever was at `path` is still there. */
export function putInPlace(draft: string, path: string): void {
  try {
    renameSync(draft, path);
  } catch (error) {
    throw explainHeldFile(error, path, "It is as it was, and nothing that was stored is lost.");
  }
}

/**
 * Writes a file of the store through a draft, so that neither a kill nor a full disk leaves half of it.
 * `flush` also guards against a power cut, at the cost of waiting for the disk.
 */
export function writeWhole(out: string, path: string, content: string | Uint8Array, flush = false): void {
  const draft = storeIn(out, "drafts", "whole");
  writeFileSync(draft, content, { flush });
  putInPlace(draft, path);
}

export const digest = (text: string | Uint8Array): string => hash("sha256", text).slice(0, 32);

/** One of the store's two records, which cannot be made again if they are damaged. */
export function readRecord<T>(path: string): T | undefined {
  if (!existsSync(path)) return undefined;
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new CourseError(`${path} is damaged. Restore it from a backup, or name a new folder with --out.`);
  }
}

/** The lock of a run that was killed lapses after this long. */
const LOCK_LAPSES_MS = 5000;
const LOCK_POLL_MS = 250;
const TURN_EVERY_MS = 5;

const realPath = (path: string): string =>
  existsSync(path) || path === dirname(path)
    ? realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));

const isWithin = (inner: string, outer: string): boolean =>
  join(realPath(resolve(inner)), sep).startsWith(join(realPath(resolve(outer)), sep));

/** Refuses a folder in which a batch would overwrite someone else's files, or later read its own as a student's. */
export function checkOutput(out: string, source: string | undefined): void {
  if (statSync(out, { throwIfNoEntry: false })?.isFile())
    throw new CourseError(`--out ${out} is a file, not a folder.`);
  if (source !== undefined && isWithin(out, source)) {
    throw new CourseError(`--out ${out} is inside ${source}, where it would pass for a student. Put it elsewhere.`);
  }
  if (existsSync(storeIn(out))) return;
  const foreign = Object.values(OUTPUTS).find((name) => existsSync(join(out, name)));
  if (foreign) {
    throw new CourseError(`${join(out, foreign)} was not written by grade batch. Move it, or name another --out.`);
  }
}

let lastTurn = 0;

/** Reading and writing are synchronous, and the lock, the progress bar and the graders' replies all need a turn. */
export async function letOthersRun(): Promise<void> {
  if (performance.now() - lastTurn < TURN_EVERY_MS) return;
  await setImmediate();
  lastTurn = performance.now();
}

/** Makes the folder ready, for this run alone. Returns the function that gives it back. */
export async function claimOutput(out: string): Promise<() => Promise<void>> {
  const firstMade = mkdirSync(storeIn(out), { recursive: true });
  // The lock's library would die of this signal. Ignored, a file past the size limit fails to write, with a message.
  process.on("SIGXFSZ", () => {});
  const release = await lockfile
    .lock(storeIn(out), {
      lockfilePath: storeIn(out, "lock"),
      stale: LOCK_LAPSES_MS,
      update: LOCK_LAPSES_MS / 5,
      // The library may date a lock up to a second ahead.
      retries: { retries: (LOCK_LAPSES_MS + 1500) / LOCK_POLL_MS, factor: 1, minTimeout: LOCK_POLL_MS },
    })
    .catch((error: NodeJS.ErrnoException) => {
      throw error.code === "ELOCKED"
        ? new CourseError(`Another grade batch is writing to ${out}, or a review is. Try again when it has finished.`)
        : error;
    });
  const drafts = storeIn(out, "drafts");
  for (const folder of [drafts, storeIn(out, "sources"), storeIn(out, "reports")])
    mkdirSync(folder, { recursive: true });
  return async () => {
    // A draft that Windows still holds must not hide how the run ended. The next run removes it.
    await rm(drafts, { recursive: true, force: true }).catch(() => {});
    await release();
    // A first run that was refused leaves no store behind.
    if (firstMade === undefined || existsSync(factsPath(out))) return;
    await rm(storeIn(out), { recursive: true, force: true });
    if (basename(firstMade) !== basename(storeIn(out)) && readdirSync(out).length === 0) rmdirSync(out);
  };
}
