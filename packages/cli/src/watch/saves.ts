import { EventEmitter, once } from "node:events";
import { relative, sep } from "node:path";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { readSubmission, type Submission } from "@vecgrade/harness";
import { watch } from "chokidar";

export interface FileChanges {
  /** Every path that was edited, added or removed. */
  paths: string[];
  /** Whether the set of files differs, which can change what any import or search for an answer finds. */
  reshaped: boolean;
  /** Whether a file has just vanished or been emptied, as it is for a moment in the middle of a save. */
  midSave: boolean;
}

const shapeOf = ({ files, otherFiles: _, ...rest }: Submission): string =>
  JSON.stringify([Object.keys(files).sort(), rest]);

function changesBetween(before: Submission, after: Submission): FileChanges {
  const all = Object.keys({ ...before.files, ...after.files });
  const paths = all.filter((path) => before.files[path] !== after.files[path]);
  return { paths, reshaped: shapeOf(before) !== shapeOf(after), midSave: paths.some((path) => !after.files[path]) };
}

/** How long an empty or missing file is taken for a save in progress. */
const MID_SAVE_MS = 200;
const RETRY_MS = 10;
/** Some drives raise no events, such as Windows' under WSL. They are slow too, so the wait grows with a look's cost. */
const LEAST_POLL_MS = 500;
const MOST_POLL_MS = 2000;
const POLL_PER_LOOK = 10;

function isIgnored(root: string, path: string): boolean {
  const [top, ...below] = relative(root, path).split(sep);
  return top !== "" && (top !== "exercises" || below.some((name) => name === "node_modules" || name.startsWith(".")));
}

/** The student's files, once no save seems to be under way. */
async function readSettled(root: string, before: Submission): Promise<Submission> {
  for (const deadline = performance.now() + MID_SAVE_MS; performance.now() < deadline; await sleep(RETRY_MS)) {
    const now = await readSubmission(root);
    if (!changesBetween(before, now).midSave) return now;
  }
  return readSubmission(root);
}

/**
 * The student's files now, and again whenever they differ. An event only prompts a look at the disk, so it does
 * not matter how an editor saves, or which events a system merges or drops.
 */
export async function* saves(root: string, stop: AbortSignal): AsyncGenerator<[Submission, FileChanges]> {
  let stirred = true;
  const bell = new EventEmitter();
  const stir = (): void => {
    stirred = true;
    bell.emit("stir");
  };
  const watcher = watch(root, {
    ignored: (path) => isIgnored(root, path),
    followSymlinks: false,
    ignorePermissionErrors: true,
  });
  // Only raw events are free of the watcher's own 50 ms throttle.
  watcher.on("raw", stir).on("all", stir).on("ready", stir);
  // Where the system will watch no more files, polling still finds each save.
  watcher.on("error", stir);
  stop.addEventListener("abort", stir);

  let last: Submission | undefined;
  try {
    while (!stop.aborted) {
      stirred = false;
      const before = last ?? { files: {}, unreadable: {} };
      const began = performance.now();
      const now = await readSettled(root, before);
      const pollMs = Math.min(Math.max(LEAST_POLL_MS, POLL_PER_LOOK * (performance.now() - began)), MOST_POLL_MS);
      const changes = changesBetween(before, now);
      if (!last || changes.reshaped || changes.paths.length > 0) yield [now, changes];
      last = now;
      const poll = setTimeout(stir, pollMs);
      if (!stirred) await once(bell, "stir");
      clearTimeout(poll);
      // One save raises several events. This lets them arrive together.
      await nextTurn();
    }
  } finally {
    await watcher.close();
  }
}
