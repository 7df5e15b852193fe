import { expect, test } from "vitest";
import { Sandbox } from "../src/index.ts";
import { call, faultOf, load, sandbox } from "./run.ts";

test("every run starts from the state just after loading", async () => {
  const program = await load("let count = 10; export const f = () => [++count, Math.random(), performance.now()];");
  const twice = () => program.run((session) => [session.call("f", []).value, session.call("f", []).value]);
  const first = await twice();
  expect(first.map(([count]) => count)).toEqual([11, 12]);
  expect(await twice()).toEqual(first);
});

test("a sandbox that is resumed from JSON gives the same results for the same fuel", async () => {
  await call("globalThis.left = 1; export const f = () => 0;");
  const resumed = await Sandbox.resume(JSON.parse(JSON.stringify(sandbox.saved())));
  const source = `import { double } from "tools";
    export const f = (g) => [typeof left, double(g()), Math.random(), structuredClone([1]), Array(2e5).fill(1).length];`;
  const runIn = async (each) =>
    (await each.load({ files: { "main.ts": source } }, "main.ts")).run((session) => [
      session.call("f", [() => 4]).value,
      session.fuel.used,
    ]);
  const result = await runIn(resumed);
  expect(result[0].slice(0, 2)).toEqual(["undefined", 8]);
  expect(result).toEqual(await runIn(sandbox));
});

test("one submission's patches do not reach the next", async () => {
  await call("Array.prototype.map = () => 'patched'; globalThis.left = 1; export const f = () => 0;");
  const { value } = await call("export const f = () => [[1].map((x) => x), typeof left];");
  expect(value).toEqual([[1], "undefined"]);
});

test.each([
  "performance.now()",
  "hooks.performance.now()",
  "Date.now()",
  "+new Date()",
  "Number(process.hrtime.bigint()) / 1e6",
  "process.hrtime()[0] * 1e3 + process.hrtime()[1] / 1e6",
  "performance.mark('m').startTime",
])("%s reads the virtual clock, which does not start at zero", async (now) => {
  const program = await load(`import * as hooks from "node:perf_hooks";
    export function f(work) { const start = ${now}; work(); return [start, (${now}) - start]; }`);
  const { value } = await program.run((session) => session.call("f", [() => session.advanceClock(250)]));
  expect(value[0]).toBeGreaterThan(1000);
  expect(value[1]).toBeCloseTo(250, 1);
});

test("waiting for the clock ends, the time zone is UTC, and structuredClone copies", async () => {
  const { value } = await call(`export function f() {
    const end = Date.now() + 20; while (Date.now() < end);
    const a = [[1]]; structuredClone(a)[0][0] = 2;
    return [new Date().getTimezoneOffset(), a];
  }`);
  expect(value).toEqual([0, [[1]]]);
});

test("a library call can be watched and altered, also through an alias taken while loading", async () => {
  const program = await load(`import { double } from "tools"; const alias = double; export const f = (x) => alias(x);`);
  const heard = [];
  const results = await program.run((session) => {
    session.intercept("double", (args, result, threw) => heard.push([args, threw]) && result + 100);
    const altered = [session.call("f", [3]).value, session.call("f", [-1]).threw];
    session.intercept("double", undefined);
    return [...altered, session.call("f", [3]).value];
  });
  expect(results).toEqual([106, true, 6]);
  expect(heard).toEqual([
    [[3], false],
    [[-1], true],
  ]);
});

test.each(["./lib/a", "./lib/a.js", "./lib/a.ts", "./lib/../lib/a"])(
  "%s imports the submission's own file",
  async (path) => {
    const program = await load(`export { f } from "${path}";`, { "lib/a.ts": "export const f = (): number => 7;" });
    expect((await program.run((session) => session.call("f", []))).value).toBe(7);
  },
);

test.each(["left-pad", "../secret.ts", "/etc/passwd", "@vecgrade/regression", "student:0", "./constructor"])(
  "importing %s is refused at its line",
  async (specifier) => {
    const fault = await faultOf(load(`\nexport * from "${specifier}";`));
    expect(fault).toEqual({ kind: "import", detail: specifier, location: { file: "main.ts", line: 2, column: 15 } });
  },
);

test("an error points at the student's own line and column, past stripped types and library frames", async () => {
  const { location } = await call(
    `import { double } from "tools";\ninterface A {\n}\nexport function f(a: number, b?: Array<string>): number { return double(a); }`,
    -1,
  );
  expect(location).toMatchObject({ file: "main.ts", line: 4 });
  expect(location.column).toBeGreaterThanOrEqual(66);
  expect((await faultOf(load("const a = 1;\nconst b = ;"))).location).toEqual({ file: "main.ts", line: 2, column: 11 });
  expect((await faultOf(call("export function f() {\n\n  for (;;) {}\n}"))).location).toMatchObject({
    file: "main.ts",
  });
});

test("a namespace that holds values works, with errors at the right line", async () => {
  const source = "namespace N {\n  export const k: number = 3;\n}\n\nexport const f = (a) =>\n  N.k * a.b.c;";
  expect((await call(source, { b: { c: 2 } })).value).toBe(6);
  expect((await call(source, {})).location.line).toBe(6);
});
