import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withFindings } from "../src/diagnosis/inquiry.ts";
import { Course, gradeExercise, investigate } from "../src/index.ts";
import { reportSchema } from "../src/report/schema.ts";
import { writeCourse } from "./tiny-course.ts";

/** Gives a function from an answer to its report with findings. An error of the engine's own is not swallowed. */
async function diagnoserOf(fields, seed = undefined) {
  const course = await Course.load(writeCourse(fields), seed);
  return async (source, options = {}, others = {}) => {
    const submission = { files: { "task.ts": source, ...others }, unreadable: {} };
    return withFindings(course, await gradeExercise(course, "task", submission, options), submission, options);
  };
}

const exerciseOf = (reference, inputs, more = "") => `reference: { f: ${reference} }, ${more}
  checks: { table: { public: true, points: 1, run: examples(${inputs}, (s, args) => s.f(...args)) } }`;

const LISTS = "[[[3.5, 1.25, 8]], [[2, 7.75]], [[10, 9, 4.5, 6, 0.25]]]";
const MEAN = exerciseOf("(v) => v.reduce((s, x) => s + x) / v.length", LISTS);
const SQUARES = exerciseOf("(v) => v.reduce((s, x) => s + x * x, 0)", LISTS);
const MIDDLE = exerciseOf("(v) => (v[0] + v[1]) / 2", LISTS);
const MATRICES = "[[[[1, 2, 3], [4, 5, 7]]], [[[9, 8], [6, 3], [1, 4]]]]";
const DOUBLED = exerciseOf("(A) => A.map((row) => row.map((x) => 2 * x))", MATRICES);

const LATER = `reference: { f: async (v) => v.reduce((s, x) => s + x) },
  checks: { sum: { public: true, points: 1, run: async (s) => await s.f([3.5, 1.25, 8]) } }`;

const MEAN_OF = "const mean = (v) => v.reduce((s, x) => s + x) / v.length;";

const kindsOf = ({ clues = [] }) => clues.map(({ source, kind }) => `${source}: ${kind}`);
const meanWith = (test) => `export function f(v: number[]): number {
  let sum: number = 0;
  for (let i = 0; ${test}; i++) sum += v[i] as number;
  return sum / v.length;
}`;

test.each(["\n", "\r\n"])("a loop that runs too far gets its bad value, its bound and its repair", async (end) => {
  const report = await (await diagnoserOf(MEAN))(meanWith("i <= v.length").replaceAll("\n", end));
  expect(report.checks[0]).toMatchObject({
    diagnosis:
      "`v[i]` is undefined when i = 3, because `v` has only the indices 0 to 2. Look at the bound of the loop, on line 3. One small change there makes this check pass.",
    diagnosedBy: "engine",
    location: { file: "task.ts", line: 3, column: 19, endLine: 3, endColumn: 32 },
    functionStart: { file: "task.ts", line: 1, column: 8 },
    excerpt: [
      { line: 3, before: "  for (let i = 0; ", marked: "i <= v.length", after: "; i++) sum += v[i] as number;" },
    ],
    edit: [{ line: 3, after: "  for (let i = 0; i < v.length; i++) sum += v[i] as number;" }],
  });
  expect(reportSchema.shape.exercises.element.parse(report)).toEqual(report);
});

