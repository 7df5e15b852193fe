import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./processes.ts";

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
}

/** Lets code in `folder` import these packages or scopes of the repository. */
export function linkPackages(folder: string, ...names: string[]): void {
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  for (const name of names)
    symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name), "junction");
}

/** A copy of the course whose files can be edited, with a cache of its own. */
export function copyCourse(folder: string): void {
  for (const name of ["grader", "solutions", "exercises"]) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  }
  linkPackages(folder, "@vecgrade");
}
