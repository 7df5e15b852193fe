import { expect, test } from "vitest";
import { Allowance } from "../src/index.ts";
import { awaited, call, faultOf, load, sandbox } from "./run.ts";

const members = (count) => Array.from({ length: count }, (_, i) => `m${i}`).join();

test.each([
  ["a loop in a call", "export function f() { for (;;); }", "fuel"],
  ["a loop that catches", "export function f() { for (;;) try { for (;;); } catch {} finally { continue; } }", "fuel"],
  ["a loop while loading", "export const a = (() => { for (;;); })();", "fuel"],
  ["an async loop while loading", "export const a = await (async () => { for (;;) await 0; })();", "fuel"],
  ["a loop in a getter", "export const f = () => ({ get x() { for (;;); } });", "fuel"],
  ["a loop in an error", "export function f() { throw { get message() { for (;;); } }; }", "fuel"],
  ["a print flood", "export function f() { for (;;) console.log('x'.repeat(50)); }", "fuel"],
  ["regex backtracking", "export const f = () => /(a+)+b/.test('a'.repeat(50));", "fuel"],
  [
    "a loop around a native call",
    "const a = new Float64Array(4e6); export function f() { for (;;) a.fill(1); }",
    "fuel",
  ],
  ["one long native call", "export const f = () => Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);", "fuel"],
  ["a loop of copies", "const a = new Uint8Array(1e7); export function f() { for (;;) a.copyWithin(1); }", "fuel"],
  [
    "a loop in the extension",
    "const a = Array(1e5).fill(0); export function f() { for (;;) structuredClone(a); }",
    "fuel",
  ],
  ["a loop around the clock", "export function f() { while (Date.now() > 0); }", "fuel"],
  ["an enum with a huge name", `enum ${"E".repeat(50000)} { ${members(2500)} }`, "too-large"],
  ["an enum that grows as it is written out", `enum ${"E".repeat(200)} { ${members(30000)} }`, "too-large"],
  ["a namespace that does", `namespace ${"N".repeat(200)} { export let ${members(20000)} }`, "too-large"],
  [
    "arrows that take the parser for ever",
    `export const f = ${"(a = ".repeat(60)}1${") => 1".repeat(60)};`,
    "too-large",
  ],
  ["types nested too deeply", `let a: ${"A<".repeat(300)}B${">".repeat(300)};`, "nesting"],
  ["a very long chain", `export const f = (a) => a${".a".repeat(600)};`, "nesting"],
  ["a wait that never ends while loading", "export const a = await new Promise(() => {});", "never-settles"],
  ["recursion", "export function f() { return f() + 1; }", "stack"],
  ["recursion through a built-in", "export function f() { return [1].map(f); }", "stack"],
  ["memory growth", "export function f() { const a = []; for (;;) a.push(new Array(1e5).fill(1)); }", "memory"],
  [
    "memory growth while loading",
    "export const a = Array.from({ length: 99 }, () => new Float64Array(1e6));",
    "memory",
  ],
  ["a huge list", "export const f = () => new Array(1e9);", "too-large"],
  ["a huge string", "export const f = () => 'x'.repeat(1e7);", "too-large"],
  ["a huge pretend list", "export const f = () => ({ length: 1e9 });", "too-large"],
  [
    "a list that doubles",
    "export function f() { let a = []; for (let i = 0; i < 60; i++) a = [a, a]; return a; }",
    "too-large",
  ],
  [
    "a deep result",
    "export function f() { let a = []; for (let i = 0; i < 5000; i++) a = [a]; return a; }",
    "too-large",
  ],
  ["a cyclic result", "export function f() { const a = [1]; a.push(a); return a; }", "cyclic"],
  ["a cyclic thrown value", "export function f() { const a = {}; a.a = a; throw a; }", "cyclic"],
  ["a syntax error", "export function f( {", "syntax"],
  ["a repeated name", "let a; let a; export { a };", "syntax"],
  ["very deep nesting", `export const f = () => ${"(".repeat(50000)}1${")".repeat(50000)};`, "nesting"],
  ["deep nesting without brackets", `export const f = ${"x => ".repeat(50000)}1;`, "nesting"],
  ["a missing export", "function f() {}", "missing-export"],
  ["process.exit", "export const a = process.exit(0);", "threw-while-loading"],
])("%s is stopped, and the next submission is unharmed", async (_, source, kind) => {
  expect((await faultOf(call(source))).kind).toBe(kind);
  expect((await call("export const f = (x) => x + 1;", 1)).value).toBe(2);
});

test.each([
  ["a loop of promises", "export function f() { const go = () => Promise.resolve().then(go); go(); }", "fuel"],
  ["an async loop", "export async function f() { for (;;) await 0; }", "fuel"],
  ["a loop of timeouts", "export const f = () => void setTimeout(f);", "fuel"],
  ["a promise that never settles", "export const f = () => new Promise(() => {});", "never-settles"],
  [
    "memory growth in a promise",
    "export async function f() { await 0; const a = []; for (;;) a.push(new Float64Array(1e6)); }",
    "memory",
  ],
  [
    "an interval that is waited for in vain",
    "export const f = () => new Promise(() => setInterval(() => {}));",
    "never-settles",
  ],
])("%s is stopped while a check waits", async (_, source, kind) => {
  expect((await faultOf(awaited(source))).kind).toBe(kind);
  expect(await awaited("export const f = async () => 2;")).toBe(2);
});