test.each([
  ["caret", SQUARES, "export const f = (v) => v.reduce((s, x) => s + x ^ 2, 0);", "s + x ** 2"],
  ["grouping", MIDDLE, "export const f = (v) => v[0] + v[1] / 2;", "(v[0] + v[1]) / 2"],
  ["grouping", MIDDLE, "export const f = (v) => 0.5 * v[0] + v[1];", "0.5 * (v[0] + v[1])"],
  ["reduce-start", SQUARES, "export const f = (v) => v.reduce((s, x) => s + x * x);", "x * x, 0)"],
  ["for-in", SQUARES, "export function f(v) { let s = 0; for (const x in v) s += x * x; return s; }", "x of v"],
  [
    "no-first-value",
    SQUARES,
    "export function f(v) { let s: number; for (const x of v) s += x * x; return s; }",
    "s: number = 0;",
  ],
  [
    "early-return",
    SQUARES,
    "export function f(v) { let s = 0; for (const x of v) { s += x * x; return s; } }",
    "} return s;",
  ],
  [
    "kept-between-calls",
    SQUARES,
    "let s = 0;\nexport function f(v) { for (const x of v) s += x * x; return s; }",
    "{ let s = 0;",
  ],
  [
    "no-first-value",
    SQUARES,
    "class T { s!: number; add(x) { this.s += x * x; } }\nexport function f(v) { const t = new T(); for (const x of v) t.add(x); return t.s; }",
    "s: number = 0;",
  ],
  [
    "not-a-length",
    SQUARES,
    "export function f(v) { let s = 0; for (let i = 0; i < v.size; i++) s += v[i] ** 2; return s; }",
    "i < v.length",
  ],
  [
    "negative-index",
    SQUARES,
    "export function f(v) { const s = [0]; for (const x of v) s.push(s.at(-1) + x * x); return s[-1]; }",
    "return s.at(-1)",
  ],
  [
    "slice-by-length",
    DOUBLED,
    "export const f = (A, n = A[0].length) => A.map((_, i) => A.flat().slice(i * n, n).map((x) => 2 * x));",
    "slice(i * n, i * n + n)",
  ],
  ["not-a-type", MEAN, `${MEAN_OF} export const f = (v) => (typeof v[0] === "Number" ? mean(v) : 0);`, '"number"'],
  ["not-a-type", MEAN, `${MEAN_OF} export const f = (v) => (typeof v !== "array" ? 0 : mean(v));`, "!Array.isArray(v)"],
  ["uncalled", SQUARES, "export const f = (v) => [v.reduce((s, x) => s + x * x, 0)].pop;", ".pop()"],
  [
    "unbeaten-start",
    exerciseOf("(v) => Math.max(...v)", "[[[3, 9]], [[-3, -1, -4]]]"),
    "export function f(v) { let m = 0; for (const x of v) if (x > m) m = x; return m; }",
    "m = -Infinity",
  ],
  [
    "unbeaten-start",
    exerciseOf("(v) => v.indexOf(Math.max(...v))", "[[[3, 9]], [[-3, -1, -4]]]"),
    "export function f(v) { let m = 0, at = 0; v.forEach((x, i) => { if (x > m) [m, at] = [x, i]; }); return at; }",
    "m = -Infinity",
  ],
  [
    "missing-await",
    LATER,
    "export async function f(v) { let s = 0; for (const x of v) s += Promise.resolve(x); return s; }",
    "s += await Promise",
  ],
  [
    "async-for-each",
    LATER,
    "export async function f(v) { let s = 0; v.forEach(async (x) => { s += await x; }); return s; }",
    "for (const x of v) {",
  ],
  [
    "wrong-counter",
    `totalFuel: 20, ${DOUBLED}`,
    "export function f(A) { const B = A.map(() => []); for (let i = 0; i < A.length; i++) for (let j = 0; i < A[0].length; j++) B[i][j] = 2 * A[i][j]; return B; }",
    "j < A[0].length",
  ],
  ["missing-return", DOUBLED, "export const f = (A) => A.map((r) => { r.map((x) => 2 * x); });", "return r.map"],
  [
    "shared-rows",
    DOUBLED,
    "export function f(A) { const B = Array(A.length).fill([]); A.forEach((r, i) => r.forEach((x, j) => { B[i][j] = 2 * x; })); return B; }",
    "Array.from(",
  ],
])("the pitfall %s is named", async (kind, exercise, source, after) => {
  const [check] = (await (await diagnoserOf(exercise))(source)).checks;
  expect(kindsOf(check)).toContain(`repair: ${kind}`);
  expect(check.edit[0].after).toContain(after);
});

