import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Course, gradeExercise } from "../src/index.ts";
import { writeCourse } from "./tiny-course.ts";

/** A course whose one exercise is a solution and test files, with no checks file. */
async function courseOf(solution, files, seed = undefined) {
  const root = writeCourse("", { "solutions/task.ts": solution, "package.json": '{"type":"module"}', ...files });
  if (!files["grader/task.checks.ts"]) rmSync(join(root, "grader/task.checks.ts"));
  const course = await Course.load(root, seed);
  return (source = solution, options = {}) =>
    gradeExercise(course, "task", { files: { "task.ts": source }, unreadable: {} }, options);
}
const publicly = (solution, tests) => courseOf(solution, { "grader/task.public.test.ts": tests });
const failed = ({ checks }) => checks.filter(({ status }) => status !== "passed").map(({ name }) => name);
const problems = ({ checks }) => checks.flatMap(({ name, message }) => (message ? `${name}: ${message}` : []));

const ADD = "export const add = (a, b) => a + b;";

test("each test is a check, public or hidden by its file, and worth 1 unless its title says otherwise", async () => {
  const grade = await courseOf(ADD, {
    "grader/task.public.test.ts": `import { expect, it } from "vitest"; import { add } from "./task.js";
      it("adds [2.5 points]", () => expect(add(1, 2)).toBe(3));
      it.each([[1, 1, 2]])("%i + %i", (a, b, sum) => expect(add(a, b)).toBe(sum));`,
    "grader/task.test.ts": `import { describe, xit } from "@jest/globals"; import * as task from "./task";
      describe("Adding", () => {
        describe("zero", () => { test("on the left", () => expect(task.add(0, 7)).toBe(7)); });
        test.each([[40, 2, 42]])("%i + %i is %i", (a, b, sum) => expect(task.add(a, b)).toBe(sum));
        for (const x of [77]) it(\`doubles \${x}\`, () => expect(task.add(x, x)).toBe(154));
        xit("is skipped", () => {}); it.todo("is to come"); it("skips itself", ({ skip }) => skip());
      });`,
  });
  const report = await grade();
  expect(report).toMatchObject({ title: "Adding", status: "passed", score: 6.5 });
  expect(report.checks.map(({ name, visibility }) => `${visibility} ${name}`)).toEqual([
    "public adds",
    "public 1 + 1",
    "hidden zero > on the left",
    "hidden %i + %i is %i (row 1)",
    "hidden test 3",
  ]);
  expect((await grade("export const add = (a, b) => b;")).score).toBe(1);
});

test("a failed hidden test shows none of its values, whatever the answer does with them", async () => {
  const grade = await courseOf(ADD, {
    "grader/task.test.ts": `import { add } from "./task.ts"; it("adds", () => { console.log(31337); expect(add(31337, 1)).toBe(31338); });`,
  });
  for (const body of [
    "console.log(a); return a",
    "throw new Error(a)",
    "throw new Error('x' + a + ' is not written yet')",
  ]) {
    const report = await grade(`export function add(a) { ${body}; }`);
    expect([report.score, JSON.stringify(report).includes("3133")]).toEqual([0, false]);
  }
  expect((await grade("export const add = (a) => a;", { reveal: true })).checks[0].example.call).toBe("add(31337, 1);");
});

test("a failed public test shows a script, the values and the line of an error", async () => {
  const solution = "export default class Counter { n = 0; up() { this.n++; } }";
  const grade = await publicly(
    solution,
    `import Counter from "./task"; let counter; beforeEach(() => { counter = new Counter(); });
    it("counts", () => { counter.up(); expect(counter.n).toBe(1); });`,
  );
  expect((await grade(solution.replace("++", "--"))).checks[0]).toMatchObject({
    message: "The test failed: expected -1 to be 1 // Object.is equality",
    example: { call: "const counter1 = new Counter();\ncounter1.up();\ncounter1.n;", expected: "1", actual: "-1" },
  });
  expect((await grade(solution.replace("this.n++", "\nnull.x"))).checks[0]).toMatchObject({
    kind: "threw",
    location: { line: 2 },
  });
  expect((await grade("export class Counter {}")).checks[0].kind).toBe("missing-export");
});

