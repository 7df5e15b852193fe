import { DRAWN_SEED_FILE, type Export, type PlatformName, writeExport } from "@vecgrade/authoring/export";
import { counted } from "@vecgrade/reports/wording";
import { type CourseOptions, openCourse } from "../context.ts";
import { EXIT, type ExitCode } from "../exit-code.ts";
import { engine, printKeptExercises, printUpdate } from "../shipping.ts";

/** Why an export that was given no --seed does not use the course's. The seed is never printed: logs get shared. */
const SEED_NOTES: Record<Export["seedFrom"], string | undefined> = {
  course: undefined,
  option: "It keeps the --seed that it was given before.",
  drawn: `The course's seed is public, so it uses a secret one that was drawn for it. That is kept in this folder, and in ${DRAWN_SEED_FILE} of the course that drew it, where git ignores it.`,
  earlier: "The course's seed is public, so it keeps the secret one that it had.",
};

export async function run(
  platform: PlatformName,
  folder: string,
  names: string[],
  { seed, ...options }: CourseOptions,
): Promise<ExitCode> {
  const course = await openCourse(options);
  const written = await writeExport(course, { platform, folder, names, seed }, engine);
  const { ids, points, isNew, seedFrom, seedChanged, nextStep } = written;
  console.log(
    `Wrote an autograder for ${counted(ids.length, "exercise")} and ${counted(points, "point")} to ${folder}.`,
  );
  if (!isNew && names.length === 0) printKeptExercises(course, ids, "To change them, name all that it should grade.");
  if (seed === undefined && SEED_NOTES[seedFrom]) console.log(SEED_NOTES[seedFrom]);
  if (seedChanged) console.log("Its seed has changed, so a regrade may move marks.");
  printUpdate(written);
  console.log(`${nextStep}\nIt holds the hidden checks and the seed, so keep it from students.`);
  return EXIT.passed;
}
