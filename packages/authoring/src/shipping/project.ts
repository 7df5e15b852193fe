import { type Files, json } from "../files.ts";
import { ENGINE, type Engine } from "./engine.ts";

export type Dependencies = Record<string, string>;

/** The files that make a folder an npm project, which handouts and new courses share. */
export function projectFiles(engine: Engine, dependencies: Dependencies): Files {
  const { engines, devDependencies } = engine.manifest();
  return {
    ...engine.template("project"),
    "package.json": json({
      name: "vecgrade-course",
      private: true,
      type: "module",
      engines,
      // Without this and the name, `npx grade` before `npm install` would look for a package of that name in the registry.
      bin: { grade: "engine/bin/grade.js" },
      scripts: { grade: "node engine/bin/grade.js", test: "vitest run --root exercises" },
      dependencies: { [ENGINE]: "file:engine", ...dependencies },
      devDependencies,
      // esbuild works without its install script, and npm warns until that is decided.
      allowScripts: { esbuild: false },
    }),
  };
}
