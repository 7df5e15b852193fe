import {
  type AssignmentDefinition,
  type Course,
  CourseError,
  messageOf,
  soleAssignment,
  stubsOf,
  sumPoints,
} from "@vecgrade/harness";
import { freeze } from "@vecgrade/harness/ship";
import { build } from "esbuild";
import { type Files, inFolder, json } from "../files.ts";
import { freezePublic } from "../handout/handout.ts";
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
  /** An assignment, or exercises and units. With none, an update keeps the exercises that it has, and a new export has them all. */
  names: string[];
  seed?: string;
}

export interface Export extends FolderChanges {
  ids: string[];
  assignment?: AssignmentDefinition;
  points: number;
  /** It has only the public checks, and no seed. */
  isPublic: boolean;
  seedFrom?: ExportSeed["from"];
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

/** An engine that needs only Node, on any system: a grading job may have no network and no install step. */
async function standaloneEngine(engine: Engine): Promise<Files> {
  const runtime = Object.entries(engine.forStudents()).filter(([file]) => !file.startsWith("engine/types/"));
  return { ...Object.fromEntries(runtime), ...(await parserPackage(engine)) };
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

/** With no names, an update follows the assignment that it had, as that is declared now. */
function assignmentOf(
  course: Course,
  names: string[],
  { folder, previous }: Destination,
): AssignmentDefinition | undefined {
  if (names.length > 0 || previous?.assignment === undefined) return soleAssignment(course, names);
  const kept = course.assignments.find(({ id }) => id === previous.assignment);
  if (kept) return kept;
  throw new CourseError(
    `${folder} is for ${previous.assignment}, which the course no longer declares. Name what it should grade.`,
  );
}

/** Writes what a platform takes to grade these exercises, or updates it. `course` has the seed of its own file. */
export async function writeExport(course: Course, request: ExportRequest, engine: Engine): Promise<Export> {
  const { platform, folder, names } = request;
  const { title, arrange, nextStep, showsStubs, isPublic = false } = PLATFORMS[platform];
  if (isPublic && request.seed !== undefined)
    throw new CourseError(`A ${title} export has no hidden checks, so it takes no --seed.`);
  refuseInsideHandout(folder);
  const destination = new Destination(folder, `${title} export`);
  const assignment = assignmentOf(course, names, destination);
  const ids = assignment?.exercises ?? namedOrKept(course, names, destination);
  await exercisesToShip(course, ids);

  const earlier = destination.previous?.seed ?? compiledSeed(PLATFORMS[platform], folder);
  const seed = isPublic ? undefined : chooseSeed(course, request.seed, earlier);
  const seeded = seed ? course.withSeed(seed.text) : course;
  const exercises = await Promise.all(ids.map((id) => seeded.exercise(id)));
  if (showsStubs) {
    const stubs = Object.assign({}, ...exercises.map(stubsOf));
    await refuseEarningStubs(seeded, ids, stubs);
  }

  const compiled = await (isPublic ? freezePublic(course, ids, engine) : freeze(seeded, ids));
  const grader = { ...(await standaloneEngine(engine)), ...compiled };
  const template = engine.template(platform);
  const files = arrange({ course, exercises, grader, template, assignment: assignment?.id ?? "" });
  const contents = { exercises: ids, assignment: assignment?.id, seed };
  const changes = destination.write({ ...files, ...(seed && ignoreFile(course, folder)) }, contents);
  const credited = exercises.filter(({ id }) => !assignment?.noCredit?.includes(id));
  const checks = credited.flatMap(({ definition }) => Object.values(definition.checks));
  return {
    ...changes,
    ids,
    assignment,
    nextStep,
    isPublic,
    points: sumPoints(checks.flatMap((check) => (check.public || !isPublic ? check.points : []))),
    seedFrom: seed?.from,
    seedChanged: earlier !== undefined && earlier.text !== seed?.text,
  };
}
