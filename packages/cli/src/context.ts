// What every command needs: its course, its terminal and its exit code.
import { existsSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { Course, layout } from "@vecgrade/harness";
import type { Style } from "@vecgrade/reports/terminal";

export const EXIT = {
  passed: 0,
  failed: 1,
  /** Wrong usage, or a fault in the course or the grader. It is never charged to the student. */
  fault: 2,
} as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** The built engine. This file and its chunk both lie one folder down from the package. */
export const DIST: string = fileURLToPath(new URL("../dist", import.meta.url));

export interface CourseOptions {
  course?: string;
  seed?: string;
}

export const openCourse = (options: CourseOptions): Promise<Course> => Course.load(options.course ?? ".", options.seed);

/** How the user ran us, so that advice can be typed as it is printed. */
function commandName(): string {
  const { npm_lifecycle_event: script, npm_config_user_agent: agent = "", PATH = "" } = process.env;
  const launcher = process.argv[1] ?? "";
  if (basename(launcher) === "grade" && existsSync(join(dirname(launcher), layout.course))) {
    return `node ${relative(".", launcher).replaceAll(sep, "/")}`;
  }
  if (script === "npx") return "npx grade";
  if (script !== "grade") return "grade";
  if (!agent.startsWith("pnpm")) return "npm run grade";
  return PATH.includes("_npx") ? "npx pnpm@12 grade" : "pnpm grade";
}

/** Prose is hard to read past `widest` columns. */
export function terminalStyle(widest = 100): Style {
  const { isTTY, columns } = process.stdout;
  return {
    color: isTTY === true && process.stdout.hasColors() && !process.env.NO_COLOR,
    width: Math.min(columns || 100, widest),
    command: commandName(),
  };
}
