import { expect, test } from "vitest";
import { exerciseReportSchema } from "../src/report/schema.ts";
import { graderOf } from "./tiny-course.ts";

const HALVE = `
  reference: { halve: (v) => v.map((x) => x / 2) },
  checks: {
    small: { public: true, points: 1, run: (s) => s.halve([3, 5]) },
    any: { points: 2, run: (s, random) => s.halve([random.decimal(1, 99, 3), -random.decimal(1, 99, 3)]) },
    fixed: { points: 4, needs: "small", run: (s) => s.halve([424242]) },
  },
  mistakes: { "This doubles.": { halve: (v) => v.map((x) => 2 * x) } }`;
const halve = (body) => `export function halve(v) { ${body} }`;
const byName = (report) => Object.fromEntries(report.checks.map((check) => [check.name, check]));

test("points are weighted, and a check that needs a failed one is skipped, naming it", async () => {
  const grade = await graderOf(HALVE);
  expect(await grade(halve("return Float64Array.from(v, (x) => 0.5 * x);"))).toMatchObject({
    status: "passed",
    score: 7,
  });
  expect(await grade(halve("return v.map((x) => Math.abs(x) / 2);"))).toMatchObject({ status: "partial", score: 5 });
  const report = await grade(halve("return v.map((x) => 2 * x);"));
  expect(exerciseReportSchema.parse(report)).toMatchObject({ status: "partial", score: 1, maxScore: 7 });
  expect(byName(report)).toMatchObject({
    small: {
      diagnosis: "This doubles.",
      example: { call: "halve([3, 5]);", expected: "[1.5, 2.5]", actual: "[6, 10]" },
    },
    any: { diagnosis: "This doubles.", example: { practice: true } },
    fixed: { status: "skipped", message: 'Waits for "small" to pass.' },
  });
});

test("a hidden check with fixed inputs shows nothing that the code could echo, unless revealed", async () => {
  const grade = await graderOf(HALVE);
  const echo = halve("console.log(v); if (v[0] > 999) throw new Error(String(v)); return v.map((x) => x / 2);");
  const report = await grade(echo);
  expect(byName(report).fixed).toMatchObject({ status: "failed", kind: "threw" });
  expect(JSON.stringify(report)).not.toContain("424242");
  expect(byName(await grade(echo, { reveal: true })).fixed.example).toMatchObject({
    actual: "threw Error: 424242",
    output: "[424242]",
  });
});

test("a fixed case among drawn ones is not shown to code that remembers its arguments", async () => {
  const grade = await graderOf(`
    reference: { halve: (v) => v.map((x) => x / 2) },
    checks: { a: { points: 1, cases: 3, run: (s, random) => s.halve([random.case % 2 ? random.int(1, 99) : 424242]) } },
    mistakes: { "Large numbers count too.": { halve: (v) => v.map((x) => (x > 999 ? x + 0.1 : x) / 2) } }`);
  const remembers = halve("(globalThis.all ??= []).push(v); console.log(all); return v[0] > 999 ? [v[0] / 2] : all;");
  const report = await grade(remembers);
  expect(report.checks[0].example).toMatchObject({ practice: true });
  expect(JSON.stringify(report)).not.toContain("424242");
  const { checks } = await grade(halve("return v.map((x) => (x > 999 ? x + 0.1 : x) / 2);"));
  expect([checks[0].diagnosis, checks[0].example]).toEqual(["Large numbers count too.", undefined]);
});

test("the fuel that a hidden input uses cannot be read from a public check or an example", async () => {
  const fields = `reference: { f: () => 0 }, totalFuel: 40, checks: {
    hidden: { points: 1, cases: 1, run: (s, random) => s.f(random.int(1e5, 4e5)) },
    open: { public: true, points: 1, run: (s) => s.f(-1) },
  }`;
  const source = "export function f(n) { for (let i = 0; i !== n; i++) if (i % 3e4 === 0) console.log(i); return 1; }";
  const [first, ...others] = await Promise.all(
    ["a", "b", "c"].map(async (seed) => (await graderOf(fields, seed))(source)),
  );
  expect(first.checks[1].example.output).toContain("60000");
  for (const other of others) expect(other).toEqual(first);
});

test("an endless function uses up the exercise's fuel, and a right one beside it keeps its marks", async () => {
  const endless = Array.from({ length: 6 }, (_, i) => `c${i}: { points: 1, run: (s) => s.f() }`);
  const grade = await graderOf(`reference: { f: () => 1, g: () => 1 }, totalFuel: 20,
    checks: { ${endless}, g: { points: 5, run: (s) => s.g() } }`);
  let used = 0;
  const onTrial = (_, { fuel }) => (used += fuel.used);
  const report = await grade("export function f() { for (;;); } export const g = () => 1;", { onTrial });
  expect(report.score).toBe(5);
  expect(report.checks[5].message).toContain("limit of 6 million steps for one exercise");
  expect(used).toBeLessThan(20 + 6 * 3);
});

