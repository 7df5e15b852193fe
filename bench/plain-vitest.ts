import { join } from "node:path";
import { Course, gradeExercise, readSubmission, setUpOf, show, type Trial } from "@vecgrade/harness";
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
  for (const [name, cases] of checks) test(name, () => {
    performance.now = tick;
    try {
      for (const [callee, args, threw, value] of cases.flatMap((calls) => calls())) {
        if (threw) expect(() => subject[callee](...args)).toThrow();
        else expect(close(subject[callee](...args), value)).toBe(true);
      }
    } finally {
      delete performance.now;
    }
  });
}`;

/** These are checked by types, by faulty versions and through objects, so no list of calls stands for them. */
export const NOT_PLAIN = ["typed-shapes", "test-training", "regression-model"];

/** One case's calls, as a function that lists them with their results. */
function callsOf({ observation: { calls } }: Trial["cases"][number]): string {
  // The grader's trainers wait on a clock that only it has, so Vitest gets quick ones, and does not check those calls.
  const hasTrainers = calls[0]?.callee === "timeTraining";
  const isOdd = (arg: unknown): boolean => hasTrainers && typeof arg === "function" && !show(arg).startsWith("standIn");
  const setUps = hasTrainers ? [] : calls.flatMap(({ args }) => args.flatMap((arg) => setUpOf(arg) ?? []));
  const made = new Set(calls.map(({ variable }) => variable));
  // A function that a call returns is not called in its turn.
  const rows = calls
    .filter(({ callee }) => !made.has(callee))
    .map(({ callee, args, ended, variable }) => {
      const list = args.map((arg) => (isOdd(arg) ? "standIn(1, [[2, -3], 6])" : show(arg)));
      const value = ended?.threw || variable || args.some(isOdd) ? {} : ended?.value;
      return `[${show(callee)}, [${list}], ${ended?.threw}, ${show(value)}]`;
    });
  const longestFirst = setUps.toSorted((a, b) => b.length - a.length);
  return `() => { ${longestFirst[0] ?? ""}\nreturn [${rows.join(",\n")}]; }`;
}

/** Every call that an exercise's checks make on its solution, with the result, as a module. */
async function casesOf(course: Course, id: string): Promise<string> {
  const checks: string[] = [];
  await gradeExercise(course, id, await readSubmission(join(ROOT, "solutions")), {
    onTrial: (name, { cases }) => void checks.push(`[${show(name)}, [${cases.map(callsOf)}]]`),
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
