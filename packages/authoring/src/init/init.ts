import { CourseError, drawSeed, layout } from "@vecgrade/harness";
import { writeFiles } from "../files.ts";
import { isEmpty, refuseInsideHandout } from "../shipping/destination.ts";
import type { Engine } from "../shipping/engine.ts";
import { linkPackages, projectFiles } from "../shipping/project.ts";
import { bundledCourse, type Contents } from "./bundled-course.ts";

/** Anyone can read the seed that a course comes with. */
const withNewSeed = (course: string): string => course.replace(/\bseed: ".*"/, `seed: "${drawSeed()}"`);

/** Writes a staff repository that holds its own copy of the engine. */
export function initCourse(folder: string, engine: Engine, empty: boolean): void {
  refuseInsideHandout(folder);
  if (!isEmpty(folder)) throw new CourseError(`${folder} is not empty, so nothing was written. Name a new folder.`);
  const { files, dependencies }: Contents = empty
    ? { files: engine.template("empty"), dependencies: {} }
    : bundledCourse(engine);
  writeFiles(folder, {
    ...files,
    [layout.course]: withNewSeed(files[layout.course].toString()),
    ...projectFiles(engine, dependencies),
    ...engine.template("course"),
    ...engine.forStaff(),
  });
  linkPackages(folder);
}
