import { type Course, CourseError, layout, messageOf, sumPoints } from "@vecgrade/harness";
import { freeze } from "@vecgrade/harness/ship";
import { build } from "esbuild";
import { type Files, inFolder, json } from "../files.ts";
import { Destination, type ExportSeed, type FolderChanges, refuseInsideHandout } from "../shipping/destination.ts";
import type { Engine } from "../shipping/engine.ts";
import { exercisesToShip, namedOrKept, refuseEarningStubs } from "../shipping/exercises.ts";
import { type ExportPlatform, PLATFORMS } from "./platforms.ts";
import { chooseSeed, ignoreFile } from "./seed.ts";

export { DRAWN_SEED_FILE } from "./seed.ts";

export type PlatformName = keyof typeof PLATFORMS;

interface ExportRequest {
  platform: PlatformName;
  folder: string;
  /** Exercises and units. With none, an update keeps the exercises that it has, and a new export has them all. */
  names: string[];
  seed?: string;
}

export interface Export extends FolderChanges {
  ids: string[];
  points: number;
  seedFrom: ExportSeed["from"];
  /** Whether the folder had another seed before. */
  seedChanged: boolean;
  nextStep: string;
}

/** The parser behind syntax rules and students' namespaces, as a package of one file. */
async function parserPackage(engine: Engine): Promise<Files> {
  const { outputFiles } = await build({
    entryPoints: ["ts-morph"],
    absWorkingDir: engine.dist,
    bundle: true,
    write: false,
    platform: "node",
    minifyWhitespace: true,
    logLevel: "silent",
  });
  return inFolder("engine/node_modules/ts-morph", {
    "package.json": json({ name: "ts-morph", type: "commonjs", main: "index.js" }),
    "index.js": outputFiles[0].text,
  });
}

/** A folder that grades with Node alone, on any system: a grading job may have no network and no install step. */
async function standaloneGrader(course: Course, ids: string[], engine: Engine): Promise<Files> {
  const runtime = Object.entries(engine.forStudents()).filter(([file]) => !file.startsWith("engine/types/"));
  return {
    ...Object.fromEntries(runtime),
    ...(await parserPackage(engine)),
    ...(await freeze(course, ids)),
  };
}

/** An export whose manifest names no seed has it only in its compiled course. */
function compiledSeed({ compiledCourseIn }: ExportPlatform, folder: string): ExportSeed | undefined {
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

  const earlier = destination.previous?.seed ?? compiledSeed(PLATFORMS[platform], folder);
  const seed = chooseSeed(course, request.seed, earlier);
  const seeded = course.withSeed(seed.text);
  const exercises = await Promise.all(ids.map((id) => seeded.exercise(id)));
  if (showsStubs) {
    const stubs = Object.fromEntries(exercises.map(({ id, stub }) => [layout.answer(id), stub]));
    await refuseEarningStubs(seeded, ids, stubs);
  }

  const grader = await standaloneGrader(seeded, ids, engine);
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
