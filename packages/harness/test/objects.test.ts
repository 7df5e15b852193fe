import { expect, test } from "vitest";
import { Course, gradeExercise } from "../src/index.ts";
import { COURSE, writeCourse } from "./tiny-course.ts";

/** Grades answers to an exercise whose reference is `solution`, and whose one check is `run`. */
async function graderFor(solution, run, more = "", fields = "") {
  const root = writeCourse("", {
    "grader/course.ts": COURSE,
    "solutions/task.ts": solution,
    "grader/task.checks.ts": `import { defineExercise, examples } from "@vecgrade/harness";
      import * as solution from "../solutions/task.ts";
      export default defineExercise({ title: "Task", hints: [], reference: solution, ${fields}
        checks: { first: { points: 1, public: true, ${more} run: ${run} }, again: { points: 1, ${more} run: ${run} } } });`,
  });
  const course = await Course.load(root);
  return async (source = solution) => {
    const report = await gradeExercise(course, "task", { files: { "task.ts": source }, unreadable: {} });
    return { ...report.checks[0], all: report.status, problem: report.message };
  };
}

const STACK = `export class Stack {
  static made = 0;
  #items = [];
  constructor() { Stack.made++; }
  push(x) { this.#items.push(x); }
  pop() { if (this.size === 0) throw new Empty(); return this.#items.pop(); }
  get size() { return this.#items.length; }
  toArray() { return [...this.#items]; }
  *[Symbol.iterator]() { yield* this.#items; }
}
export class Empty extends Error { code = 7; }
export class Bounded extends Stack { limit = 2; }`;

const USE_STACK = `({ Stack, Bounded, Empty }) => {
  const stack = new Stack();
  for (const x of [1, 2, 2, 2]) stack.push(x);
  const bounded = new Bounded();
  bounded.limit = 5;
  let error;
  try { bounded.pop(); } catch (e) { error = [e instanceof Empty, e instanceof Error, e.code]; }
  return [[...stack], Stack.made, bounded instanceof Stack, stack instanceof Bounded, bounded.limit, error, stack.size];
}`;

test("a class is checked through its constructor, methods, getters, statics and subclasses", async () => {
  const grade = await graderFor(STACK, USE_STACK);
  expect(await grade()).toMatchObject({ all: "passed" });
  const otherWay = STACK.replaceAll("#items", "data").replace(
    "push(x); }",
    "push(x); this.self = this; return this; }",
  );
  expect(await grade(otherWay)).toMatchObject({ all: "passed" });
  for (const [from, to] of [
    ["Stack.made++", ""],
    ["new Empty()", "new Error()"],
    ["Bounded extends Stack", "Bounded"],
    ["code = 7", "code = 8"],
  ]) {
    expect((await grade(STACK.replace(from, to))).status, from).toBe("failed");
  }
});

test("an example is a script that gives the same failure when it is pasted", async () => {
  const run = "(s) => { const a = new s.Stack(); for (const x of [1, 2, 2, 2]) a.push(x); a.pop(); return a.size; }";
  const wrong = STACK.replace("#items.pop()", "#items.at(-1)");
  const { example } = await (await graderFor(STACK, run))(wrong);
  expect(example.call).toBe(
    "const stack1 = new Stack();\nstack1.push(1);\nfor (let i = 0; i < 3; i++) stack1.push(2);\nstack1.pop();\nstack1.size;",
  );
  // biome-ignore lint/security/noGlobalEval: this is what pasting does
  expect([String(eval(`${wrong.replaceAll("export ", "")}\n${example.call}`)), example.expected]).toEqual([
    example.actual,
    "3",
  ]);
});

const VALUE = `export class Value {
  grad = 0;
  constructor(public data, private inputs = []) {}
  times(other) { return new Value(this.data * other.data, [[this, other.data], [other, this.data]]); }
  backward(seed = 1) { this.grad += seed; for (const [input, slope] of this.inputs) input.backward(seed * slope); }
}`;

test("instances are passed back in, and a mistake can be a class", async () => {
  const run = "(s) => { const a = new s.Value(3); a.times(a).backward(); return a.grad; }";
  const mistake = `mistakes: { "Add, do not replace.": { Value: class extends solution.Value {
    times(other) { return { backward: () => { this.grad = other.data; } }; } } } },`;
  const grade = await graderFor(VALUE, run, "", mistake);
  expect((await grade()).all).toBe("passed");
  expect(await grade(VALUE.replace("+= seed", "= seed"))).toMatchObject({
    diagnosis: "Add, do not replace.",
    example: {
      call: "const value1 = new Value(3);\nconst result1 = value1.times(value1);\nresult1.backward();\nvalue1.grad;",
    },
  });
});

test("generators cross both ways, and an endless one is stopped like a loop", async () => {
  const solution = "export function* doubled(items) { for (const x of items) yield 2 * x; }";
  const grade = await graderFor(solution, "(s) => [...s.doubled((function* () { yield 1; yield 2; })())]", "fuel: 20,");
  expect((await grade()).all).toBe("passed");
  expect((await grade("export const doubled = (items) => [...items].map((x) => 2 * x);")).all).toBe("passed");
  expect(await grade("export function* doubled() { for (;;) yield 1; }")).toMatchObject({ kind: "fuel" });
});

const RETRY = `export async function retry(job, waitMs) {
  for (;;) try { return await job(); } catch { await new Promise((done) => setTimeout(done, waitMs)); waitMs *= 2; }
}`;