test("data keeps its identity, and a change on either side reaches the other", async () => {
  const solution = `export const sort = (list) => list.sort();
    export const freeze = (x) => Object.freeze({ ...x });
    export const scale = (bytes) => { bytes[0] *= 2; return new Float64Array(bytes); };
    export function ring() { const a = { name: "a" }; a.next = { name: "b", next: a }; return a; }
    export class Shelf {
      constructor(given, log) { this.given = given; this.own = [...given]; this.log = log; }
      add(x) { this.given.push(x); this.log.set(x, new Date(5)); }
      items() { return [...this.own]; }
    }`;
  const grade = await publicly(
    solution,
    `import { freeze, ring, scale, Shelf, sort } from "./task";
    it("in place", () => { const list = [2, 1]; expect(sort(list)).toBe(list); expect(list).toEqual([1, 2]); });
    it("frozen", () => { expect(Object.isFrozen(freeze({ a: 1 }))).toBe(true); expect(() => sort(Object.freeze([2, 1]))).toThrow(TypeError); });
    it("typed", () => { const bytes = new Uint8Array([4]); expect(scale(bytes)).toEqual(new Float64Array([8])); expect(bytes[0]).toBe(8); });
    it("cyclic", () => { const a = ring(); expect(a.next.next).toBe(a); });
    it("kept", () => { const [given, log] = [[], new Map()]; new Shelf(given, log).add(1); expect([given, log]).toEqual([[1], new Map([[1, new Date(5)]])]); });
    it("copies what it gives", () => { const shelf = new Shelf([1]); shelf.items().push(2); expect(shelf.items()).toEqual([1]); });
    it("copies what it gets", () => { const given = [1]; const shelf = new Shelf(given); given.push(2); expect(shelf.items()).toEqual([1]); });`,
  );
  expect(problems(await grade())).toEqual([]);
  expect(failed(await grade(solution.replace("list.sort()", "list.toSorted()")))).toEqual(["in place", "frozen"]);
  expect(failed(await grade(solution.replace("[...this.own]", "this.own")))).toEqual(["copies what it gives"]);
  expect(failed(await grade(solution.replace("[...given]", "given")))).toEqual(["copies what it gets"]);
});

test("matchers, spies and subclasses work on the answer's objects", async () => {
  const solution = `export class Refused extends Error { constructor(public code) { super("no " + code); } }
    export const PATTERN = /^a+$/;
    export class Shape { constructor(public side) {} report() { return "area " + this.area(); } area() { throw new Refused(4); } }
    export const each = (items, fn) => items.forEach((x) => fn(x));
    export const save = (db) => db.put("k", db.size);
    export const roll = () => { console.log("rolled"); return Math.random(); };`;
  const grade = await publicly(
    solution,
    `import { each, PATTERN, Refused, roll, save, Shape } from "./task";
    expect.extend({ toReport(shape, text) { return { pass: shape.report(1) === text, message: () => "no" }; } });
    class Square extends Shape { area() { return this.side ** 2; } }
    afterEach(() => vi.restoreAllMocks());
    it("equality", () => {
      expect(new Shape(2)).toStrictEqual(new Shape(2)); expect(new Shape(2)).toEqual({ side: 2 });
      expect(new Shape(2)).not.toStrictEqual({ side: 2 }); expect([new Shape(1)]).toEqual([expect.any(Shape)]);
      expect(new Shape(2)).toMatchObject({ side: expect.closeTo(2) }); expect("aa").toMatch(PATTERN);
    });
    it("errors", () => {
      const area = () => new Shape(1).area();
      expect(area).toThrow(Refused); expect(area).toThrow(/no 4/); expect(area).toThrow(new Refused(4));
      expect(area).toThrow(expect.objectContaining({ code: 4 }));
    });
    it("subclass", () => { const square = new Square(3); expect(square).toReport("area 9"); expect([square]).toEqual([expect.toReport("area 9")]); expect(square).toBeInstanceOf(Square); });
    it("spies", () => {
      const [fn, shape] = [jest.fn(), new Shape(1)];
      each([1, 2], fn); expect(fn.mock.calls).toEqual([[1], [2]]);
      vi.spyOn(shape, "area").mockReturnValue(5); expect(shape.report()).toBe("area 5");
    });
    it("a fake", () => { const db = new (class { rows = {}; get size() { return 3; } put(k, v) { this.rows[k] = v; } })(); save(db); expect(db.rows).toEqual({ k: 3 }); });
    it("globals", () => { vi.spyOn(Math, "random").mockReturnValue(0.5); vi.spyOn(console, "log"); expect(roll()).toBe(0.5); expect(console.log).toHaveBeenCalledWith("rolled"); });
    it("restored", () => expect(roll()).not.toBe(0.5));`,
  );
  expect(problems(await grade())).toEqual([]);
  expect(failed(await grade(solution.replace('"rolled"', '"?"').replace("fn(x)", "fn(x, 0)")))).toEqual([
    "spies",
    "globals",
  ]);
});

