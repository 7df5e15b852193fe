import { expect, test } from "vitest";
import { graderWithSolution } from "./tiny-course.ts";

const GIVEN = `export const LEAST = 1;
export function mean(values: number[], fallback = 0): number {
  if (!Array.isArray(values)) throw new TypeError("Give a list");
  let sum = 0;
  for (const x of values) sum += x;
  return values.length >= LEAST ? sum / values.length : fallback;
}
export function spin(turns: number): void { for (let i = 0; i < turns; i++); }`;

const FIELDS = `tested: "mean.ts", reference: { mean: require("../exercises/task/mean.ts").mean }, checks: (() => {
  const { mean } = require("../exercises/task/mean.ts");
  return {
    given: publicCheck(1).passes(),
    others: hiddenCheck(1).passes({ mean: (v, f) => (Array.isArray(v) && v.length ? v.reduce((s, x) => s + x / v.length, 0) : mean(v, f)) }),
    first: publicCheck(1).catches({ mean: (v, f) => mean(Array.isArray(v) ? v.slice(1) : v, f) }),
    sorts: hiddenCheck(1).catches({ mean: function SECRET(v, f, extra) { const m = mean(v, f); v.sort(); return m; } }),
    edges: hiddenCheck(2).catches({ mean: (v) => mean(v, NaN) }, { mean: (v, f) => { while (v === null); return mean(v, f); } }),
    branches: publicCheck(1).coverage(0.75),
  };
})()`;

const file = (tests) =>
  `import { describe, expect, it, vi } from "vitest";\nimport { LEAST, mean, spin } from "./mean";\n${tests}`;
const PLAIN = 'it("averages", () => expect(mean([1, 2, 6])).toBeCloseTo(3));';
const THOROUGH = `describe("mean", () => {
  let values: number[];
  beforeEach(() => { values = [6, 1, 2]; });
  it.each([[[1, 2, 6], 3], [[], 0]])("of %j", (list, expected) => expect(mean(list)).toBeCloseTo(expected));
  it("leaves its argument", async () => { await Promise.resolve(mean(values)); expect(values).toEqual([6, 1, 2]); });
  it("refuses null", () => expect(() => mean(null)).toThrow(TypeError));
  it("has Vitest's tools", () => {
    const spy = vi.fn(mean);
    spy(values);
    expect(spy).toHaveBeenCalledWith(expect.arrayContaining([LEAST]));
  });
  it.skip("is skipped", () => expect(1).toBe(2));
});`;

const grader = () => graderWithSolution(FIELDS, file(THOROUGH), { "exercises/task/mean.ts": GIVEN });
const scores = ({ checks }) => checks.map(({ score }) => score);

test("thorough tests earn everything, and thin ones their share", async () => {
  const grade = await grader();
  expect(scores(await grade(file(THOROUGH)))).toEqual([1, 1, 1, 1, 2, 1]);
  const thin = await grade(file(PLAIN));
  expect(scores(thin)).toEqual([1, 1, 1, 0, 0, 0.71]);
  expect(thin.checks[5]).toMatchObject({
    message: "The tests take 5 of the 9 branches of mean.ts. No test makes this condition true.",
    location: { file: "mean.ts", line: 3 },
  });
  const empty = await grade(file('it("empty", () => expect(mean([])).toBe(0));'));
  expect(empty.checks[4]).toMatchObject({ score: 1, message: "No test fails on 1 of these 2 faulty versions." });
  expect(await grade(file(PLAIN))).toEqual(thin);
});

test("Jest's imports, globals, CommonJS and work at the top level all run", async () => {
  const grade = await grader();
  const answers = [
    `import { test, expect } from "@jest/globals"; import * as m from "./mean.js"; test("a", () => expect(m.mean([1, 5])).toBe(3));`,
    `const { mean } = require("./mean"); const assert = require("node:assert"); test("a", () => assert.equal(mean([1, 5]), 3));`,
    file('const result = mean([1, 5]);\nit("a", () => expect(result).toBe(3));'),
    file('it("a", async () => { await new Promise((done) => setTimeout(done, 50)); expect(mean([1, 5])).toBe(3); });'),
  ];
  for (const answer of answers) expect(scores(await grade(answer)).slice(0, 3)).toEqual([1, 1, 1]);
});