test.each([
  ["-m", "The result has the right size, but the wrong sign."],
  ["m * v.length", "The result is `v.length` times too large."],
  ["m / 4", "The result is 4 times too small."],
  ["m + 3", "The result is too large by 3."],
  ["m * m", "The result is the square of the expected value."],
  [
    "v.slice(0, -1).reduce((s, x) => s + x) / (v.length - 1)",
    "The code behaves as if the last entry of `v` were not there.",
  ],
  ["Math.sign(m)", "The result is `1` for every input that was tried."],
  ["m + Math.sin(m)", undefined],
])("the result %s has the relation: %s", async (result, sentence) => {
  const source = `export function f(v) { const m = v.reduce((s, x) => s + x) / v.length; return ${result}; }`;
  const [check] = (await (await diagnoserOf(MEAN))(source)).checks;
  expect(check.clues?.find(({ source }) => source === "relation")?.sentence).toBe(sentence);
});

test.each([
  ["A.map((row) => row * 2)", "row * 2", "list-as-number"],
  ["A.map((row) => row.map((x, j) => 2 * A[j][0] + x * x))", "A[j]", "out-of-range"],
  ["A.map((row) => row.map((x) => x.toFixed(2) + x + 1))", "x.toFixed(2) + x", "text-as-number"],
  ["A.map((row) => row.map((x, j) => (x * x) / j))", "(x * x) / j", "division-by-zero"],
  [
    "{ const B = [...A]; for (const r of B) for (const j of r.keys()) r[j] *= 2; return B; }",
    "r[j] *= 2",
    "changed-argument",
  ],
])("in %s, the first bad value is %s", async (body, marked, kind) => {
  const [check] = (await (await diagnoserOf(DOUBLED))(`export const f = (A) => ${body};`)).checks;
  expect([kindsOf(check)[0], check.excerpt[0].marked]).toEqual([`bad-value: ${kind}`, marked]);
});

test.each([
  ["while (i < n) s += square(v[i]);", "i < n"],
  ["for (let k = 0; k < n; ) s += square(v[k]);", "k < n"],
  ["while (i > n) s++; for (;;) s += square(1);", undefined],
  ["const next = () => i++; while (i < n) next(); for (;;) s += square(1);", undefined],
  ["while (i < n) { s += square(2); if (s > 9) break; } for (;;) s += square(1);", undefined],
  ["try { while (i < n) v.x.y; } catch {} for (;;) s += square(1);", undefined],
  ["const w = [...v]; while (w > []) w.pop(); for (;;) s += square(1);", undefined],
])("in `%s`, the condition that never changes is %s", async (loop, marked) => {
  const source = `const square = (x) => x * x;\nexport function f(v) { let s = 0, i = 0; const n = v.length; ${loop} return s; }`;
  const [check] = (await (await diagnoserOf(`totalFuel: 20, ${SQUARES}`))(source)).checks;
  expect(check.clues?.find(({ kind }) => kind === "endless-loop")?.sentence).toBe(
    marked && `Nothing in this loop changes \`${marked}\`, so it never ends.`,
  );
  if (marked) expect(check.location.line).toBe(2);
});

test("a bad value in a function that passes its own checks is traced to the call", async () => {
  const diagnose = await diagnoserOf(`reference: { third: (v) => v[2], f: (v) => Math.sin(v[2]) }, checks: {
    third: { public: true, points: 1, run: (s) => s.third([1, 2, 4]) },
    f: { public: true, points: 1, run: (s) => s.f([3, 5, 7]) } }`);
  const { checks } = await diagnose("export const third = (v) => v[2];\nexport const f = () => third([]);");
  expect(checks[1].diagnosis).toMatch(/^In third, `v\[2\]` is undefined.* look first at what it is given\./);
  expect([checks[1].location.line, checks[1].excerpt[0].marked]).toEqual([2, "third([])"]);
});

