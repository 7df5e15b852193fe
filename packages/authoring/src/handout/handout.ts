import { type Course, layout, sumPoints } from "@vecgrade/harness";
import type { Files } from "../files.ts";
import { readText } from "../files.ts";
import { type Changes, Destination } from "../shipping/destination.ts";
import type { Engine } from "../shipping/engine.ts";
import { exercisesToShip, namedOrKept } from "../shipping/exercises.ts";
import { projectFiles } from "../shipping/project.ts";
import { refuseEarningStubs } from "../shipping/stub-marks.ts";
import { PublicFiles } from "./public-files.ts";
import { publicGrader } from "./public-grader.ts";
import { readme } from "./readme.ts";
import { rehearse } from "./rehearse.ts";
import { scan } from "./scan.ts";
import { secretsOf } from "./secrets.ts";
import { surveyOf } from "./survey.ts";

const COMMON = ["exercises/README.md", "exercises/vitest.config.ts"];

export interface Handout extends Changes {
  ids: string[];
  publicPoints: number;
  hiddenPoints: number;
  /** The demos that are left out, each with the exercise that it needs. */
  waiting: [demo: string, id: string][];
}

async function teachingOf(course: Course): Promise<string[]> {
  const exercises = await Promise.all(course.ids.map((id) => course.exercise(id)));
  return exercises.flatMap(({ id, definition }) => [
    readText(course.root, layout.lesson(id)) ?? "",
    ...definition.hints,
  ]);
}

async function handoutFiles(
  course: Course,
  ids: string[],
  engine: Engine,
): Promise<Pick<Handout, "waiting"> & { files: Files }> {
  const survey = await surveyOf(course);
  const shared = new PublicFiles(course, survey.origins, ids);
  const waiting: Handout["waiting"] = [];
  for (const file of [...ids.flatMap((id) => [layout.lesson(id), layout.publicTest(id)]), ...COMMON])
    shared.addListed(file);
  for (const demo of ids.map(layout.demo)) {
    const needed = shared.waitsFor(demo);
    if (needed) waiting.push([demo, needed]);
    else shared.addListed(demo);
  }
  const grader = await publicGrader(survey, ids, shared);
  const template = engine.template("handout");
  const own: Files = {
    ...shared.files,
    ...grader,
    ...projectFiles(engine, shared.dependencies),
    ...template,
    "README.md": await readme(course, ids, template["README.md"].toString()),
  };
  const files = { ...own, ...engine.forStudents() };

  const library = [...shared.library].map((file) => files[file].toString());
  scan(files, secretsOf(survey), [...library, ...(await teachingOf(course))]);
  await refuseEarningStubs(course, ids, own);
  await rehearse(course, own, [...shared.installed.values()]);
  return { files, waiting };
}

/** Writes a students' repository, or updates one. An update adds the exercises that `names` select to its own. */
export async function writeHandout(course: Course, names: string[], folder: string, engine: Engine): Promise<Handout> {
  const destination = new Destination(folder, "handout");
  const chosen = namedOrKept(course, names, destination);
  const ids = course.ids.filter((id) => chosen.includes(id) || destination.exercises?.includes(id));
  const exercises = await exercisesToShip(course, ids);
  const { files, waiting } = await handoutFiles(course, ids, engine);
  const changes = destination.write(files, ids);

  const checks = exercises.flatMap(({ definition }) => Object.values(definition.checks));
  const points = (isPublic: boolean): number =>
    sumPoints(checks.filter((check) => !!check.public === isPublic).map((check) => check.points));
  return { ...changes, ids, waiting, publicPoints: points(true), hiddenPoints: points(false) };
}