test.each([
  ["reference: { f: () => 1 }, checks: { a: { points: 1, run: (s) => Promise.resolve(s.f()) } }", "a promise"],
  ["reference: { f: async () => { throw 0; } }, checks: { a: { points: 1, run: (s) => typeof s.f() } }", "a promise"],
  ["reference: { *f() { yield 1; } }, checks: { a: { points: 1, run: (s) => s.f() } }", "an iterator"],
  ["reference: { f: () => [new WeakMap()] }, checks: { a: { points: 1, run: (s) => s.f() } }", "no visible fields"],
  [
    "reference: { f: () => new (class { #a = 1; })() }, checks: { a: { points: 1, run: (s) => s.f() } }",
    "no visible fields",
  ],
  ["reference: { f: () => ({ g() {} }) }, checks: { a: { points: 1, run: (s) => s.f() } }", "a function"],
])("what cannot be compared is a fault in the course, and no pass: %s", async (fields, what) => {
  const report = await (await graderOf(fields))("export const f = () => ({});");
  expect(report).toMatchObject({ status: "grader-error", score: 0, message: expect.stringContaining(what) });
});

test("a check that is a generator is refused as the course loads", async () => {
  const grade = await graderOf("reference: { f: () => 1 }, checks: { a: { points: 1, *run(s) { yield s.f(); } } }");
  await expect(grade("export const f = () => 2;")).rejects.toThrow(/checks.a.run: this cannot be a generator/);
});

test.each(["(function* () {})()", "new Map()", "new WeakSet()", "new Date(0)", "/a/", "new Number(1)", "{ a: 1 }"])(
  "%s does not pass for {}",
  async (value) => {
    const grade = await graderOf("reference: { f: () => ({}) }, checks: { a: { points: 1, run: (s) => s.f() } }");
    expect((await grade(`export const f = () => (${value});`)).score).toBe(0);
    expect((await grade("export const f = () => ({ a: undefined });")).score).toBe(1);
  },
);

test("an extra field is a difference, unless the check allows it", async () => {
  const grade = await graderOf(`reference: { f: () => ({ a: 2 }) }, checks: {
    strict: { public: true, points: 1, run: (s) => s.f() }, loose: { points: 2, extraFields: true, run: (s) => s.f() } }`);
  const { score, checks } = await grade("export const f = () => ({ a: 2, junk: 9 });");
  expect([score, checks[0].message]).toEqual([2, "The result has a field .junk that the task does not ask for."]);
});

test.each([
  ["v.forEach((x, i) => { v[i] = x / 2; }); return v;", "halve changes its first argument"],
  ["v.map((x) => x / 2);", "returns nothing"],
  ["return v.map((x) => [x / 2]);", "where a flat list is expected"],
  ["return v.map((x) => (x / 2).toFixed(2));", "strings, not numbers"],
  ["return v.map((x) => Number((x / 2).toFixed(2)));", "has been rounded"],
  ["return Promise.resolve(v.map((x) => x / 2));", "returns a promise"],
  ["globalThis.all ??= []; all.push(...v.map((x) => x / 2)); return all;", "keeps its value between calls"],
  ["return v.map((x) => x / 3);", undefined],
])("a slip that any exercise allows is named only when it fits: %s", async (body, sentence) => {
  const { any } = byName(await (await graderOf(HALVE))(halve(body)));
  expect(any.status).toBe("failed");
  expect(any.diagnosis).toEqual(sentence && expect.stringContaining(sentence));
});

test("a plain true or false is not enough for a diagnosis when another check contradicts it", async () => {
  const grade = await graderOf(`
    reference: { isEven: (n) => n % 2 === 0 },
    checks: {
      negative: { public: true, points: 1, run: (s) => s.isEven(-2) },
      positive: { public: true, points: 1, run: (s) => s.isEven(2) },
    },
    mistakes: { "Negative numbers can be even.": { isEven: (n) => n > 0 && n % 2 === 0 } }`);
  const diagnosisOf = async (body) => (await grade(`export const isEven = (n) => ${body};`)).checks[0].diagnosis;
  expect(await diagnosisOf("n === 2")).toBe("Negative numbers can be even.");
  expect(await diagnosisOf("false")).toBeUndefined();
});

test("a check that catches errors cannot hide a limit, and a result cannot pose as a list", async () => {
  const grade = await graderOf(`
    reference: { fail() { throw new Error(); }, list: () => [1] },
    checks: {
      throws: { points: 1, run(s) { try { s.fail(); } catch { return "threw"; } } },
      positive: { points: 1, run: (s) => s.list().every((x) => x > 0) },
    }`);
  const report = await grade("export function fail() { fail(); } export const list = () => ({ every: () => true });");
  expect(report.checks.map(({ kind }) => kind)).toEqual(["stack", "wrong-result"]);
  expect((await grade("export const other = 1;")).checks[0].message).toContain("No function named fail is exported");
});