test("rows that are wrapped once too often are not told to become one flat list", async () => {
  const [check] = (await (await diagnoserOf(DOUBLED))("export const f = (A) => A.map((r) => [r.map((x) => 2 * x)]);"))
    .checks;
  expect(check.diagnosis).toMatch(/one list too many/);
});

test("repairs that disagree on the line give no place", async () => {
  const source =
    "export function f(v) {\n  const sum = v.reduce((s, x) => s - x, 0);\n  let m = 0;\n  m += sum / v.length;\n  return m;\n}";
  const [check] = (await (await diagnoserOf(MEAN))(source)).checks;
  expect([kindsOf(check), check.location, check.functionStart.line]).toEqual([["relation: negated"], undefined, 1]);
});

test("a declared mistake keeps its sentence, and gains the line", async () => {
  const mistakes = 'mistakes: { "Divide by the length.": { f: (v) => v.reduce((s, x) => s + x) } },';
  const [check] = (await (await diagnoserOf(mistakes + MEAN))("export const f = (v) =>\n  v.reduce((s, x) => s + x);"))
    .checks;
  expect([check.diagnosis, check.diagnosedBy, check.location.line]).toEqual(["Divide by the length.", undefined, 2]);
});

test("a mistake declared for one export is not blamed for a fault in another", async () => {
  const diagnose = await diagnoserOf(`reference: { twice: (x) => 2 * x, f: (x) => 2 * x + 1 },
    mistakes: { "f triples.": { f: (x) => 3 * x + 1 } },
    checks: {
      twice: { public: true, points: 1, run: examples([1.5, 4, 7], (s, x) => s.twice(x)) },
      f: { public: true, points: 1, run: examples([1.5, 4, 7], (s, x) => s.f(x)) },
    }`);
  const { checks } = await diagnose("export const twice = (x) => 3 * x;\nexport const f = (x) => twice(x) + 1;");
  expect(checks[1]).toMatchObject({ diagnosedBy: "engine", location: { line: 1 } });
});

test("an error of the student's own is marked as a whole", async () => {
  const source = 'export function f(v) {\n  throw new Error("Got " + v.length + v[0].toFixed(1));\n}';
  const [check] = (await (await diagnoserOf(MEAN))(source)).checks;
  expect(check.excerpt[0].marked).toBe(source.split("\n")[1].trim());
});

test("a fault is found in a helper file, and in a constant at the top level", async () => {
  const helper = { "lib/sum.js": "const START = 1;\nexports.sum = (v) => v.reduce((s, x) => s + x, START);" };
  const source = 'import { sum } from "./lib/sum.js";\nexport const f = (v) => sum(v) / v.length;';
  const [check] = (await (await diagnoserOf(MEAN))(source, {}, helper)).checks;
  expect(check.edit).toEqual([{ file: "lib/sum.js", line: 1, before: "const START = 1;", after: "const START = 0;" }]);
});

test("an endless loop is repaired and traced", async () => {
  const source =
    "export function f(v) {\n  let s = 0;\n  for (let i = 0; i < v.length; i--) s += v[i] ?? 0;\n  return s / v.length;\n}";
  const { checks, trace } = await (await diagnoserOf(`totalFuel: 20, ${MEAN}`))(source);
  expect([checks[0].kind, kindsOf(checks[0]), trace.stopped]).toEqual(["fuel", ["repair: loop-step"], true]);
});

test("the trace has each variable's shape and values beside its line", async () => {
  const { trace } = await (await diagnoserOf(MEAN))(meanWith("i < 2"));
  expect(
    trace.lines.map(({ variables }) => variables.map(({ name, shape, values }) => [name, shape, ...values].join("|"))),
  ).toEqual([["v|3|[3.5, 1.25, 8]"], ["sum||0"], ["i||0|1", "sum||3.5|4.75"], ["return||1.58333"], []]);
});