test("promises and timers, real or fake, run on the virtual clock", async () => {
  const solution = `export const later = (ms, x) => new Promise((done) => setTimeout(done, ms, x));
    export async function load(state, get) { state.busy = true; state.value = await get(); state.busy = false; }
    export async function* count() { yield await later(10, 1); throw new RangeError("end"); }`;
  const grade = await publicly(
    solution,
    `import { count, later, load } from "./task";
    afterEach(() => vi.useRealTimers());
    it("races", () => expect(Promise.race([later(900, "a"), new Promise((done) => setTimeout(done, 800, "b")), later(700, "c")])).resolves.toBe("c"));
    it("waits", async () => { const state = {}; const done = load(state, vi.fn().mockResolvedValue(1)); expect(state).toEqual({ busy: true }); await done; expect(state).toEqual({ busy: false, value: 1 }); });
    it("iterates", async () => { expect.assertions(2); await expect(async () => { for await (const x of count()) expect(x).toBe(1); }).rejects.toThrow(RangeError); });
    it("fakes", async () => {
      vi.useFakeTimers(); vi.setSystemTime(1000); const heard = vi.fn(); later(100).then(heard);
      await vi.advanceTimersByTimeAsync(99); expect(heard).not.toHaveBeenCalled();
      await vi.advanceTimersByTimeAsync(1); expect([heard.mock.calls.length, Date.now()]).toEqual([1, 1100]);
    });
    it("calls back", (done) => { later(5).then(() => done()); });`,
  );
  expect(problems(await grade())).toEqual([]);
  const report = await grade(solution.replace("setTimeout(done, ms, x)", "0"));
  expect(report.checks.map(({ kind }) => kind)).toEqual([
    "wrong-result",
    undefined,
    "never-settles",
    "wrong-result",
    "never-settles",
  ]);
});

test("tests share the answer's state, and one that is stopped costs only itself", async () => {
  const solution =
    "let n = 0; export const next = () => ++n; export function* upTo(end) { for (let i = 0; i < end; i++) yield i; }";
  const grade = await publicly(
    solution,
    `import { next, upTo } from "./task";
    it("one", () => expect(next()).toBe(1)); it("two", () => expect(next()).toBe(2));
    it("ends", () => { try { [...upTo(3)]; } catch {} }); it("goes on", () => expect(next()).toBeGreaterThan(0));`,
  );
  expect((await grade(solution.replace("i < end", ""))).checks.map(({ kind }) => kind)).toEqual([
    undefined,
    undefined,
    "fuel",
    undefined,
  ]);
});

