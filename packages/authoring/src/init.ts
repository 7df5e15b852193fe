import { existsSync } from "node:fs";
import { join } from "node:path";
import { CourseError, drawSeed, layout } from "@vecgrade/harness";
import { type Files, inFolder, json, readFiles, readJson, writeFiles } from "./files.ts";
import { isEmpty, refuseInsideHandout } from "./shipping/destination.ts";
import type { Engine } from "./shipping/engine.ts";
import { type Dependencies, projectFiles } from "./shipping/project.ts";

interface StartingCourse {
  files: Files;
  dependencies: Dependencies;
}

function readFolders(root: string, folders: string[]): Files {
  const present = folders.filter((folder) => existsSync(join(root, folder)));
  return Object.assign({}, ...present.map((folder) => inFolder(folder, readFiles(join(root, folder)))));
}

/** A built package with no build step. The course's manifest names the others, in place of the workspace. */
function packageFiles(root: string, folder: string): Files {
  const { scripts, devDependencies, dependencies = {}, ...manifest } = readJson(root, `${folder}/package.json`);
  const installed = Object.entries<string>(dependencies).filter(([, range]) => !range.startsWith("workspace:"));
  return {
    ...inFolder(folder, readFolders(join(root, folder), ["bin", "dist", "src"])),
    [`${folder}/package.json`]: json({ ...manifest, dependencies: Object.fromEntries(installed) }),
  };
}

/** The course that comes with the engine, whose root manifest lists the packages that belong to it. */
function bundledCourse(engine: Engine): StartingCourse {
  const root = join(engine.dist, "../../..");
  const packages: string[] | undefined =
    existsSync(join(root, layout.course)) && readJson(root, "package.json").vecgrade?.coursePackages;
  if (!packages) {
    throw new CourseError(
      "This copy of the engine comes with no course. Use --empty, or run init from vecgrade itself.",
    );
  }

  const files = readFolders(root, ["exercises", "grader", "solutions"]);
  for (const file of Object.keys(files)) {
    // A checkout's exercises may have been worked on.
    const [, id, other] = /^grader\/stubs\/([^/.]+)(?:\.ts|(\/.+))$/.exec(file) ?? [];
    if (id) files[other ? layout.folder(id) + other : layout.answer(id)] = files[file];
  }
  return {
    files: Object.assign(files, ...packages.map((folder) => packageFiles(root, folder))),
    dependencies: Object.fromEntries(
      packages.map((folder) => [readJson(root, `${folder}/package.json`).name, `file:${folder}`]),
    ),
  };
}

/** Anyone can read the seed that a course comes with. */
const withNewSeed = (course: string): string => course.replace(/\bseed: ".*"/, `seed: "${drawSeed()}"`);

/** Writes a staff repository that holds its own copy of the engine. */
export function initCourse(folder: string, engine: Engine, empty: boolean): void {
  refuseInsideHandout(folder);
  if (!isEmpty(folder)) throw new CourseError(`${folder} is not empty, so nothing was written. Name a new folder.`);
  const { files, dependencies }: StartingCourse = empty
    ? { files: engine.template("empty"), dependencies: {} }
    : bundledCourse(engine);
  writeFiles(folder, {
    ...files,
    [layout.course]: withNewSeed(files[layout.course].toString()),
    ...projectFiles(engine, dependencies),
    ...engine.template("course"),
    ...engine.forStaff(),
  });
}