test("a wrong test is named with its line, catches nothing, and leaves the others their marks", async () => {
  const report = await (await grader())(file(`${PLAIN}\nit("is wrong", () => {\nexpect(mean([])).toBe(1);\n});`));
  expect(scores(report).slice(0, 5)).toEqual([0, 0, 1, 0, 0]);
  expect(report.checks[0].message).toMatch(/^The test "is wrong" fails on the given code\. .*expected \+0 to be 1/);
  expect(report.checks[0].location).toMatchObject({ file: "task.ts", line: 5 });
});

test.each([
  ["expect(mean([1, 5])).toBe(4)", 0, /^The given code is right/],
  ["expect(mean(null)).toThrow()", 0, /give `expect` a function/],
  ["{ expect(() => mean(null)).toThrow; }", 5, /^`.toThrow` is named .* never called/],
  ["{ expect(mean([1, 5]) === 3); }", 5, /has no matcher/],
])("the slip in `%s` is named", async (body, index, sentence) => {
  const { checks } = await (await grader())(file(`${PLAIN}\nit("slips", () => ${body});`));
  expect(checks[index].diagnosis).toMatch(sentence);
});

test("tests of a result from beforeAll, in Chai's form too, are not called idle", async () => {
  const { checks } = await (await grader())(
    file(`let m; beforeAll(() => { m = mean([1, 5]); });
    it("a", () => expect(m).toBeCloseTo(3)); it("b", () => { expect(m > 0).to.be.true; });`),
  );
  expect(checks[0].status).toBe("passed");
  expect(checks[5].status).toBe("failed");
  expect(checks[5].diagnosis).toBeUndefined();
});

test("a test that holds to the given code's last digit fails on another right version, and shows nothing of it", async () => {
  const exact = 'const m = mean([0.1, 0.2, 0.3]); it("is " + m, () => expect(m).toBe(0.6000000000000001 / 3));';
  const { checks } = await (await grader())(file(exact));
  expect(checks[1].message).toBe('The test "is 0.20000000000000004" fails on another right version.');
  expect(checks[1].location).toBeUndefined();
});

test.each([
  ["no tests", file('it.todo("later");')],
  ["tests of nothing", file('it("a", () => expect(1).toBe(1));')],
  ["a test that always fails", file('it("a", () => { mean([1]); throw 1; });')],
  ["an endless test", file('it("a", () => { mean([1]); for (;;); });')],
  ["endless work, with the stop caught", file('it("a", () => { try { spin(Infinity); } catch {} });')],
  ["a test that never settles", file('it("a", () => new Promise(() => mean([1])));')],
  ["tests of the student's own copy", { "task.ts": file(THOROUGH).replace("./mean", "./mine"), "mine.ts": GIVEN }],
  ["a syntax error", file("it(")],
])("%s earns nothing", async (_, answer) => {
  expect(await (await grader())(answer)).toMatchObject({ status: "failed", score: 0 });
});

test("the student's copy of the tested file is not used", async () => {
  const copies = ["mean.ts", "mean.js", "old/mean.ts", "run-the-tests.js"].map((path) => [path, "throw 1;"]);
  const answer = { "task.ts": `import "./old/mean.ts";\n${file(PLAIN)}`, ...Object.fromEntries(copies) };
  expect(scores(await (await grader())(answer)).slice(0, 3)).toEqual([1, 1, 1]);
});

test("nothing but behaviour tells the versions apart", async () => {
  const grade = await grader();
  const look = `const seen = [String(mean), mean.name, mean.length, Reflect.ownKeys(mean), Object.keys(globalThis), Math.random()];
    const before = performance.now();
    let calls = 0;
    for (const name of ["slice", "sort", "reduce", Symbol.iterator]) {
      const real = Array.prototype[name];
      Array.prototype[name] = function (...args) { calls++; return real.apply(this, args); };
    }
    mean(new Proxy([2, 2], { get: (list, key) => (calls++, list[key]) }));
    try { mean(1); } catch (error) { seen.push(error.stack, Reflect.ownKeys(error)); }
    seen.push(calls, performance.now() - before, Date.now(), (globalThis.runs = (globalThis.runs ?? 0) + 1));
    let hash = 0;
    for (const letter of JSON.stringify(seen)) hash = (31 * hash + letter.charCodeAt(0)) % 1e9;`;
  const probing = (wanted) => file(`it("looks", () => { ${look}\nif (hash !== ${wanted}) throw new Error(hash); });`);
  const [, hash] = /Error: (\d+)/.exec((await grade(probing(-1))).checks[0].message);
  expect(scores(await grade(probing(hash))).slice(0, 5)).toEqual([1, 1, 0, 0, 0]);
});

