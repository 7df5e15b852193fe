// `grade handout`, `grade export` and `grade init`, which each write a folder with a copy of the engine in it.
import { Engine, type FolderChanges } from "@vecgrade/authoring/engine";
import type { Export, PlatformName } from "@vecgrade/authoring/export";
import { type Course, CourseError, selectExercises } from "@vecgrade/harness";
import { counted } from "@vecgrade/reports/wording";
import { type CourseOptions, DIST, EXIT, type ExitCode, openCourse } from "../context.ts";

const engine = new Engine(DIST);

/** What an update with no names chose. `advice` says how to get the course's other exercises. */
function printKeptExercises(course: Course, ids: string[], advice: string): void {
  const others = course.ids.length - ids.length;
  const kept = others === 0 ? "all of the course's." : `${ids.join(", ")}. The course has ${others} more. ${advice}`;
  console.log(`It keeps the exercises that it had: ${kept}`);
}

/** What writing a folder again did to it. */
function printUpdate({ isNew, written, removed, kept }: FolderChanges): void {
  if (isNew) return;
  console.log(`${counted(written.length, "file")} written, ${removed.length} removed.`);
  if (kept.length === 0) return;
  console.log(
    "These have been edited, so they are kept. To get the course's version of one, move it and run this again:",
  );
  for (const file of kept) console.log(`  ${file}`);
}

export async function handout(
  folder: string,
  names: string[],
  options: CourseOptions & { solutions?: string[] },
): Promise<ExitCode> {
  const { writeHandout } = await import("@vecgrade/authoring/handout");
  const course = await openCourse(options);
  const released = options.solutions ? selectExercises(course, options.solutions) : [];
  if (released.length > 0) await (await import("@vecgrade/classroom/release")).refuseEarlySolutions(course, released);
  const written = await writeHandout(course, names, folder, engine, released);
  const { isNew, ids, publicPoints, hiddenPoints } = written;
  console.log(`${isNew ? "Wrote" : "Updated"} the handout in ${folder}, with ${counted(ids.length, "exercise")}.`);
  if (!isNew && names.length + released.length === 0) printKeptExercises(course, ids, "To add one, name it.");
  if (written.solutions.length > 0)
    console.log(`Its solutions/ holds the model answers to ${written.solutions.join(", ")}.`);
  console.log(`Points: ${publicPoints} in its public checks, and ${hiddenPoints} checked elsewhere.`);
  for (const [demo, id] of written.waiting) console.log(`${demo} is left out until ${id} is handed out too.`);
  for (const [path, problem] of written.unportable) console.error(`warning: rename ${path}. ${problem}.`);
  printUpdate(written);
  if (isNew) console.log("In that folder, students run `npm install` and then `node grade`.");
  return EXIT.passed;
}

/** Why an export that was given no --seed does not use the course's. The seed is never printed: logs get shared. */
const seedNotes = (drawnSeedFile: string): Record<NonNullable<Export["seedFrom"]>, string | undefined> => ({
  course: undefined,
  option: "It keeps the --seed that it was given before.",
  drawn: `The course's seed is public, so it uses a secret one that was drawn for it. That is kept in this folder, and in ${drawnSeedFile} of the course that drew it, where git ignores it.`,
  earlier: "The course's seed is public, so it keeps the secret one that it had.",
});

export async function exportGrader(
  platform: PlatformName,
  folder: string,
  names: string[],
  { seed, ...options }: CourseOptions,
): Promise<ExitCode> {
  const { DRAWN_SEED_FILE, writeExport } = await import("@vecgrade/authoring/export");
  const course = await openCourse(options);
  const written = await writeExport(course, { platform, folder, names, seed }, engine);
  const { ids, assignment, points, isNew, isPublic, seedFrom, seedChanged, nextStep } = written;
  console.log(
    `Wrote an autograder for ${counted(ids.length, "exercise")} and ${counted(points, "point")} to ${folder}.`,
  );
  if (assignment && platform === "gradescope") {
    const when = assignment.release === "after-deadline" ? "after the deadline that is set in Gradescope" : "at once";
    console.log(
      `It follows the rules of ${assignment.id}. Students see the hidden checks' verdicts and the total ${when}.`,
    );
  }
  if (assignment?.noCredit?.length && platform === "prairielearn") {
    console.log(`In the assessment, give no points to ${assignment.noCredit.join(", ")}.`);
  }
  if (!isNew && names.length === 0 && !assignment)
    printKeptExercises(course, ids, "To change them, name all that it should grade.");
  const seedNote = seedFrom && seedNotes(DRAWN_SEED_FILE)[seedFrom];
  if (seed === undefined && seedNote) console.log(seedNote);
  if (seedChanged) console.log("Its seed has changed, so a regrade may move marks.");
  printUpdate(written);
  const holds = isPublic
    ? "Students can download it, so it holds only the public checks. For marks, run `grade batch` on the repositories."
    : "It holds the hidden checks and the seed, so keep it from students.";
  console.log(`${nextStep}\n${holds}`);
  return EXIT.passed;
}

export async function init(
  folder: string,
  { empty = false, course }: CourseOptions & { empty?: boolean },
): Promise<ExitCode> {
  const { initCourse } = await import("@vecgrade/authoring/init");
  if (course) throw new CourseError("init copies the course that comes with vecgrade, so it takes no --course.");
  initCourse(folder, engine, empty);
  console.log(
    `Wrote ${empty ? "an empty course" : "a copy of the course"} to ${folder}, with a hidden seed of its own.`,
  );
  console.log(`Keep it private. In that folder, run \`npm install\` and then \`npx grade${empty ? " new ID" : ""}\`.`);
  return EXIT.passed;
}
