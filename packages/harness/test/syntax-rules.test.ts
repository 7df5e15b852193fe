import { expect, test } from "vitest";
import { findBreach } from "../src/check/syntax-rules.ts";
import { graderOf } from "./tiny-course.ts";

const breachOf = (forbid, source) => findBreach({ points: 1, forbid, in: "f" }, "task.ts", source);

test.each([
  ["loops", "export function f() { for (const x of []) {} }"],
  ["loops", "export const f = () => { do {} while (false); };"],
  ["loops", "function g() { while (false) {} }\nexport const f = () => g();"],
  ["loops", "function g() { for (;;) {} }\nexport { g as f };"],
  ["loops", "const tools = { g() { for (;;) {} } };\nexport const f = () => tools.g();"],
  ["loops", "function g() { for (;;) {} }\nconst tools = { g };\nexport const f = () => tools.g();"],
  ["loops", "const { g } = { g() { for (;;) {} } };\nexport const f = () => g();"],
  ["loops", "let g;\ng = () => { for (;;) {} };\nexport const f = () => g();"],
  ["loops", "const tools = {};\ntools.g = () => { for (;;) {} };\nexport const f = () => tools.g();"],
  ["loops", "class C { g() { for (;;) {} } }\nexport const f = () => new C().g();"],
  ["loops", "export function f(x: 1): 1;\nexport function f(x) { for (;;) {} }"],
  ["any", "export function f(x: any[]) {}"],
  ["any", "type Loose = any;\nexport function f(x: Loose) {}"],
  ["recursion", "export function f(n) { return n && f(n - 1); }"],
  ["recursion", "const g = (n) => f(n);\nexport const f = (n) => g(n);"],
  ["recursion", "export const f = (tree) => tree.children.map(f);"],
  ["recursion", "const tools = { g(n) { return tools.g(n); } };\nexport const f = (n) => tools.g(n);"],
  ["recursion", "class C { g(n) { return this.g(n); } }\nexport const f = (n) => new C().g(n);"],
  ["assertions", "export const f = (x) => x as number;"],
  ["assertions", "export const f = (x) => x!;"],
  ["assertions", "export const f = (x) => <number>x;"],
])("no %s: %j breaks the rule", (forbid, source) => {
  expect(breachOf(forbid, source)?.message).toMatch(/^f uses/);
});

test.each([
  ["loops", "// for (;;) {}\nexport const f = (v) => v.map(() => 'while (true) {}');"],
  ["loops", "export const f = () => 1;\nexport function g() { for (;;) {} }\nfor (const x of [1]) console.log(f());"],
  ["loops", "function g() { for (;;) {} }\nexport const f = (g) => g();"],
  ["any", "export const f = (any: unknown) => ({ any });"],
  ["recursion", "const g = (x) => x;\nexport const f = (x) => g(g(x));"],
  ["recursion", "export function f(f) { return f(); }"],
  ["recursion", "export function f(v) { const g = (x) => x; const w = v.map(g); return w.map(g); }"],
  [
    "recursion",
    "export function f(v) { let total = 0; v.forEach((x) => { total = Math.max(total, x); }); return total; }",
  ],
  ["recursion", "const tools = { g: (x) => x, h: (x) => tools.g(x) };\nexport const f = (x) => tools.h(x);"],
  ["assertions", "export const f = () => [1] as const satisfies readonly number[];"],
])("no %s: %j keeps it", (forbid, source) => {
  expect(breachOf(forbid, source)).toBeUndefined();
});

test("a function that is only passed on from another file cannot be judged, so it fails", () => {
  expect(breachOf("loops", 'export { f } from "./other.ts";').message).toContain(
    "must be written and exported in this file",
  );
  expect(breachOf("loops", 'import { g } from "./other.ts";\nexport const f = () => g();').message).toContain(
    "./other.ts",
  );
  expect(breachOf("loops", 'import { g } from "library";\nexport const f = () => g();')).toBeUndefined();
  expect(breachOf("loops", 'import type { T } from "./other.ts";\nexport const f = (x: T) => x;')).toBeUndefined();
});

const RUNS = "runs: { points: 1, run: (s) => s.f() }";
const RULE = 'rule: { points: 2, forbid: "loops", explain: "Use map." }';

test("a breach is reported at the student's line", async () => {
  const grade = await graderOf(`reference: { f: () => 1 }, checks: { ${RUNS}, ${RULE} }`);
  const report = await grade("export function f() {\r\n  while (false) {}\r\n  return 1;\r\n}");
  expect(report.score).toBe(1);
  expect(report.checks[1]).toMatchObject({
    kind: "forbidden-syntax",
    message: "This file uses a loop, which this exercise rules out. Use map.",
    location: { file: "task.ts", line: 2, column: 3 },
  });
});

test.each([
  'export { f } from "./other.ts";',
  'const { g } = await import("./other.ts"); export const f = () => g();',
  'const { g } = require("./other.ts"); export const f = () => g();',
])("no way of reaching another file gets round a rule: %s", (source) => {
  expect(findBreach({ forbid: "loops", points: 1 }, "task.ts", source).message).toContain("./other.ts");
});

test("code too deep for the parser breaks the rule, and the next answer is unharmed", () => {
  expect(breachOf("loops", `export const f = (a) => a${".a".repeat(50000)};`).message).toContain("nested too deeply");
  expect(breachOf("loops", "export const f = () => 1;")).toBeUndefined();
});
