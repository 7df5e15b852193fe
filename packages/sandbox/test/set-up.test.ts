import fc from "fast-check";
import { expect, test } from "vitest";
import { Allowance } from "../src/index.ts";
import { faultOf, load, sandbox } from "./run.ts";

/** What `f()` returns, and the ticks that loading took. */
async function loaded(source, files = {}) {
  const allowance = new Allowance(300);
  const program = await sandbox.load({ files: { "main.ts": source, ...files } }, "main.ts", allowance);
  const { value } = await program.run((session) => session.call("f", []));
  return { value, ticks: 300 - allowance.ticks };
}

/** With no argument it gives 1. Otherwise it throws, or never ends. */
const body = (result) => `(how) { if (how === "throw") throw new Error("no"); while (how); return ${result}; }`;

const STATELESS = [
  `export function f${body("1")}`,
  `const ONE = 1; function g${body("ONE")} export const f = (how) => g(how);`,
  `const DEFAULTS = { k: 1 }; const { abs } = Math; export function f${body("abs(DEFAULTS.k)")}`,
  `import { double } from "tools"; function f${body("double(0.5)")} export { f };`,
  `function f${body("1")} module.exports = { f };`,
];

const SET_UP = [
  `const table = []; for (let i = 0; i < 3; i++) table[i] = i; export function f${body("table[1]")}`,
  `const table = new Map(); table.set("k", 1); export function f${body("table.get('k')")}`,
  `let k; function init() { k = 1; } init(); export function f${body("k")}`,
  `let k; export function init() { k = 1; } init(); export function f${body("k")}`,
  `let k; const ready = (() => (k = 1))(); export function f${body("k")}`,
  `let k; [k] = [1]; export function f${body("k")}`,
  `const config = { k: 0 }; Object.assign(config, { k: 1 }); export function f${body("config.k")}`,
  `const config = { k: 0 }; const alias = config; alias.k++; export function f${body("config.k")}`,
  `const rows = [[0]]; rows.forEach((row) => row.fill(1)); export function f${body("rows[0][0]")}`,
  `const rows = [[0]]; for (const row of rows) row[0] = 1; export function f${body("rows[0][0]")}`,
  `const list = [0]; const fill = (v) => v.fill(1); fill(list); export function f${body("list[0]")}`,
  `const list = [], source = []; source.push(1); list.push(...source); export function f${body("list[0]")}`,
  `const list = [3, 1]; const sorted = list.sort(); export function f${body("list[0]")}`,
  `Array.prototype.one = () => 1; export function f${body("[].one()")}`,
  `Object.defineProperty(Math, "one", { value: 1 }); export function f${body("Math.one")}`,
  `const P = Array.prototype; P.one = 1; export function f${body("[].one")}`,
  `globalThis.all = []; all.push(1); export function f${body("all[0]")}`,
  `class A {} A.prototype.k = 1; export function f${body("new A().k")}`,
  `class A { static all = []; static add(x) { A.all.push(x); } } A.add(1); export function f${body("A.all[0]")}`,
  `function g() {} g.k = 1; export function f${body("g.k")}`,
  `enum E { A, B } export function f${body("E.B")}`,
  `const count = ((n) => () => n++)(0); count(); export function f${body("count()")}`,
  `if (true) { var k = 1; } export function f${body("k")}`,
  `const unused = missing(), k = 1, also = missing(); export function f${body("k")}`,
  `import "./patch.ts"; export function f${body("[].one")}`,
  `import { set, get } from "./store.ts"; set(1); export function f${body("get()")}`,
  `const table = []; export const g = (i) => i % 2; for (let i = 0; i < 1e5; i++) table[i % 9] = g(i) + 1; export function f${body("Math.sign(table[0])")}`,
  `const seen = new Map(); export function f${body("seen.set(how, 1).get(how)")}`,
];

const FILES = {
  "patch.ts": "Array.prototype.one = 1; for (;;);",
  "store.ts": "let value; export const set = (x) => { value = x; }; export const get = () => value;",
  "broken.ts": "export const h = ;",
};

const EXPERIMENTS = [
  'console.log(f("throw"));',
  'f("loop");',
  'const [w, b] = f("loop"); console.log(w, b);',
  'function main() { const results = []; results.push(f("loop")); } main();',
  'for (const how of ["throw"]) console.table(f(how));',
  'setTimeout(() => f("throw"));',
  'import { houses } from "../demo-support/absent.ts"; console.log(f(houses()));',
  'import { h } from "./broken.ts"; f(h);',
  'import { absent } from "./store.ts"; f(absent);',
  'import { double } from "tools"; f(double(1));',
  'import assert from "node:assert"; assert.equal(f(), 2);',
  'try { f("loop"); } catch { process.exitCode = 1; }',
  "const twice = f(); const twice = f();",
  "process.exit(f());",
];

test.each([...SET_UP, "const k = 1; export const f = () => eval('k');"])("set-up runs: %s", async (source) => {
  expect((await loaded(source, FILES)).value).toBe(1);
});

test.each(STATELESS)("experiments cost no time below %s", async (source) => {
  for (const experiment of EXPERIMENTS) {
    const { value, ticks } = await loaded(`${source}\n${experiment}`, FILES);
    expect([value, ticks < 2], experiment).toEqual([1, true]);
  }
});

test("no experiment changes what any answer returns, here or in a file that imports it", async () => {
  const experiments = fc.shuffledSubarray(EXPERIMENTS, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(
    fc.constantFrom(...SET_UP),
    experiments,
    fc.boolean(),
    async (answer, below, isImported) => {
      const source = [answer, ...below].join("\n");
      const importer = `import { f } from "./other.ts"; export { f }; ${below.join("\n")}`;
      const { value, ticks } = await loaded(isImported ? importer : source, { ...FILES, "other.ts": source });
      expect([value, ticks < 150]).toEqual([1, true]);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 80 });
});

test("an experiment on an imported function costs no time", async () => {
  const source = 'import { f as g } from "./other.ts"; export const f = () => g(); g("loop");';
  const { value, ticks } = await loaded(source, { "other.ts": `${STATELESS[2]} f("loop");` });
  expect([value, ticks < 2]).toEqual([1, true]);
});

test.each([
  "const table = [];\nconsole.log(1);\ntable[0] = missing.k;\nexport const f = () => table[0];",
  "let k;\nfunction init() {\n  k = missing();\n}\ninit();\nexport const f = () => k;\nf();",
])("a fault in set-up is reported at its line: %j", async (source) => {
  expect(await faultOf(load(source))).toMatchObject({ kind: "threw-while-loading", location: { line: 3 } });
});
