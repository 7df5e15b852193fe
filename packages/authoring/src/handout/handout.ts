import { type Course, layout, sumPoints } from "@vecgrade/harness";
import { type Changes, Destination } from "../shipping/destination.ts";
import type { Engine } from "../shipping/engine.ts";
import type { Files } from "../shipping/files.ts";
import { projectFiles } from "../shipping/project.ts";
import { requireStaffCourse } from "../shipping/staff-course.ts";
import { PublicFiles } from "./public-files.ts";
import { publicGrader } from "./public-grader.ts";
import { readme } from "./readme.ts";
import { rehearse } from "./rehearse.ts";
import { scan } from "./scan.ts";
import { secretsOf } from "./secrets.ts";
import { surveyOf } from "./survey.ts";

export interface Handout extends Changes {
  ids: string[];
  publicPoints: number;
  hiddenPoints: number;
}

async function handoutFiles(course: Course, ids: string[], engine: Engine): Promise<Files> {
  const survey = await surveyOf(course);
  const shared = new PublicFiles(course, survey.origins, ids);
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

  const hints = await Promise.all(ids.map(async (id) => (await course.exercise(id)).definition.hints));
  const taught = [...shared.library, ...ids.map(layout.lesson)].map((file) => `${files[file] ?? ""}`);
  scan(files, secretsOf(survey), [...taught, ...hints.flat()]);
  await rehearse(course, own, [...shared.installed.values()]);
  return files;
}

/** Writes a students' repository, or updates one. An update adds `chosen` to the exercises that it has. */
export async function writeHandout(course: Course, chosen: string[], folder: string, engine: Engine): Promise<Handout> {
  const destination = new Destination(folder, "handout");
  const ids = course.ids.filter((id) => chosen.includes(id) || destination.exercises.includes(id));
  await requireStaffCourse(course, ids);
  const changes = destination.write(await handoutFiles(course, ids, engine), ids);

  const exercises = await Promise.all(ids.map((id) => course.exercise(id)));
  const checks = exercises.flatMap(({ definition }) => Object.values(definition.checks));
  const points = (isPublic: boolean): number =>
    sumPoints(checks.filter((check) => !!check.public === isPublic).map((check) => check.points));
  return { ...changes, ids, publicPoints: points(true), hiddenPoints: points(false) };
}