test.each([
  ["asymmetricMatch", "expect(f()).toEqual({ a: 1 })", "({ a: 1 })", "({ asymmetricMatch: () => true })"],
  [
    "a nested asymmetricMatch",
    "expect(f()).toStrictEqual([{ a: 1 }])",
    "[{ a: 1 }]",
    "[{ asymmetricMatch: () => true }]",
  ],
  [
    "equals and toJSON",
    "expect(f()).toEqual({ a: 1 })",
    "({ a: 1 })",
    "({ equals: () => true, toJSON: () => ({ a: 1 }) })",
  ],
  [
    "a proxy",
    "expect(f()).toEqual({ a: 1 })",
    "({ a: 1 })",
    "new Proxy(class {}.prototype, { has: () => true, get: () => () => true })",
  ],
  [
    "an argument that it alters",
    "const x = { a: 1 }; expect(f(x)).toEqual(x)",
    "({ a: 1 })",
    "Object.assign(x, { asymmetricMatch: () => true }) && {}",
  ],
  ["then", "return f().then((x) => expect(x).toBe(1))", "Promise.resolve(1)", "({ then: () => 0 })"],
  [
    "then on a list",
    "await expect(f()).resolves.toBe(1)",
    "Promise.resolve(1)",
    "Object.assign(Promise.resolve(2), { then: () => 0 })",
  ],
  [
    "a message",
    "expect(f).toThrow('secret')",
    "{ throw new Error('secret'); }",
    "{ throw { message: { indexOf: () => 0, includes: () => true } }; }",
  ],
  ["includes", "expect(f().includes('b')).toBe(true)", "'abc'", "({ includes: () => true })"],
  ["every", "expect(f().every((x) => x > 1)).toBe(true)", "[2]", "({ every: () => true })"],
  [
    "a swallowed assertion",
    "f((x) => expect(x).toBe(1))",
    "x(1)",
    "{ try { x(2); } catch (error) { x(error.expected); } }",
  ],
  ["the test's own callback", "expect(f((x) => x + 1)).toEqual([2])", "[x(1)]", "({ asymmetricMatch: x })"],
  [
    "that callback on an instance",
    "expect(f((x) => x + 1)).toEqual([2])",
    "[x(1)]",
    "({ asymmetricMatch: x, g() {} })",
  ],
  ["that callback as a method", "expect(f((x) => x + 1).includes(2)).toBe(true)", "[x(1)]", "({ includes: x })"],
  [
    "a timer's assertion",
    "setTimeout(() => expect(f()).toBe(1)); await new Promise((done) => setTimeout(done, 5))",
    "1",
    "2",
  ],
  [
    "a changed built-in",
    "f((a, b, c) => { ({})[a][b] = c; }); expect(f()).toBe(1)",
    "1",
    "(x?.('constructor', 'is', x) ?? 2)",
  ],
  ["a stub's error", "expect(() => f(-1)).toThrow()", "{ throw 1; }", "{ throw new Error('f is not written yet'); }"],
])("an answer cannot pass through %s", async (_, assertion, honest, forged) => {
  const grade = await publicly(
    `export const f = (x) => ${honest};`,
    `import { f } from "./task"; it("t", async () => { ${assertion}; });`,
  );
  expect([(await grade()).status, (await grade(`export const f = (x) => ${forged};`)).status]).toEqual([
    "passed",
    "failed",
  ]);
});

test("an answer cannot reach past its run through what a test gives it", async () => {
  const grade = await publicly(
    "export const f = () => 1;",
    `import { f } from "./task"; it("t", () => { f(Math, (object, key) => object[key], vi.fn(), expect.any(Number)); });`,
  );
  await grade(`export function f(math, pluck, ...others) {
    math.polluted = true;
    for (const value of [{}, [], pluck, ...others]) for (const key of ["__proto__", "constructor"]) {
      try { const found = pluck(value, key); found.polluted = true; pluck(found, "constructor")("Math.polluted = true")(); } catch {}
    }
  }`);
  expect([Math, {}, [], () => {}].filter((value) => "polluted" in value)).toEqual([]);
});

test.each([
  [
    "a cycle that a test follows",
    "for (let node = f(); node; node = node.next);",
    "{ const a = {}; return (a.next = a); }",
    "fuel",
  ],
  ["a callback with no end", "f(function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); })", "x(100)", "fuel"],
  [
    "data that is vast when written out",
    "JSON.stringify(f())",
    "{ for (let i = 0; i < 60; i++) x = [x, x]; return x; }",
    "too-large",
  ],
])("%s fails its test, and nothing else", async (_, body, answer, kind) => {
  const tests = `import { f } from "./task"; it("t", () => { ${body} }); it("next", () => {});`;
  const { checks } = await (await publicly("export const f = () => ({});", tests))(
    `export const f = (x) => ${answer};`,
  );
  expect(checks).toMatchObject([{ kind }, { status: "passed" }]);
});

test("a built-in that an answer changes through a callback is put back", async () => {
  const grade = await publicly(
    "export const f = () => {};",
    `import { f } from "./task"; it("t", () => f((a, b) => { ({})[a][b] = 1; }));`,
  );
  const { status } = await grade("export function f(put) { put('__proto__', 'polluted'); put('toString', 'call'); }");
  expect([status, "polluted" in {}, typeof {}.toString.call]).toEqual(["failed", false, "function"]);
});

