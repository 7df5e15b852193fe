// `grade hint` and `grade reset`, and the folder where a student's hints and backups are kept.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Course, CourseError, type Exercise, layout, selectExercise } from "@vecgrade/harness";
import { type Hints, hintPage } from "@vecgrade/reports/student";
import { type CourseOptions, EXIT, type ExitCode, openCourse, terminalStyle } from "../context.ts";

/** The grader never reads a folder whose name starts with a dot, so nothing here can pass for an answer. */
export const OWN_FOLDER = ".vecgrade";

/** Makes the folders that `file` needs, and returns its full path. `file` is under OWN_FOLDER and relative to the course. */
export function prepareOwnFile(root: string, file: string): string {
  const path = join(root, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(join(root, OWN_FOLDER, ".gitignore"), "*\n");
  return path;
}

const HINTS_FILE = `${OWN_FOLDER}/hints.json`;
const HINTS_VERSION = 1;

function readCounts(root: string): Map<string, number> {
  try {
    const { version, seen } = JSON.parse(readFileSync(join(root, HINTS_FILE), "utf8"));
    const counts = Object.entries<number>(version === HINTS_VERSION ? seen : {});
    return new Map(counts.filter(([, count]) => Number.isInteger(count) && count > 0));
  } catch {
    // Without a readable record the hints start again from the first.
    return new Map();
  }
}

/** Every hint that the student has seen for this exercise, and one more if there is one. */
export async function revealHint(course: Course, id: string): Promise<Hints> {
  const { hints } = (await course.exercise(id)).definition;
  const counts = readCounts(course.root);
  const count = Math.min((counts.get(id) ?? 0) + 1, hints.length);
  const record = { version: HINTS_VERSION, seen: Object.fromEntries(counts.set(id, count)) };
  writeFileSync(prepareOwnFile(course.root, HINTS_FILE), `${JSON.stringify(record, null, 2)}\n`);
  return { seen: hints.slice(0, count), total: hints.length };
}

export async function hint(name: string, options: CourseOptions): Promise<ExitCode> {
  const course = await openCourse(options);
  const id = selectExercise(course, name);
  process.stdout.write(hintPage(id, await revealHint(course, id), terminalStyle()));
  return EXIT.passed;
}

interface Reset {
  changed: boolean;
  /** Where the old file is kept, relative to the course. */
  backup?: string;
}

function backUp(root: string, id: string, work: Buffer): string {
  for (let number = 1; ; number++) {
    const backup = `${OWN_FOLDER}/backups/${id}.${number}.bak`;
    try {
      writeFileSync(prepareOwnFile(root, backup), work, { flag: "wx", flush: true });
      return backup;
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (code === "EEXIST" && syscall === "open") continue;
      throw new CourseError(`Nothing was reset, because the backup could not be written: ${(error as Error).message}`);
    }
  }
}

/** Puts the stub back. The old file is replaced only once its copy is on the disk. */
export function resetAnswer(root: string, { id, stub }: Pick<Exercise, "id" | "stub">): Reset {
  const answer = join(root, layout.answer(id));
  const work = existsSync(answer) ? readFileSync(answer) : undefined;
  if (work?.toString().replaceAll("\r\n", "\n") === stub) return { changed: false };
  const backup = work && backUp(root, id, work);

  // Renaming replaces a link, where writing would overwrite the file that it points to.
  const draft = `${answer}.${process.pid}.tmp`;
  mkdirSync(dirname(answer), { recursive: true });
  writeFileSync(draft, stub);
  renameSync(draft, answer);
  return { changed: true, backup };
}

export async function reset(name: string, options: CourseOptions): Promise<ExitCode> {
  const course = await openCourse(options);
  const id = selectExercise(course, name);
  const { changed, backup } = resetAnswer(course.root, await course.exercise(id));
  console.log(`${layout.answer(id)} is ${changed ? "the stub again" : "already the stub"}.`);
  if (backup) console.log(`Your version is kept in ${backup}`);
  return EXIT.passed;
}