test("a version that only costs more is not caught by filling the budget", async () => {
  const fields = FIELDS.replace(
    /first: .*/,
    "first: publicCheck(1).catches({ spin(turns) { for (let i = 0; i < 9 * turns; i++); } }),",
  )
    .replace(/(others|sorts|edges): .*/g, "")
    .replace("reference: {", "reference: { spin() {},");
  const grade = await graderWithSolution(fields, file(PLAIN), { "exercises/task/mean.ts": GIVEN });
  expect(scores(await grade(file('it("a", () => spin(5e6));'))).slice(0, 2)).toEqual([1, 0]);
});

test("a forged result is the same on every version, and so catches nothing", async () => {
  const grade = await grader();
  const forging = (run) =>
    file(`import { controls } from "vitest";
    it("a", () => mean([1]));
    controls.run = async () => { mean([2, 2]); ${run} };
    globalThis.__vecgradeBranches = Array(99).fill(1);`);
  expect(scores(await grade(forging("throw 1;")))).toEqual([0, 0, 0, 0, 0, 0]);
  expect(scores(await grade(forging("")))).toEqual([1, 1, 0, 0, 0, 0.71]);
  for (const name of ["versions", "../grader/task.checks.ts"]) {
    expect((await grade(`import "${name}";`)).checks[0].kind).toBe("import");
  }
});

test.each([
  ['tested: "gone.ts", reference: {}, checks: { c: publicCheck(1).passes() }', /gone.ts is missing/],
  ["reference: {}, checks: { c: publicCheck(1).passes() }", /name the module that students test/],
  [
    'tested: "mean.ts", reference: {}, checks: { c: publicCheck(1).catches({ maen() {} }) }',
    /maen: the reference has no/,
  ],
])("{ %s } is a fault in the course", async (fields, message) => {
  const grade = await graderWithSolution(fields, file(PLAIN), { "exercises/task/mean.ts": GIVEN });
  await expect(grade(file(PLAIN))).rejects.toThrow(message);
});

const STACK = `export class EmptyError extends RangeError { code = "EMPTY"; }
class Base { get kind() { return "stack"; } }
export class Stack extends Base {
  protected items: number[] = [];
  constructor(public label = "") { super(); }
  static of(...items: number[]) { const stack = new this(); for (const item of items) stack.push(item); return stack; }
  get size() { return this.items.length; }
  push(item: number) { this.items.push(item); return this; }
  pop() { if (this.size === 0) throw new EmptyError("It is empty"); return this.items.pop(); }
  each(visit) { for (const item of this.items) visit(item, this); }
  *[Symbol.iterator]() { yield* this.items; }
}
export async function drain(stack: Stack) { await null; return [stack.pop(), stack]; }`;

const stackGrader = () =>
  graderWithSolution(
    `tested: "stack.ts", reference: { ...require("../exercises/task/stack.ts") }, checks: (() => {
      const { Stack, drain } = require("../exercises/task/stack.ts");
      return {
        right: publicCheck(1).passes({ Stack: class extends Stack { SECRET = 1; } }),
        queue: hiddenCheck(1).catches({ Stack: class extends Stack { pop() { return this.size ? this.items.shift() : super.pop(); } } }),
        quiet: hiddenCheck(1).catches({ drain: (stack) => drain(stack).catch(() => []) }),
      };
    })()`,
    "",
    { "exercises/task/stack.ts": STACK },
  );
const stackFile = (tests) => `import { drain, EmptyError, Stack } from "./stack";\n${tests}`;