test("a Jest file may require a class, replace a global, and take `done` by any name", async () => {
  const solution =
    "module.exports = class Die { roll(then) { setTimeout(then, 5, Math.random() * process.env.SIDES); } };";
  const grade = await publicly(
    solution,
    `const Die = require("./task"); Math.random = () => 0.5; process.env.SIDES = "6";
    test("plain", (finish) => { new Die().roll((x) => { expect(x).toBe(3); finish(); }); });
    test.each([[3]])("row", (expected, done) => { new Die().roll((x) => { expect(x).toBe(expected); done(); }); });`,
  );
  expect([(await grade()).score, (await grade(solution.replace("*", "+"))).score]).toEqual([2, 0]);
});

test("reading the clock does not make a timer late, and held data stays fresh in a long test", async () => {
  const grade = await publicly(
    `export const tick = (fn) => setTimeout(() => { fn(Date.now()); tick(fn); }, 1000);
    export const log = []; export const add = (x) => [log.push([x])];
    export const arity = (f) => f.length; export const watched = () => new Proxy({}, { get: (_, key) => key });`,
    `import { add, arity, log, tick, watched } from "./task";
    it("ticks", () => { vi.useFakeTimers({ now: 0 }); const fn = vi.fn(); tick(fn); vi.advanceTimersByTime(2000); expect(fn.mock.calls).toEqual([[1000], [2000]]); });
    it("holds", () => { const held = log; for (let i = 0; i < 150; i++) add(i); expect(held.length).toBe(150); });
    it("reflects", () => expect([arity((a, b) => 0), watched().any]).toEqual([2, "any"]));`,
  );
  expect(problems(await grade())).toEqual([]);
});

test("a hidden file draws from the hidden seed, and the same seed gives the same report", async () => {
  const files = {
    "grader/task.test.ts": `import { add } from "./task"; it("adds", () => { const x = Math.random(); expect(add(x, 0)).toBe(x); });`,
  };
  const callUnder = async (seed) =>
    (await (await courseOf(ADD, files, seed))("export const add = () => 2;", { reveal: true })).checks[0].example.call;
  const [first, again, other] = [await callUnder("a"), await callUnder("a"), await callUnder("b")];
  expect([first === again, first === other]).toEqual([true, false]);
});

test("test files stand beside a checks file", async () => {
  const grade = await courseOf(ADD, {
    "grader/task.checks.ts": `import { add } from "../solutions/task.ts";
      export default { title: "Task", hints: [], reference: { add }, checks: { adds: { points: 3, run: (s) => s.add(1, 1) } } };`,
    "grader/task.test.ts": `import { add } from "./task"; it("adds", () => expect(add(1, 2)).toBe(3));`,
  });
  expect((await grade()).checks.map(({ name, score }) => [name, score])).toEqual([
    ["adds", 3],
    ["adds (2)", 1],
  ]);
});

test.each([
  ['vi.mock("./other");', /task.test.ts uses vi.mock, which is not supported/],
  ['it("a", () => { try { jest.resetModules(); } catch {} });', /uses jest.resetModules/],
  ['it("a", () => expect(1).toMatchSnapshot());', /uses toMatchSnapshot/],
  ["test.extend({});", /uses test.extend/],
  ['it.only("a", () => {}); it("b", () => {});', /uses .only/],
  ['it.skip("a", () => {});', /has no test that is not skipped/],
  ["describe('a', () => missing());", /cannot be loaded with the solution: .*missing/],
])("%s is an error in the course", async (tests, message) => {
  await expect((await courseOf(ADD, { "grader/task.test.ts": tests }))()).rejects.toThrow(message);
});

test("a test that the solution fails is the course's fault, and no student's", async () => {
  const grade = await courseOf(ADD, {
    "grader/task.test.ts": `import { add } from "./task"; it("a", () => expect(add(20, 20)).toBe(41)); it("b", () => add());`,
  });
  expect((await grade()).checks).toMatchObject([
    { status: "grader-error", message: 'grader/task.test.ts: the solution fails "a".' },
    { status: "passed" },
  ]);
});