test("a huge error is cut short", async () => {
  const { value } = await call("export function f() { throw new Error('x'.repeat(1e7)); }");
  expect(value.message).toBe("x".repeat(1000));
});

test("the same call spends the same fuel, whatever ran before it", async () => {
  const program = await load("export function f(n) { const a = []; for (let i = 0; i < n; i++) a.push([i]); }");
  const fuelFor = (n) => program.run((session) => session.call("f", [n]) && session.fuel.peak);
  const first = await fuelFor(50000);
  await fuelFor(300000);
  expect(first).toBeGreaterThan(4);
  expect(await fuelFor(50000)).toBe(first);
});

test.each([
  ["the interpreter", "for (let i = 0; ; i++);"],
  ["the later of two loops", "while (big);"],
  ["a loop that prints", "for (;;) console.log(1);"],
  ["a built-in", "for (;;) big.fill(1);"],
  ["one call of a built-in", "Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);"],
])("code that runs out of fuel in %s is told the limit and the line", async (_, code) => {
  const program = await load(
    `const big = new Float64Array(4e5);\nexport function f() {\n  big.at(0); for (let k = 0; k < 3; k++);\n  ${code}\n}`,
  );
  expect(await faultOf(program.run((session) => session.call("f", []), 10))).toMatchObject({
    detail: "3 million steps for one call",
    location: { file: "main.ts", line: 4 },
  });
});

test("a call spends the same fuel after a stop, a trap or a growth of the memory", async () => {
  const program = await load(`export const f = (n) => [...Array(n).keys()].map(String).sort().join().length;
    export const spin = () => { for (const all = []; ; ) all.push({}); };
    export const trap = () => Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);`);
  const fuelFor = (n) => program.run((session) => session.call("f", [n]) && session.fuel.used);
  const first = await fuelFor(500);
  await faultOf(program.run((session) => session.call("trap", []), 5));
  const afterTrap = await fuelFor(500);
  await faultOf(program.run((session) => session.call("spin", []), 2));
  const afterStop = await fuelFor(500);
  await fuelFor(5000);
  const afterGrowth = await fuelFor(500);
  await fuelFor(200000);
  expect([afterTrap, afterStop, afterGrowth, await fuelFor(500)]).toEqual([first, first, first, first]);
});

test("recursion through a check's function has a fixed depth", async () => {
  const source = "export const f = (through, n) => n && 1 + through(f, n - 1);";
  const through = (f, n) => f(through, n);
  expect([(await call(source, through, 99)).value, (await faultOf(call(source, through, 100))).kind]).toEqual([
    99,
    "stack",
  ]);
});

test("runs share an allowance, and a quick call still works when it is spent", async () => {
  const program = await load("export function f(n) { for (let i = 0; i < n; i++); return 1; }");
  const allowance = new Allowance(20);
  const run = (n) => faultOf(program.run((session) => session.call("f", [n]), 15, allowance));
  expect(await run(2.2e5)).toMatchObject({ kind: "none" });
  expect(await run(2.2e5)).toMatchObject({ kind: "fuel", detail: "6 million steps for one exercise" });
  expect(await run(100)).toMatchObject({ kind: "none" });
});

test("only the first prints of a call are heard, and printing anything is harmless", async () => {
  const program = await load(`export function f() {
    const a = []; a.push(a); console.log(a);
    for (let i = 0; i < 1e5; i++) console.log("step", i);
    return "done";
  }`);
  const heard = [];
  const { value } = await program.run((session) => session.call("f", [], (values) => heard.push(values)));
  expect(value).toBe("done");
  expect(heard).toHaveLength(20);
  expect(heard.slice(0, 2)).toEqual([["(too large to show)"], ["step", 0]]);
});

test("many calls to the host do not use up the memory", async () => {
  const program = await load("export function f(next) { for (let i = 0; i < 80000; i++) next(); return 1; }");
  expect((await program.run((session) => session.call("f", [() => 0]), 5000)).value).toBe(1);
});

test("a long top level runs to its end, and leaves the state of one run", async () => {
  const source = "globalThis.turns ??= 0; for (let i = 0; i < 5e5; i++) turns++; export const f = () => turns;";
  expect((await call(source)).value).toBe(5e5);
});

test.each([
  [0, "64"],
  [2 ** 20, "104"],
])("with %i characters of data, running out of memory names a limit of %s MB", async (length, limit) => {
  const files = { "main.ts": "export function f() { const a = []; for (;;) a.push(new ArrayBuffer(2 ** 24)); }" };
  const program = await sandbox.load({ files, data: { "data.txt": "a".repeat(length) } }, "main.ts");
  expect(await faultOf(program.run((session) => session.call("f", []), 5000))).toMatchObject({
    kind: "memory",
    detail: limit,
  });
});