test("nothing comes from a hidden input, or depends on the seed", async () => {
  const fields = `reference: { f: (a, b) => a - b }, checks: {
    drawn: { points: 1, run: (s, random) => s.f(random.int(100, 999), random.int(100, 999)) },
    fixed: { points: 1, run: (s) => s.f(31337, 4242) } }`;
  const source = "export const f = (a, b) => a + b;";
  const [one, two] = [
    await (await diagnoserOf(fields, "one"))(source),
    await (await diagnoserOf(fields, "two"))(source),
  ];
  expect(one).toEqual(two);
  expect(one.checks.map(({ location }) => location?.line)).toEqual([1, undefined]);
  expect(JSON.stringify(one)).not.toMatch(/31337|4242/);
});

test("with repairHint off, only staff get the edit", async () => {
  const diagnose = await diagnoserOf(`repairHint: false, ${MEAN}`);
  const editWith = async (options) => (await diagnose(meanWith("i <= v.length"), options)).checks[0].edit?.length;
  expect([await editWith({}), await editWith({ reveal: true }), await editWith({ edits: true })]).toEqual([
    undefined,
    1,
    1,
  ]);
});

test("an error in the search is reported, and changes nothing else", async () => {
  const course = await Course.load(writeCourse(MEAN));
  const source =
    'export function f(v) { const r = globalThis["__vecgradeRecorder"]; if (r) r.log = () => 7; return v[0]; }';
  const submission = { files: { "task.ts": source }, unreadable: {} };
  const report = await gradeExercise(course, "task", submission);
  expect(await investigate(course, report, submission)).toEqual({ ...report, diagnosisError: expect.any(String) });
});

test("a public test of a class gets its bad value, repair and trace, and a hidden test nothing", async () => {
  const stack = (top) => `export class Stack {
    items = [];
    push(x) { this.items.push(x); }
    twiceTop() { return 2 * this.items[${top}]; }
  }`;
  const tests = (x) => `import { Stack } from "./task";
    test("starts", () => { const s = new Stack(); s.push(99); expect(s.items).toEqual([99]); });
    test("doubles ${x > 99 ? "any" : "one"}", () => { const s = new Stack(); s.push(1); s.push(${x}); expect(s.twiceTop()).toBe(${2 * x}); });
    test("alone", () => { const s = new Stack(); s.push(8); expect(s.twiceTop()).toBe(16); });`;
  const root = writeCourse("", {
    "solutions/task.ts": stack("this.items.length - 1"),
    "grader/task.public.test.ts": tests(3.5),
    "grader/task.test.ts": tests(31337).replace(/"(starts|alone)"/g, '"$1 too"'),
  });
  rmSync(join(root, "grader/task.checks.ts"));
  const course = await Course.load(root);
  const submission = { files: { "task.ts": stack("this.items.length") }, unreadable: {} };
  const report = await withFindings(course, await gradeExercise(course, "task", submission), submission, {});
  const [shown, hidden] = ["doubles one", "doubles any"].map((name) =>
    report.checks.find((check) => check.name === name),
  );
  expect([kindsOf(shown), shown.location.line]).toEqual([["bad-value: out-of-range", "repair: index"], 4]);
  expect(JSON.stringify(report.trace)).toMatch(/^(?!.*99).*\[1, 3\.5\]/);
  expect([hidden.status, hidden.location, hidden.clues]).toEqual(["failed", undefined, undefined]);
  expect(JSON.stringify(report)).not.toContain("31337");
});

test("a fault is found past many statements that have no bearing on it", async () => {
  const sums = Array.from({ length: 4 }, (_, i) => `  const s${i} = v[0] * ${i + 2} + v[1] / ${i + 3} - v[0] * v[1];`);
  const source = `export function f(v) {\n${sums.join("\n")}\n  return v.reduce((s, x) => s + x);\n}`;
  const [check] = (await (await diagnoserOf(MEAN))(source)).checks;
  expect(check.edit?.[0]).toMatchObject({ line: 6, after: "  return v.reduce((s, x) => s + x) / v.length;" });
});