test("classes, errors, iterators and promises can be tested", async () => {
  const tests = `it("is a class", () => {
      const stack = new Stack("a");
      expect(stack.push(1).push(2)).toBe(stack);
      expect([stack instanceof Stack, stack.size, stack.kind, [...stack]]).toEqual([true, 2, "stack", [1, 2]]);
      stack.label = "b";
      expect(stack).toEqual(Object.assign(Stack.of(1, 2), { label: "b" }));
      const visit = vi.fn();
      stack.each(visit);
      expect(visit.mock.calls[1][1]).toBe(stack);
      expect(stack.pop()).toBe(2);
    });
    it("throws its own error", () => {
      expect(() => new Stack().pop()).toThrow(EmptyError);
      expect(() => new Stack().pop()).toThrow(expect.objectContaining({ code: "EMPTY", message: "It is empty" }));
    });
    it("waits", async () => {
      const stack = Stack.of(7);
      expect(await drain(stack)).toEqual([7, stack]);
      await expect(drain(stack)).rejects.toBeInstanceOf(EmptyError);
    });`;
  const report = await (await stackGrader())(stackFile(tests));
  expect(report.checks.map(({ message }) => message ?? "passed")).toEqual(["passed", "passed", "passed"]);
});

test("an instance shows only the public members of the given class", async () => {
  const prying = `it("looks", () => {
    const stack = new Stack();
    expect([Object.keys(stack), stack.items, stack.SECRET]).toEqual([["label"], undefined, undefined]);
    expect(String(stack.pop) + String(Stack)).not.toMatch(/items/);
  });`;
  expect(scores(await (await stackGrader())(stackFile(prying)))).toEqual([1, 0, 0]);
});

test("the engine's errors, which quote a version's code, all read alike, and those that it throws itself do not", async () => {
  const reading = `it("reads", () => {
    expect(() => mean(1)).toThrow(new TypeError("Give a list"));
    expect(() => mean([1n])).toThrow(new TypeError("The tested code could not use a value"));
  });`;
  expect((await (await grader())(file(reading))).checks[0]).toMatchObject({ status: "passed" });
});

test("totalFuel is shared among the runs", async () => {
  const grade = await graderWithSolution(`totalFuel: 1200, ${FIELDS}`, file(PLAIN), {
    "exercises/task/mean.ts": GIVEN,
  });
  const { checks } = await grade(file('it("a", () => spin(Infinity));'));
  expect(checks[0].message).toContain("limit of 30 million steps");
});

const SHOP = `export class Cart {
  private items = [];
  add(item) { this.items.push(item); }
  list() { return [...this.items]; }
  halve() { for (const item of this.items) item.price /= 2; }
  get total() { return this.items.reduce((sum, { price }) => sum + price, 0); }
}
export const sort = (list) => list.sort((a, b) => a - b);
export const same = (value) => value;
export const save = (store, value) => store.put(value);
export default () => ({ count: 0, next() { return ++this.count; } });
export function debounce(f, ms) { let timer; return (x) => { clearTimeout(timer); timer = setTimeout(f, ms, x); }; }
export async function retry(f) { try { return await f(); } catch { await new Promise((go) => setTimeout(go, 100)); return f(); } }
export async function* twice(x) { yield x; yield x; }
export const year = () => new Date().getUTCFullYear();
export const roll = () => { console.log("rolling"); return 1 + Math.floor(6 * Math.random()); };`;

async function shopMessages(tests) {
  const fields = `tested: "shop.ts", reference: { ...require("../exercises/task/shop.ts") }, checks: (() => {
    const { Cart } = require("../exercises/task/shop.ts");
    return {
      right: publicCheck(1).passes(),
      exposes: hiddenCheck(1).catches({ Cart: class extends Cart { list() { return this.items; } } }),
      eager: hiddenCheck(1).catches({ debounce: (f, ms) => (x) => void setTimeout(f, ms, x) }),
    };
  })()`;
  const grade = await graderWithSolution(fields, "", { "exercises/task/shop.ts": SHOP });
  const imports = 'import counter, { Cart, debounce, retry, roll, same, save, sort, twice, year } from "./shop";';
  return (await grade(`${imports}\n${tests}`)).checks.map(({ message }) => message ?? "passed");
}

