import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { type Files, json, readJson } from "../files.ts";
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

/** Makes the links that `npm install` would, so that the project's own packages resolve without it. */
export function linkPackages(folder: string): void {
  const { dependencies } = readJson(folder, "package.json");
  for (const [name, range] of Object.entries<string>(dependencies)) {
    if (!range.startsWith("file:")) continue;
    // A relative link survives a move, and in a copy it leads to the copy's own package.
    linkPackage(folder, name, relative(dirname(join("node_modules", name)), range.slice("file:".length)));
  }
}

/** A relative `target` starts from the folder that holds the link. */
export function linkPackage(folder: string, name: string, target: string): void {
  const link = join(folder, "node_modules", name);
  mkdirSync(dirname(link), { recursive: true });
  // On Windows a junction needs no privilege, as other links do.
  symlinkSync(target, link, "junction");
}
