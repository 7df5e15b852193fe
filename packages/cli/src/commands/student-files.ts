// `grade hint` and `grade reset`, and the folder where a student's hints and backups are kept.
import { existsSync, mkdirSync, readFileSync, renameSync, unlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import {
  type Course,
  CourseError,
  type ExerciseReport,
  explainHeldFile,
  gradeExercise,
  investigate,
  layout,
  readSubmissionFor,
  selectExercise,
  stubsOf,
} from "@vecgrade/harness";
import { type Hints, hintPage, repairOf } from "@vecgrade/reports/student";
import { type CourseOptions, EXIT, type ExitCode, openCourse, terminalStyle } from "../context.ts";
import { ownExercise } from "../own-exercise.ts";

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

/** Every hint that the student has seen for this exercise, and one more. The last is the repair in `findings`. */
export async function revealHint(
  course: Course,
  id: string,
  findings: () => Promise<ExerciseReport | undefined>,
): Promise<Hints> {
  const { hints } = (await course.exercise(id)).definition;
  const counts = readCounts(course.root);
  const wanted = (counts.get(id) ?? 0) + 1;
  const report = wanted >= hints.length ? await findings() : undefined;
  const edit = report && repairOf(report);
  // A repair is of the code as it stands, so each one has to be asked for, and is never counted as seen.
  const count = Math.min(wanted, hints.length);
  const record = { version: HINTS_VERSION, seen: Object.fromEntries(counts.set(id, count)) };
  writeFileSync(prepareOwnFile(course.root, HINTS_FILE), `${JSON.stringify(record, null, 2)}\n`);
  return { seen: hints.slice(0, count), total: hints.length, repair: edit && (wanted > hints.length ? edit : "next") };
}

export async function hint(name: string | undefined, options: CourseOptions): Promise<ExitCode> {
  const course = await openCourse(options);
  const id = await ownExercise(course, name, "unpassed");
  const hints = await revealHint(course, id, async () => {
    const submission = await readSubmissionFor(course.root, [id], course.ids);
    return investigate(course, await gradeExercise(course, id, submission), submission);
  });
  process.stdout.write(hintPage(id, hints, terminalStyle()));
  return EXIT.passed;
}

function backUp(root: string, name: string, work: Buffer): string {
  for (let number = 1; ; number++) {
    const backup = `${OWN_FOLDER}/backups/${name}.${number}.bak`;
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

/**
 * Puts back each file's text, and returns the files that differed, each with where its old version is kept. None is
 * replaced until every copy is on the disk.
 */
export function resetFiles(root: string, id: string, texts: Record<string, string>): Map<string, string | undefined> {
  const backups = new Map<string, string | undefined>();
  for (const [file, text] of Object.entries(texts)) {
    const work = existsSync(join(root, file)) ? readFileSync(join(root, file)) : undefined;
    if (work && new TextDecoder().decode(work).replaceAll("\r\n", "\n") === text) continue;
    backups.set(file, work && backUp(root, file === layout.answer(id) ? id : `${id}.${basename(file)}`, work));
  }
  for (const file of backups.keys()) {
    // Renaming replaces a link, where writing would overwrite the file that it points to.
    const draft = join(root, `${file}.${process.pid}.tmp`);
    mkdirSync(dirname(draft), { recursive: true });
    writeFileSync(draft, texts[file]);
    try {
      renameSync(draft, join(root, file));
    } catch (error) {
      unlinkSync(draft);
      throw explainHeldFile(error, file, `It was not reset, and your work is also kept in ${OWN_FOLDER}/backups.`);
    }
  }
  return backups;
}

export async function reset(name: string, options: CourseOptions): Promise<ExitCode> {
  const course = await openCourse(options);
  const exercise = await course.exercise(selectExercise(course, name));
  const { id, given } = exercise;
  // Only a handout has given files that are not their own originals.
  const changed = resetFiles(course.root, id, {
    ...stubsOf(exercise),
    ...("recording" in exercise.definition && given),
  });
  if (changed.size === 0) console.log(`${layout.answer(id)} is already the stub.`);
  for (const [file, backup] of changed) {
    console.log(`${file} is ${file in given ? "as it was given" : "the stub"} again.`);
    if (backup) console.log(`Your version is kept in ${backup}`);
  }
  return EXIT.passed;
}
