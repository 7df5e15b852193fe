import { join } from "node:path";
import { Course, gradeExercise, readSubmission, show } from "@vecgrade/harness";
import { linkPackages, writeFiles } from "./files.ts";
import { ROOT } from "./processes.ts";

export const VITEST = join(ROOT, "node_modules/vitest/vitest.mjs");

/** What a hand-made set-up needs beside its cases: a tolerant comparison, and trainers that move a fake clock. */
const SUPPORT = `import { expect, test } from "vitest";
let clock = 5000;
const tick = () => (clock += 0.001);
export const standIn = (msPerStep, model) => (X, y, lr, steps = 20000) => ((clock += msPerStep * steps), model);
const close = (a, b) =>
  typeof b === "number" ? Object.is(a, b) || Math.abs(a - b) <= 0.01 + 1e-9 * Math.abs(b)
  : typeof b === "object" ? Object.keys(b).every((key) => close(a?.[key], b[key])) : a === b;
export function testAll(subject, checks) {
  for (const [name, calls] of checks) test(name, () => {
    performance.now = tick;
    try {
      for (const [callee, args, threw, value] of calls()) {
        if (threw) expect(() => subject[callee](...args)).toThrow();
        else expect(close(subject[callee](...args), value)).toBe(true);
      }
    } finally {
      delete performance.now;
    }
  });
}`;

/** Every call that an exercise's checks make on its solution, with the result, as a module of plain data. */
async function casesOf(course: Course, id: string): Promise<string> {
  const checks: string[] = [];
  await gradeExercise(course, id, await readSubmission(join(ROOT, "solutions")), {
    onTrial(name, { cases }): void {
      const calls = cases.flatMap(({ observation }) => observation.calls);
      const rows = calls.map(({ callee, args, ended }) => {
        // A few trainers can be neither printed nor timed outside the grader. Vitest makes those calls, unchecked.
        const odd = (arg: unknown): boolean => typeof arg === "function" && !show(arg).startsWith("standIn");
        const list = args.map((arg) => (odd(arg) ? "standIn(1, [[2, -3], 6])" : show(arg)));
        const value = ended?.threw || args.some(odd) ? {} : ended?.value;
        return `[${show(callee)}, [${list}], ${ended?.threw}, ${show(value)}]`;
      });
      checks.push(`[${show(name)}, () => [${rows.join(",\n")}]]`);
    },
  });
  return `import { standIn } from "./support.js";\nexport default [${checks.join(",\n")}];`;
}

/** Sets `folder` up as a plain Vitest project, with the library and none of the grader. */
export async function writeVitestProject(folder: string, ids: string[]): Promise<void> {
  const course = await Course.load(ROOT);
  const cases = await Promise.all(ids.map(async (id) => [`cases/${id}.js`, await casesOf(course, id)]));
  writeFiles(folder, {
    "vitest.config.mjs": "export default {};",
    "cases/support.js": SUPPORT,
    ...Object.fromEntries(cases),
  });
  linkPackages(folder, "vitest", "@vecgrade");
}

/** One test file for the answers beside it, in a folder `depth` levels below the project. */
export function testFileFor(ids: string[], depth: number): string {
  const cases = `${"../".repeat(depth) || "./"}cases`;
  const imports = ids.map((id, i) => `import * as s${i} from "./${id}.ts"; import c${i} from "${cases}/${id}.js";`);
  return [
    `import { testAll } from "${cases}/support.js";`,
    ...imports,
    ...ids.map((_, i) => `testAll(s${i}, c${i});`),
  ].join("\n");
}