test("credit gives part of a check's points, and nothing for a result of another shape", async () => {
  const grade = await graderOf(`
    reference: { guess: () => 10 },
    checks: { near: { points: 3, credit: (actual, expected) => actual / expected, run: (s) => s.guess() } }`);
  const scores = ["10", "5", "NaN", "'10'"].map(
    async (value) => (await grade(`export const guess = () => ${value};`)).score,
  );
  expect(await Promise.all(scores)).toEqual([3, 1.5, 0, 0]);
});

test("an example holds the calls of returned functions, and what stand-ins need", async () => {
  const grade = await graderOf(`
    reference: { twice: (f) => (x) => f(f(x)) },
    checks: { a: { public: true, points: 1, run: (s) => s.twice(printAs("add(1)", (x) => x + 1, "const add = (a) => (b) => a + b;"))(5) } }`);
  const { example } = (await grade("export const twice = (f) => (x) => f(x);")).checks[0];
  expect(example).toMatchObject({
    call: "const add = (a) => (b) => a + b;\nconst fn1 = twice(add(1));\nfn1(5);",
    expected: "7",
    actual: "6",
  });
});

test.each([
  ["function f(a, b = 20_000) {}", 20000],
  ["const f = (a = [], b: number = 2e4, c = 0.1) => a.map((x) => (-2 / b) * x ** 2)", 20000],
  ["function f(a, b = STEPS) {} const STEPS = 7; f(500); function unused() { return 500; }", 7],
  ["function f(a, b = 9000) {} export const id = 123; export const other = () => 500;", 9000],
  ["function f(a, b = 9000) { g(); } const g = () => most; export const most = 500;", undefined],
  ["function f(a /* , b = 5 */, c = 6) {}", 6],
  ["function f(a, b = a.length) {} const a = [1];", undefined],
  ["function f(a, b) { b ??= 9; }", undefined],
  ["function f(a = RATE, b = 9000) {} const RATE = 0.1;", 9000],
  ["function f(a = D.rate, b = D.steps) {} const D = { rate: 0.1, steps: 9000 };", 9000],
  ["function f(a, b = D.steps) {} const D = { steps: 9000, ...{ steps: 1 } };", undefined],
  ["function f(a, b = D.steps) { b = D.steps / 2; } const D = { steps: 9000 };", undefined],
  ["function f(a, b = D.steps, c = D.most) { Math.min(b, c); } const D = { steps: 9000, most: 50 };", undefined],
  ["function f(a, b = 9000) { if (b % 1000 === 0) { const c = b / 60; console.log(c.toFixed(4)); } }", 9000],
  ["function f(a, b = 9000) { if (b % 1000 === 0) { console.log(b); return; } }", undefined],
  ["function f(a, b = 9000) { if (b > 1000) console.log(b); else return; }", undefined],
  ["function f(a, b = 9000) { console.log((b = 1000)); }", undefined],
  ["function f(a, b = 9000) { if (b) { var b = 1000; } }", undefined],
  ["function f([a, b = 5]) {}", undefined],
  ["function f(a, b = 9000) { Math.min(b, 2000); }", undefined],
  ["function f(a, b = 9000) { if (b === 9000) b /= 2; }", undefined],
  ["function f(a, b = STEPS) { Math.min(b, STEPS / 2); } const STEPS = 9000;", undefined],
  ["function f(a, b = 9000) { g(b); } const g = (n, most = 500) => Math.min(n, most);", undefined],
  ["function f(a, b = 9000) { b % 2 ** (2 + 2 * 2); }", undefined],
  ["function f(a, b = 9000) { b > +'500'; }", undefined],
  ["function f(a, b = 9000) { Date.now(); }", undefined],
  ["function f(a, b = 9000) { const go = (n) => n && go(n - 1); }", undefined],
])("a default is read from the signature only if nothing else could limit a loop: %s", async (source, expected) => {
  const grade = await graderOf(`
    reference: { f: (a, b = 1) => 0 },
    checks: { a: { public: true, points: 1, run: (s, _, lab) => (s.f([]), [lab.declaredDefault("f", 1)]) } }`);
  expect((await grade(`export ${source}`)).checks[0].example.actual).toBe(`[${expected}]`);
});

