import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Course, CourseError, layout, messageOf, sumPoints } from "@vecgrade/harness";
import { type Files, isInside } from "../files.ts";
import { type Changes, Destination, type ExportSeed, refuseInsideHandout } from "../shipping/destination.ts";
import type { Engine } from "../shipping/engine.ts";
import { exercisesToShip, namedOrKept } from "../shipping/exercises.ts";
import { refuseEarningStubs } from "../shipping/stub-marks.ts";
import { gradescope } from "./gradescope.ts";
import type { Platform } from "./platform.ts";
import { prairieLearn } from "./prairielearn.ts";
import { chooseSeed } from "./seed.ts";
import { standaloneGrader } from "./standalone-grader.ts";

export { DRAWN_SEED_FILE } from "./seed.ts";

const PLATFORMS = { gradescope, prairielearn: prairieLearn };

export type PlatformName = keyof typeof PLATFORMS;

export interface ExportRequest {
  platform: PlatformName;
  folder: string;
  /** Exercises and units. With none, an update keeps the exercises that it has, and a new export has them all. */
  names: string[];
  seed?: string;
}

export interface Export extends Changes {
  ids: string[];
  points: number;
  seedFrom: ExportSeed["from"];
  /** Whether the folder had another seed before. */
  seedChanged: boolean;
  nextStep: string;
}

/** A course with the published seed may be a public fork, where git must not pick up an export and its secret seed. */
function ignoreFile(course: Course, folder: string): Files {
  let existing = resolve(folder);
  while (!existsSync(existing)) existing = dirname(existing);
  const [root, real] = [course.root, existing].map((path) => realpathSync.native(path));
  const isExposed = course.hasPublishedSeed && (real === root || isInside(root, real));
  return isExposed ? { ".gitignore": "# This folder holds a secret seed.\n*\n" } : {};
}

/** An export whose manifest names no seed has it only in its compiled course. */
function compiledSeed({ compiledCourseIn }: Platform, folder: string): ExportSeed | undefined {
  try {
    const compiled = compiledCourseIn(folder);
    return compiled ? { text: JSON.parse(compiled).definition.seed, from: "earlier" } : undefined;
  } catch (error) {
    throw new CourseError(
      `The seed of the export in ${folder} cannot be read (${messageOf(error)}), so nothing was written. Name a new or empty folder.`,
    );
  }
}

/** Writes what a platform takes to grade these exercises, or updates it. `course` has the seed of its own file. */
export async function writeExport(course: Course, request: ExportRequest, engine: Engine): Promise<Export> {
  const { platform, folder, names } = request;
  const { title, arrange, nextStep, showsStubs } = PLATFORMS[platform];
  refuseInsideHandout(folder);
  const destination = new Destination(folder, `${title} export`);
  const ids = namedOrKept(course, names, destination);
  await exercisesToShip(course, ids);

  const earlier = destination.seed ?? compiledSeed(PLATFORMS[platform], folder);
  const seed = chooseSeed(course, request.seed, earlier);
  const seeded = course.withSeed(seed.text);
  const exercises = await Promise.all(ids.map((id) => seeded.exercise(id)));
  if (showsStubs) {
    const stubs = Object.fromEntries(exercises.map(({ id, stub }) => [layout.answer(id), stub]));
    await refuseEarningStubs(seeded, ids, stubs);
  }

  const grader = await standaloneGrader(seeded, exercises, engine);
  const files = arrange({ course, exercises, grader, template: engine.template(platform) });
  const changes = destination.write({ ...files, ...ignoreFile(course, folder) }, ids, seed);
  const checks = exercises.flatMap(({ definition }) => Object.values(definition.checks));
  return {
    ...changes,
    ids,
    nextStep,
    points: sumPoints(checks.map((check) => check.points)),
    seedFrom: seed.from,
    seedChanged: earlier !== undefined && earlier.text !== seed.text,
  };
}
