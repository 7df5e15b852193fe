import { existsSync, mkdirSync, readdirSync, realpathSync, rmdirSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { basename, dirname, join, resolve, sep } from "node:path";
import { CourseError } from "@vecgrade/harness";
import lockfile from "proper-lockfile";
import { factsPath, OUTPUTS, storeIn } from "./paths.ts";

/** The lock of a run that was killed lapses after this long. */
const LOCK_LAPSES_MS = 5000;
const LOCK_POLL_MS = 250;

const realPath = (path: string): string =>
  existsSync(path) || path === dirname(path)
    ? realpathSync.native(path)
    : join(realPath(dirname(path)), basename(path));

const isWithin = (inner: string, outer: string): boolean =>
  join(realPath(resolve(inner)), sep).startsWith(join(realPath(resolve(outer)), sep));

/** Refuses a folder in which a batch would overwrite someone else's files, or later read its own as a student's. */
export function checkOutput(out: string, source: string): void {
  if (statSync(out, { throwIfNoEntry: false })?.isFile())
    throw new CourseError(`--out ${out} is a file, not a folder.`);
  if (isWithin(out, source)) {
    throw new CourseError(`--out ${out} is inside ${source}, where it would pass for a student. Put it elsewhere.`);
  }
  if (existsSync(storeIn(out))) return;
  const foreign = Object.values(OUTPUTS).find((name) => existsSync(join(out, name)));
  if (foreign) {
    throw new CourseError(`${join(out, foreign)} was not written by grade batch. Move it, or name another --out.`);
  }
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
      throw error.code === "ELOCKED" ? new CourseError(`Another grade batch is writing to ${out}.`) : error;
    });
  const drafts = storeIn(out, "drafts");
  for (const folder of [drafts, storeIn(out, "sources"), storeIn(out, "reports")])
    mkdirSync(folder, { recursive: true });
  return async () => {
    await rm(drafts, { recursive: true, force: true });
    await release();
    // A first run that was refused leaves no store behind.
    if (firstMade === undefined || existsSync(factsPath(out))) return;
    await rm(storeIn(out), { recursive: true, force: true });
    if (basename(firstMade) !== basename(storeIn(out)) && readdirSync(out).length === 0) rmdirSync(out);
  };
}
