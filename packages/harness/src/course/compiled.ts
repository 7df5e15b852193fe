import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { printAs, show } from "../report/show.ts";
import * as shortForms from "./check-builder.ts";
import { CourseError, messageOf } from "./course-error.ts";
import { defineCourse, defineExercise, drawn, examples } from "./define.ts";
import { layout } from "./layout.ts";
import { manifestsOf } from "./own-packages.ts";

declare const VECGRADE_ENGINE: string | undefined;

/** A hash of the engine's code, which the bundler fills in. */
export const engineId: string = typeof VECGRADE_ENGINE === "string" ? VECGRADE_ENGINE : "source";

export interface Built<T> {
  value: T;
  /** The files that it was made from, relative to the course. */
  inputs: string[];
}

function stampOf(root: string, inputs: string[]): string {
  const stats = inputs.map((input) => statSync(resolve(root, input), { throwIfNoEntry: false }));
  return [engineId, ...stats.map((stat) => `${stat?.size}:${stat?.mtimeMs}:${stat?.ctimeMs}`)].join();
}

export const cacheFile = (root: string, name: string): string =>
  join(root, "node_modules", ".cache", "vecgrade", `${name}.json`);

export function writeCacheFile(file: string, value: unknown): void {
  try {
    const draft = `${file}.${crypto.randomUUID()}`;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, JSON.stringify(value));
    renameSync(draft, file);
  } catch {
    // A course in a read-only folder does the work again on every run.
  }
}

/** What `build` made last time, unless one of its inputs, the engine or the `setting` has changed. */
export async function cached<T>(root: string, name: string, build: () => Promise<Built<T>>, setting = ""): Promise<T> {
  const file = cacheFile(root, name);
  try {
    const entry: Built<T> & { stamp: string } = JSON.parse(readFileSync(file, "utf8"));
    if (entry.stamp === stampOf(root, entry.inputs) + setting) return entry.value;
  } catch {
    // A missing or damaged entry is rebuilt.
  }

  const frozen = join(root, layout.frozen(name));
  if (existsSync(frozen)) return JSON.parse(readFileSync(frozen, "utf8"));

  const started = Date.now();
  const { value, inputs: sources } = await build();
  const inputs = [...sources, ...manifestsOf(root)];
  // A file saved during the build may have been read before or after that.
  const wasSaved = (input: string): boolean =>
    (statSync(resolve(root, input), { throwIfNoEntry: false })?.ctimeMs ?? 0) >= started;
  if (!inputs.some(wasSaved)) writeCacheFile(file, { value, inputs, stamp: stampOf(root, inputs) + setting });
  return value;
}

export const HARNESS = "@vecgrade/harness";

/** Runs bundled course code. The engine stands in for its own package, so a course needs no copy of it. */
export function evaluate(code: string, file: string, library: Record<string, object> = {}): Record<string, unknown> {
  const provided: Record<string, object> = {
    ...library,
    [HARNESS]: { ...shortForms, defineCourse, defineExercise, drawn, examples, printAs, show },
  };
  const module = { exports: {} };
  try {
    const require = (name: string): unknown => provided[name] ?? createRequire(import.meta.url)(name);
    compileFunction(code, ["module", "require"], { filename: file })(module, require);
  } catch (error) {
    throw new CourseError(`${file}: ${messageOf(error)}`);
  }
  return module.exports;
}
