import { expect, test } from "vitest";
import { call, faultOf, load, sandbox } from "./run.ts";

const F = "export const f = () => 1;";
const resultOf = async (program) => (await (await program).run((session) => session.call("f", []))).value;

test.each([
  "const { double } = require('tools'); function f() { return double(0.5); } module.exports = { f };",
  "#!/usr/bin/env node\n'use strict'; exports.f = () => 1; if (require.main === module) throw 0;",
  "module.exports = function f() { return 1; };",
  "import tools = require('tools'); export const f = () => tools.double(0.5);",
  `try { require('node:fs'); } catch {} ${F}`,
  `// require('./broken')\nconst exports = {}; exports.a = 1; ${F}`,
  "export default function f() { return 1; }",
  "const f = () => 1; export default { f };",
  `export default { f: () => 2 }; ${F}`,
  "export const f = () => Number(!import.meta.url.endsWith(process.argv[1]) && process.argv[1] !== import.meta.filename);",
  `export const a = [new Intl.NumberFormat("en").format(1.5).trim(), Intl.DateTimeFormat().format(), (1.5).toLocaleString("en")]; ${F}`,
  "let n = 4; const timer = setInterval(() => --n === 1 && clearInterval(timer), 5); export const f = () => n;",
  `export const a = [setInterval(() => {}, 5).unref(), setImmediate(() => {}), process.nextTick(() => {})]; ${F}`,
  `import type { A } from "./none"; import { B } from "./none"; let b: B; ${F}`,
  "const module = 0, process = 1; export function f() { using a = { [Symbol.dispose]() {} }; return process + module; }",
  "const files = `data/*.csv`;\nnamespace N { export const k = 1; } /* */ export const f = () => files && N.k;",
  'const quote = /"/, text = `namespace A { @b { {`; export const f = () => Number(!quote.test(text));',
  "class A { accessor k = 1; } export const f = () => new A().k;",
  "const text = 'module.exports = require(\"./broken\")'; export const f = () => Math.sign(text.length);",
  `${"// i is in [0, n[ :(\n".repeat(300)}${F}`,
  "const same = (m) => m; class A { @same m() { return 1; } } export const f = () => new A().m();",
  "export namespace N.M { export enum E { A = 1 } } declare namespace D { const a: 1; } export const f = () => N.M.E.A;",
])("this style of answer works: %j", async (source) => {
  expect(await resultOf(load(source, { "broken.ts": "throw 0;" }))).toBe(1);
});

test.each([
  ["import { g } from './a.cjs'; export const f = g;", { "a.cjs": "const g = () => 1; module.exports = { g };" }],
  ["exports.f = require('./a').g;", { "a.ts": "export const g = () => 1;" }],
  [
    "const a = require('./a'); exports.k = 1; exports.f = () => a.g();",
    { "a.js": "const main = require('./main'); exports.g = () => main.k;" },
  ],
  ["export { f } from './lib/';", { "lib/index.ts": F }],
  ["export { f } from '.';", { "index.ts": F }],
])("%s reaches the other file", async (source, files) => {
  expect(await resultOf(load(source, files))).toBe(1);
});

const DOT = "function dot() { return 1; }";
test.each([
  `${DOT} var lib = typeof exports === "undefined" ? {} : exports; lib.dot = dot;`,
  `${DOT} var exports = module.exports = {}; exports["dot"] = dot;`,
  `${DOT} Object.assign(exports, { dot });`,
  `${DOT} Object.defineProperty(exports, "dot", { enumerable: true, get: () => dot });`,
  `${DOT} this.dot = dot;`,
  `${DOT} const api = { dot }; module.exports = api;`,
  `${DOT} const m = module; m.exports = { dot };`,
  `${DOT} function install(target) { target.dot = dot; } install(exports);`,
  `${DOT} function install() { exports.dot = dot; } install();`,
  `${DOT} for (const name of ["dot"]) exports[name] = dot;`,
  `(function (root, make) { if (typeof module === "object") module.exports = make(); else root.lib = make(); })(this, () => ({ dot: () => 1 }));`,
  `${DOT} for (const f of [dot]) exports[f.name] = f;`,
  "module.exports = new (class { dot = () => 1; })();",
  "module.exports = class { static dot() { return 1; } };",
  `${DOT} module.exports = { dot }; if (require.main === module) for (;;); console.log(exports.none());`,
  "module.exports = require('./other.js');",
])("a CommonJS helper can be imported in any way, however it reaches its exports: %s", async (helper) => {
  for (const main of [
    "import lib from './lib.js'; export const f = () => lib.dot();",
    "import { dot } from './lib.js'; export const f = () => dot();",
    "import * as lib from './lib.js'; export const f = () => lib.dot();",
    "export { dot as f } from './lib.js';",
    "const { dot } = require('./lib'); exports.f = dot;",
  ]) {
    expect(await resultOf(load(main, { "lib.js": helper, "other.js": "exports.dot = () => 1;" })), main).toBe(1);
  }
});

test("an error in a CommonJS file points at the student's line", async () => {
  expect((await call("require('tools');\nexports.f = (a) =>\n  a.b.c;", {})).location.line).toBe(3);
});

test("a SyntaxError from running code is not blamed on the file's syntax", async () => {
  expect((await faultOf(load("export const a = JSON.parse('{');"))).kind).toBe("threw-while-loading");
});

test("an enum beside a namespace grows under the sandbox's limits, not in the compiler", async () => {
  const members = Array.from({ length: 22 }, (_, i) => `a${i + 1} = a${i} + a${i}`);
  const source = `namespace N { export const k = 1; } function unused() { enum E { a0 = "12345678", ${members} } } ${F}`;
  expect(await resultOf(load(source))).toBe(1);
  expect((await faultOf(load(`namespace ${"a.".repeat(3000)}b { export const k = 1; }`))).kind).toBe("nesting");
});

test("the files that one run imports leave no trace in the next", async () => {
  const stack = "globalThis.stack = new Error().stack;";
  const main = "export const bring = (name) => import(name); export const f = () => stack;";
  async function stackAfter(earlier) {
    const program = await load(main, { "a.ts": stack, "b.ts": stack });
    const bring = (session, name) => session.settled(Promise.resolve(session.call("bring", [name])));
    await program.run((session) => bring(session, earlier));
    return program.run(async (session) => (await bring(session, "./a")) && session.call("f", []).value);
  }
  expect(await stackAfter("./a")).toContain("student:1");
  expect(await stackAfter("./b")).toBe(await stackAfter("./a"));
});

test("a failure of the grader's own while loading is not the student's fault", async () => {
  const files = {
    get "main.ts"() {
      throw new Error("The disk failed");
    },
  };
  await expect(sandbox.load({ files }, "main.ts")).rejects.toThrow("The disk failed");
});

test.each(["[1e9]", "new Date(1e9)", "{ valueOf: () => 1e9 }"])("a pretend length of %s is refused", async (length) => {
  expect((await faultOf(call(`export const f = () => ({ length: ${length} });`))).kind).toBe("too-large");
});
