import type { Course, Exercise } from "@vecgrade/harness";
import { freeze } from "@vecgrade/harness/ship";
import { build } from "esbuild";
import { type Files, inFolder, json } from "../files.ts";
import type { Engine } from "../shipping/engine.ts";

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
export async function standaloneGrader(course: Course, exercises: Exercise[], engine: Engine): Promise<Files> {
  const runtime = Object.entries(engine.forStudents()).filter(([file]) => !file.startsWith("engine/types/"));
  return {
    ...Object.fromEntries(runtime),
    ...(await parserPackage(engine)),
    ...(await freeze(
      course,
      exercises.map(({ id }) => id),
    )),
  };
}