test("an async check waits on the virtual clock, with callbacks that are async too", async () => {
  const run = `examples([1000], async (s, waitMs) => {
    const [start, times] = [Date.now(), []];
    const job = async () => { times.push(Math.round((Date.now() - start) / 10)); if (times.length < 4) throw new Error("no"); return "yes"; };
    return [await s.retry(job, waitMs), times];
  })`;
  const mistake = `mistakes: { "The wait must double.": { async retry(job, ms) {
    for (;;) try { return await job(); } catch { await new Promise((done) => setTimeout(done, ms)); } } } },`;
  const grade = await graderFor(RETRY, run, "", mistake);
  expect((await grade()).all).toBe("passed");
  expect(await grade(RETRY.replace("waitMs *= 2;", ""))).toMatchObject({
    diagnosis: "The wait must double.",
    example: { call: "await retry((a function), 1000);", expected: '["yes", [0, 100, 300, 700]]' },
  });
  expect((await grade("export const retry = () => new Promise(() => {});")).kind).toBe("never-settles");
  expect(await grade("export async function retry() {\n  throw new Error('bad');\n}")).toMatchObject({
    kind: "threw",
    location: { line: 2 },
  });
});

test("timers fire when a check moves the clock, and not before", async () => {
  const solution = `export function debounce(fn, ms) {
    let timer; return (x) => { clearTimeout(timer); timer = setTimeout(fn, ms, x); }; }`;
  const run = `(s, _, lab) => { const heard = []; const f = s.debounce((x) => heard.push(x), 100);
    f(1); lab.advanceClock(99); f(2); lab.advanceClock(99); const early = [...heard]; lab.advanceClock(1); return [early, heard]; }`;
  const grade = await graderFor(solution, run);
  expect((await grade()).all).toBe("passed");
  const { example } = await grade(solution.replace("clearTimeout(timer);", ""));
  expect([example.expected, example.actual]).toEqual(["[[], [2]]", "[[1], [1, 2]]"]);
});

test("constants, enums and default exports are read", async () => {
  const solution = "export const LIMIT = 3; export enum Colour { Red, Blue } export default (x) => x + 1;";
  const grade = await graderFor(solution, "(s) => [s.LIMIT, s.Colour.Blue, s.default(1)]");
  expect((await grade()).all).toBe("passed");
  expect((await grade(solution.replace("Red, Blue", "Blue, Red"))).kind).toBe("wrong-result");
  expect((await grade(solution.replace("export const", "const"))).message).toMatch(/^Nothing named LIMIT is exported/);
});

test("a check that allows it sees a changed argument, and its own data is left as it was", async () => {
  const solution = "export function sort(list) { list.sort(); }";
  const run = "examples([[3, 1, 2]], (s, list) => { s.sort(list); return list; })";
  const grade = await graderFor(solution, run, "changesArguments: true,");
  expect((await grade()).all).toBe("passed");
  expect((await grade("export const sort = (list) => [...list].sort();")).example).toMatchObject({
    call: "sort([3, 1, 2]);",
    expected: "[1, 2, 3]",
    actual: "[3, 1, 2]",
  });
  expect((await (await graderFor(solution, run))()).problem).toMatch(/changesArguments/);
});

test("a change to an instance that is passed in is caught, and a call of its method is no change", async () => {
  const solution = "export const norm = (point, log) => { log.add(1); return Math.hypot(...point.at); };";
  const run =
    "(s) => s.norm(new (class { at = [3, 4]; move() {} })(), new (class { n = 0; add(x) { this.n += x; } })())";
  const grade = await graderFor(solution, run);
  expect([(await grade()).all, (await grade(solution.replace("point.at)", "point.at.splice(0))"))).kind]).toEqual([
    "passed",
    "changed-argument",
  ]);
});

test("an instance's getters count as its fields", async () => {
  const grade = await graderFor(
    "export const f = () => new (class { a = 1; get b() { return 2; } })();",
    "(s) => ({ ...s.f() })",
  );
  expect((await grade("export const f = () => ({ a: 1, b: 2 });")).all).toBe("passed");
});

test("a check can pass megabytes", async () => {
  const solution = "export const count = (text, rows) => [text.split(',').length, rows.length];";
  const grade = await graderFor(
    solution,
    "(s) => s.count('12345678,'.repeat(3e5), Array(2e4).fill([1, 2, 3]))",
    "fuel: 9000,",
  );
  expect((await grade()).all).toBe("passed");
});

test("a method's result cannot pose as a list", async () => {
  const grade = await graderFor(
    STACK,
    "(s) => { const a = new s.Stack(); a.push(1); return a.toArray().every((x) => x > 0); }",
  );
  expect((await grade(STACK.replace("return [...this.#items];", "return { every: () => true };"))).status).toBe(
    "failed",
  );
});

test("nothing that a check passes in leads to the host", async () => {
  const run = `(s) => s.f([new (class { method() {} })(), new URL("http://localhost"), (function* () {})(), Promise.resolve(1),
    new Error("e"), /a/, class {}], (object, key) => object[key])`;
  const walk = `export function f(values, pluck) {
    const seen = new Set([pluck, ...values]);
    for (const value of seen) {
      if (seen.size > 400) break;
      for (const key of ["constructor", "__proto__", "prototype", "method", "next", "call"]) {
        for (const get of [() => value[key], () => pluck(value, key)]) try { seen.add(get()); } catch {}
      }
    }
    return [...seen].some((value) => {
      if (value instanceof Error && value.stack?.includes("checks")) return true;
      try { return value("return typeof process.pid")() === "number"; } catch { return false; }
    });
  }`;
  const { all, example } = await (await graderFor("export const f = () => false;", run, "fuel: 2000,"))(walk);
  expect([all, example?.actual]).toEqual(["passed", undefined]);
});
