import { folderOf } from "../../../test/run-grade.ts";

export const STUB = 'export function f(x: number): number {\n  throw new Error("f is not written yet");\n}\n';
export const RIGHT = "export const f = (x: number): number => 2 * x;\n";
export const returning = (value) => `export const f = (x: number): number => ${value};\n`;
export const answer = (id) => `exercises/${id}/${id}.ts`;

const IDS = ["first", "second", "third"];

// The budget is so large that only a new save can end an endless loop before a test gives up.
const CHECKS = `export default {
  title: "Double it",
  hints: ["A nudge.", "Nearly the answer."],
  reference: { f: (x) => 2 * x },
  checks: { doubles: { public: true, points: 1, fuel: 1e6, run: (s) => s.f(21) } },
};`;

/** A made-up course in a temporary folder. Its library is installed as JavaScript with declarations. */
export const tinyCourse = (files = {}) =>
  folderOf({
    "grader/course.ts": `export default { title: "Tiny", seed: "s", library: ["halves"], units: [{ id: "u", title: "U", exercises: ${JSON.stringify(IDS)} }] };`,
    "node_modules/halves/package.json": '{ "type": "module", "exports": "./index.js" }',
    "node_modules/halves/index.js":
      'export const half = (x) => { if (x < 0) throw new RangeError("negative"); return x / 2; };',
    "node_modules/halves/index.d.ts":
      'import type { Amount } from "./amount.js";\nexport function half(x: Amount): Amount;',
    "node_modules/halves/amount.d.ts": "export type Amount = number;",
    ...Object.fromEntries(
      IDS.flatMap((id) => [
        [`grader/${id}.checks.ts`, CHECKS],
        [`grader/stubs/${id}.ts`, STUB],
        [answer(id), STUB],
      ]),
    ),
    ...files,
  });