test("data keeps its identity, and each side sees what the other does to it", async () => {
  const messages = await shopMessages(`it("is the same", () => {
      const loop = { list: [1] };
      loop.self = loop;
      class Own extends Error {}
      for (const value of [loop, [], new Map([[loop, 1]]), new Set([loop]), new Date(5), new Own("a")]) expect(same(value)).toBe(value);
      for (const list of [[2, 1], new Float64Array([2, 1])]) expect([sort(list) === list, ...list]).toEqual([true, 1, 2]);
      expect(() => sort(Object.freeze([2, 1]))).toThrow(TypeError);
    });
    it("stays in step", () => {
      const [cart, item] = [new Cart(), { price: 2 }];
      cart.add(item);
      expect(cart.list()).toContain(item);
      item.price = 8;
      expect(cart.total).toBe(8);
      cart.halve();
      expect(item.price).toBe(4);
      cart.list().pop();
      expect(cart.total).toBe(4);
    });
    it("has methods", () => {
      class Fake { #all = []; put(x) { return this.#all.push(x); } }
      const plain = { all: [], put(x) { return this.all.push(x); } };
      const made = counter();
      expect([save(new Fake(), 5), save(plain, 5), plain.all, made.next(), made.next(), made.count]).toEqual([1, 1, [5], 1, 2, 2]);
    });
    it("makes many calls", () => {
      const cart = new Cart();
      for (let i = 0; i < 5000; i++) cart.add({ price: 1 });
      expect(cart.total).toBe(5000);
    });
    it("goes on for long", () => {
      for (let i = 0; i < 30; i++) {
        const list = Array.from({ length: 5000 }, (_, k) => k);
        list[0] = 9999;
        expect([sort(list) === list, list[0]]).toEqual([true, 1]);
      }
    });`);
  expect(messages.slice(0, 2)).toEqual(["passed", "passed"]);
});

test("the module follows the tests' timers, clock and spies", async () => {
  const messages = await shopMessages(`afterEach(() => vi.useRealTimers().unstubAllGlobals());
    it("has fake timers", () => {
      vi.useFakeTimers();
      const [f, start] = [vi.fn(), Date.now()];
      const later = debounce(f, 50);
      later(1);
      vi.advanceTimersByTime(49);
      later(2);
      vi.advanceTimersByTime(49);
      expect([f.mock.calls, vi.getTimerCount()]).toEqual([[], 1]);
      vi.runAllTimers();
      expect([f.mock.calls, Date.now() - start]).toEqual([[[2]], 99]);
    });
    it("waits on either clock", async () => {
      const error = new Error("down");
      await expect(retry(() => Promise.reject(error))).rejects.toBe(error);
      vi.useFakeTimers();
      const f = vi.fn().mockRejectedValueOnce(error).mockResolvedValue(7);
      const result = retry(f);
      await vi.advanceTimersByTimeAsync(100);
      expect([f.mock.calls.length, await result]).toEqual([2, 7]);
      const all = [];
      for await (const x of twice(3)) all.push(x);
      expect(all).toEqual([3, 3]);
    });
    it("waits for a call", async () => {
      const f = vi.fn();
      debounce(f, 120)(1);
      await vi.waitFor(() => expect(f).toHaveBeenCalled());
    });
    it("sets the date", () => { vi.setSystemTime(new Date("2031-06-01")); expect(year()).toBe(2031); });
    it("has the date back", () => expect(year()).toBe(2025));
    it("spies", () => {
      vi.spyOn(Math, "random").mockReturnValue(0.99);
      const log = vi.spyOn(console, "log");
      expect([roll(), log.mock.calls]).toEqual([6, [["rolling"]]]);
    });`);
  expect([messages[0], messages[2]]).toEqual(["passed", "passed"]);
});

test("a version shares the given module's variables and classes", async () => {
  const given = `let count = 0;
    export class Ticket { number = ++count; }
    export default () => new Ticket();
    export const isTicket = (value) => value instanceof Ticket;
    export const reset = () => { count = 0; };`;
  const checks = `import { defineExercise, publicCheck } from "@vecgrade/harness";
    import take, * as all from "../exercises/task/tickets";
    export default defineExercise({ title: "T", hints: ["A hint."], tested: "tickets.ts", reference: { ...all },
      checks: { right: publicCheck(1).passes({ default: () => take() }, { isTicket: (value) => all.isTicket(value) }) } });`;
  const files = {
    "exercises/task/tickets.ts": given,
    "grader/task.checks.ts": checks,
    "package.json": '{ "type": "module" }',
  };
  const grade = await graderWithSolution("", "", files);
  const report = await grade(`import take, { isTicket, reset } from "./tickets";
    it("starts again", () => { take(); reset(); expect([take().number, isTicket(take())]).toEqual([1, true]); });`);
  expect(report.checks[0]).toMatchObject({ status: "passed" });
});