test("examples gives a check one case for each input, and drawn a new input in each case", async () => {
  const grade = await graderOf(`reference: { f: (x) => x }, checks: {
    listed: { public: true, points: 1, run: examples([4, 5, 6], (s, x) => s.f(x)) },
    any: { points: 1, run: drawn((random) => random.int(1e6, 1e7), (s, x) => s.f(x)) },
  }`);
  const inputs = {};
  const onTrial = (name, { cases }) => (inputs[name] = cases.map(({ expected }) => expected));
  await grade("export const f = (x) => x;", { onTrial });
  expect([inputs.listed, new Set(inputs.any).size]).toEqual([[4, 5, 6], 8]);
});

test("the marks are heard before any example is looked for, and are the final ones", async () => {
  const grade = await graderOf(`reference: { f: (x) => x }, checks: {
    any: { points: 2, partial: false, run: (s, random) => s.f(random.int(1, 99)) },
    zero: { public: true, points: 1, run: (s) => s.f(0) } }`);
  const heard = [];
  const report = await grade("export const f = (x) => -x;", { onMarked: (marks) => heard.push(marks) });
  const marksOf = ({ status, score, checks }) => [status, score, checks.map((check) => [check.status, check.score])];
  expect(heard.map(marksOf)).toEqual([marksOf(report)]);
  expect([heard[0].checks[0].example, report.checks[0].example.actual]).toEqual([
    undefined,
    expect.stringMatching(/^-/),
  ]);
});

test("a failed check says so when set-up was left out", async () => {
  const grade = await graderOf("reference: { f: () => 1 }, checks: { a: { points: 1, run: (s) => s.f() } }");
  const { checks } = await grade("let k;\nk = missing();\nexport const f = () => k;");
  expect(checks[0].message).toMatch(
    /left out, because it threw ReferenceError: missing is not defined at task.ts:2\.$/,
  );
});

test("a name in another encoding makes a file unusable, and is no syntax error", async () => {
  const grade = await graderOf("reference: { f: () => 1 }, checks: { a: { points: 1, run: (s) => s.f() } }");
  expect(await grade("// caf\ufffd\nexport const f = () => 1;")).toMatchObject({ score: 1 });
  expect(await grade("const gr\ufffde = 1; export const f = () => gr\ufffde;")).toMatchObject({
    kind: "unusable-file",
  });
});

test("a check that meets a stub names the function", async () => {
  const grade = await graderOf(
    "reference: { f: () => 1 }, checks: { a: { public: true, points: 1, run: (s) => s.f() } }",
  );
  const { checks } = await grade('export function f() { throw new Error("g is not written yet"); }');
  expect(checks[0]).toMatchObject({ unwritten: "g", message: "g is not written yet." });
});

test("a reference that throws is a grader error, and its text stays hidden", async () => {
  const grade = await graderOf(`
    reference: { f(x) { throw new Error("on " + x); } },
    checks: { a: { points: 1, run: (s) => s.f(424242) } }`);
  const report = await grade("export const f = () => 1;");
  expect(report).toMatchObject({ status: "grader-error", checks: [{ status: "grader-error" }] });
  expect(report.message).toBe('grader/task.checks.ts: the check "a" fails on the reference.');
  expect((await grade("export const f = () => 1;", { reveal: true })).message).toContain("on 424242");
});

test("a reference that fails is not run again for each student", async () => {
  const grade = await graderOf(`
    reference: { runs: function runs() { runs.count = (runs.count ?? 0) + 1; throw new Error("run " + runs.count); } },
    checks: { a: { public: true, points: 1, run: (s) => s.runs() } }`);
  await grade("export const runs = () => 1;");
  expect((await grade("export const runs = () => 2;")).message).toContain("run 1");
});

test.each([
  ['new Map([["a", 7]])', 'new Map([["a", 1]])'],
  ["new Set([7])", "new Set([1])"],
  ["new Date(7)", "new Date(1)"],
  ["{ done: true, loss: 0.0123 }", "{ done: true, loss: 0 }"],
])("a result that should be %s and is %s is blamed on neither text nor rounding", async (right, wrong) => {
  const grade = await graderOf(
    `reference: { f: () => (${right}) }, checks: { a: { public: true, points: 1, run: (s) => s.f() } }`,
  );
  const [check] = (await grade(`export const f = () => (${wrong});`)).checks;
  expect([check.kind, check.diagnosis]).toEqual(["wrong-result", undefined]);
});

test("a curve with a step that is not a finite number is left out, so the report can be read back", async () => {
  const grade = await graderOf(
    "reference: { f: () => [[0, 1]] }, checks: { a: { points: 1, run: (s) => s.f() } }, curve: (s) => s.f()",
  );
  const stored = async (point) =>
    exerciseReportSchema.parse(JSON.parse(JSON.stringify(await grade(`export const f = () => [${point}];`))));
  expect((await stored("[0, NaN]")).curve.actual).toEqual([[0, null]]);
  expect((await stored("[NaN, 1]")).curve).toBeUndefined();
});
