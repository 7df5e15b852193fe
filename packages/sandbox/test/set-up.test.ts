import fc from "fast-check";
import { expect, test } from "vitest";
import { Allowance } from "../src/index.ts";
import { faultOf, load, sandbox } from "./run.ts";

/** What `f()` returns, and the ticks that loading took. */
async function loaded(source, files = {}) {
  const allowance = new Allowance(600);
  const program = await sandbox.load({ files: { "main.ts": source, ...files } }, "main.ts", allowance);
  const { value } = await program.run((session) => session.call("f", []));
  return { value, ticks: 600 - allowance.ticks };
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
  `let k; { using r = { [Symbol.dispose]() { k = 1; } }; } export function f${body("k")}`,
  `function V() {} const p = V.prototype; p.one = 1; export function f${body("new V().one")}`,
  `class C {} function mix(K) { K.prototype.one = 1; } mix(C); export function f${body("new C().one")}`,
  `class A {} class B extends A {} Object.getPrototypeOf(B).prototype.one = 1; export function f${body("new A().one")}`,
  `function addOne(C) { C.prototype.one = 1; } addOne(Array); export function f${body("[].one")}`,
  `for (const C of [Array, Float64Array]) C.prototype.one = 1; export function f${body("[].one")}`,
  `const { prototype: P } = Array; P.one = 1; export function f${body("[].one")}`,
  `const _ = Object.assign(Math, { one: 1 }); export function f${body("Math.one")}`,
  `import { C } from "./plain.ts"; C.configure(1); export function f${body("C.k")}`,
  `import { C } from "./plain.ts"; C.prototype.one = 1; export function f${body("new C().one")}`,
  `const patch = require("./patch.ts"); export function f${body("[].one")}`,
  `let k; for (k of [1]); export function f${body("k")}`,
  `const T = []; export function init() { for (let i = 0; i < 2e5; i++) T[i % 9] = 1; } init(); export function f${body("T[0]")}`,
  `let k; f("throw"); f("loop"); k = f() ?? 1; export function f${body("k")}`,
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
  `const count = ((n) => () => Math.min(n++, 1))(0); count(); export function f${body("count()")}`,
  `if (true) { var k = 1; } export function f${body("k")}`,
  `const unused = missing(), k = 1, also = missing(); export function f${body("k")}`,
  `import "./patch.ts"; export function f${body("[].one")}`,
  `import { set, get } from "./store.ts"; set(1); export function f${body("get()")}`,
  `const table = []; export const g = (i) => i % 2; for (let i = 0; i < 1e5; i++) table[i % 9] = g(i) + 1; export function f${body("Math.sign(table[0])")}`,
  `const seen = new Map(); export function f${body("seen.set(how, 1).get(how)")}`,
];

const FILES = {
  "plain.ts": "export class C { static configure(k) { this.k = k; } }",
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
      expect([value, ticks < 300]).toEqual([1, true]);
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
])("set-up that fails is left out, and its line is kept: %j", async (source) => {
  expect((await load(source)).setUpFault).toMatchObject({ kind: "threw-while-loading", location: { line: 3 } });
});

test("a declaration that an export needs must not fail", async () => {
  expect(await faultOf(load("\nconst k = missing();\nexport const f = () => k;"))).toMatchObject({
    location: { line: 2 },
  });
});

test.each([
  "double(X[0][0] - 9);",
  "import assert from 'assert'; assert.deepEqual(X, 0);",
  "const X = [[-1]]; f();",
  "check(X);",
])("an experiment on the data that an export reads is harmless: %s", async (experiment) => {
  const answer =
    "import { double } from 'tools'; const X = [[0.5]]; const check = () => null.a; export const f = () => double(X[0][0]);";
  expect((await loaded(`${answer}\n${experiment}`)).value).toBe(1);
});

test("an experiment may import a file that throws", async () => {
  const source = `${SET_UP.at(-1)} import { h } from "./throws.ts"; f(h);`;
  expect((await loaded(source, { "throws.ts": "export const h = null.a;" })).value).toBe(1);
});

test("experiments that look like set-up share a fixed budget", async () => {
  const answer = `let calls = 0; export function f${body("Math.sign(++calls)")}`;
  const { value, ticks } = await loaded(`${answer} function run() { calls = 0; f("loop"); } run(); run(); run();`);
  expect([value, ticks < 65]).toEqual([1, true]);
});

test.each([
  (n) => `var ${"a,".repeat(n)}a; export { a };`,
  (n) => `${Array.from({ length: n }, (_, i) => `let v${i}; eval;`).join("")} export const e = eval;`,
  (n) =>
    `let v0 = []; ${Array.from({ length: n }, (_, i) => `let v${i + 1} = v${i}; v${i}.a = 1;`).join("")} export { v0 };`,
])("a file of very many top-level names is analysed, or refused for its size (%#)", async (make) => {
  const { kind } = await faultOf(load(make(15000), {}, 1000));
  expect(["none", "fuel", "too-large"]).toContain(kind);
});
