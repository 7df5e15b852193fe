import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Course, type ExerciseDefinition } from "@vecgrade/harness";
import { measureGrade } from "../class/run.ts";
import { writeFiles } from "../files.ts";
import { inScratchFolder, ROOT } from "../processes.ts";
import { printTable, rounded } from "../table.ts";

const CORE = ["shape-check", "loss-dot-product", "fold-bias", "time-training"];

/** Each is what to set up, and the body of a loop. */
const WORK: Record<string, [string, string]> = {
  nothing: ["", ""],
  allocation: ["", "[1, 2].map((x) => [x]);"],
  "`fill`": ["const a = new Float64Array(4e6);", "a.fill(1);"],
  "`includes`": ["const a = Array(1e5).fill(1);", "a.includes(2);"],
  "a large `Map`": ["const map = new Map();", "map.set((i * 7919) % 3e5, i);"],
  "a regular expression": ["", "/(a+)+b/.test('a'.repeat(18));"],
  "throwing errors": ["", "try { null.x; } catch {}"],
  "the clock": ["", "performance.now();"],
  promises: ["", "Promise.resolve().then(() => {});"],
};

/** The fifteen exercises whose exports are all plain functions, which a loop can be wrapped around. */
const UNITS = ["matrix-form", "training"];

/** The CPU time of answers that use all the fuel they can get. */
export async function limits(): Promise<void> {
  const course = await Course.load(ROOT);
  const exercises = await Promise.all(course.ids.map((id) => course.exercise(id)));
  inScratchFolder((folder) => {
    /** Every export loops `turns` times, and then does as the solution does. */
    function secondsFor([setUp, body]: string[], turns: number, ids: string[]): number {
      for (const { id, definition } of exercises) {
        const wrappers = Object.keys((definition as ExerciseDefinition).reference).map(
          (name) => `export function ${name}(...args) {
            ${setUp} for (let i = 0; i < ${turns}; i++) { ${body} }
            return right.${name}(...args);
          }`,
        );
        writeFiles(join(folder, "answers"), {
          [`${id}.ts`]: `import * as right from "./right-${id}.ts"; ${wrappers.join("\n")}`,
          [`right-${id}.ts`]: readFileSync(join(ROOT, "solutions", `${id}.ts`), "utf8"),
        });
      }
      return measureGrade([...ids, "--submission", join(folder, "answers"), "--json"], folder).cpuSeconds;
    }
    const rows = Object.entries(WORK).map(([name, work]) => {
      const slowestCore = Math.max(...CORE.map((id) => secondsFor(work, Number.POSITIVE_INFINITY, [id])));
      return [name, rounded(slowestCore), rounded(secondsFor(work, Number.POSITIVE_INFINITY, UNITS))];
    });
    // Finite work passes the first checks, and so reaches the fuel of those that need them.
    const finite = Math.max(...[3e4, 3e5].map((turns) => secondsFor(WORK.allocation, turns, UNITS)));
    printTable("Seconds of CPU when every function has a loop.", [
      ["each turn does", "the slowest ★ exercise", "all fifteen"],
      ...rows,
      ["allocation, in a loop that ends", "", rounded(finite)],
    ]);
  });
}
