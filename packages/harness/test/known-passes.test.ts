import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Course, gradeExercise, KnownPasses } from "../src/index.ts";
import { writeCourse } from "./tiny-course.ts";

const DOUBLES = `reference: { f: (x) => 2 * x },
  checks: { a: { public: true, points: 1, fuel: 5, run: (s) => s.f(4) }, b: { points: 1, run: (s, random) => s.f(random.int(1, 99)) } }`;

/** Grades answers in turn with one store. Each report must be the one that the answer gets alone. */
async function whichAreRun(fields, answers, { most = 10, seeds = [] } = {}) {
  const course = await Course.load(writeCourse(fields));
  const passes = new KnownPasses(most);
  const results = [];
  for (const [i, answer] of answers.entries()) {
    const submission = { files: typeof answer === "string" ? { "task.ts": answer } : answer, unreadable: {} };
    const seeded = seeds[i] ? course.withSeed(seeds[i]) : course;
    let isRun = false;
    const report = await gradeExercise(seeded, "task", submission, { passes, onTrial: () => (isRun = true) });
    expect(JSON.stringify(report)).toBe(JSON.stringify(await gradeExercise(seeded, "task", submission)));
    results.push(`${isRun || report.kind === "syntax" ? "run" : "known"}, ${report.status}`);
  }
  return results;
}

test("layout, comments, quotes and types do not make an answer new, and any other change does", async () => {
  const answers = [
    'export function f(x) { console.log("hi"); return 2 * x; }',
    "// mine\r\nexport function f(x: number): number {\r\n\tconsole.log('hi')\r\n\treturn (2 * x) // twice\r\n}\r\ntype T = 1;",
    'export function f(x) { console.log("ho"); return 2 * x; }',
    'export function f(x) { console.log("hi"); return\n2 * x; }',
  ];
  expect(await whichAreRun(DOUBLES, answers)).toEqual(["run, passed", "known, passed", "run, passed", "run, failed"]);
});

test("a failure is never shared, since it names lines", async () => {
  const answers = ["export const f = (x) => x.y.z;", "\n\nexport const f = (x) => x.y.z;"];
  expect(await whichAreRun(DOUBLES, answers)).toEqual(["run, failed", "run, failed"]);
});

test.each([
  "(f + '').includes('\\n')",
  "new Error()['st' + 'ack'].includes('student:0:3:')",
  "g.lineNumber > 2",
  "((o) => (Error.captureStackTrace(o), o.stack.includes('student:0:3:')))({})",
  "((Error.prepareStackTrace = (_, [site]) => site.getLineNumber()), new Error().stack > 2)",
])("code that looks at its own layout shares its pass only with the same text: %s", async (isSpread) => {
  const answer = (gap) => `export function f(x) {${gap}const g = () => 0; return ${isSpread} ? x : 2 * x; }`;
  const results = await whichAreRun(DOUBLES, [answer(" "), answer("\n"), answer(" ")]);
  expect(results).toEqual(["run, passed", "run, failed", "known, passed"]);
});

test("an error that the answer throws does not stop sharing", async () => {
  const fields = `reference: { f() { throw new Error("no"); } },
    checks: { a: { points: 1, run(s) { try { s.f(); } catch (error) { return error.message; } } } }`;
  const answer = "export function f() { throw new Error('no'); }";
  expect(await whichAreRun(fields, [answer, `\n${answer}`])).toEqual(["run, passed", "known, passed"]);
});

test("imported files count, and other files do not", async () => {
  const files = (factor, other) => ({
    "task.ts": 'import { k } from "./k.ts"; export const f = (x) => k * x;',
    "k.ts": `export const k = ${factor};`,
    "other.ts": other,
  });
  const results = await whichAreRun(DOUBLES, [files(2, "1"), files("/* two */ 2", "2"), files(3, "1")]);
  expect(results).toEqual(["run, passed", "known, passed", "run, failed"]);
});

test("an answer that imports a file during a check is always run", async () => {
  const fields = "reference: { f: async () => 2 }, checks: { a: { points: 1, run: async (s) => await s.f() } }";
  const files = (k) => ({
    "task.ts": 'export const f = async () => (await import("./" + "k.ts")).k;',
    "k.ts": `export const k = ${k};`,
  });
  expect(await whichAreRun(fields, [files(2), files(3)])).toEqual(["run, passed", "run, failed"]);
});

test("a type check sees the types, also in a file that is never loaded", async () => {
  const fields = `reference: { f: (x) => x }, checks: {
    a: { points: 1, run: (s) => s.f(1) }, 
    b: publicCheck(1).types({ setUp: 'import { f } from "./task";', accepts: "f(1);", rejects: 'f("a");' }) }`;
  const files = (type) => ({
    "task.ts": 'import type { T } from "./t.ts"; export const f = (x: T) => x;',
    "t.ts": `export type T = ${type};`,
  });
  const inline = (type) => `export const f = (x: ${type}) => x;`;
  const course = await Course.load(writeCourse(fields, { "solutions/task.ts": inline("number") }));
  const passes = new KnownPasses(10);
  const statuses = [];
  for (const each of [
    files("number"),
    files("unknown"),
    ...["number", "unknown"].map((type) => ({ "task.ts": inline(type) })),
  ]) {
    statuses.push((await gradeExercise(course, "task", { files: each, unreadable: {} }, { passes })).status);
  }
  expect(statuses).toEqual(["passed", "partial", "passed", "partial"]);
});

test("a pass on hidden data is not shared with an answer whose hidden checks wait for one that it failed", async () => {
  const root = writeCourse(
    `reference: { f }, checks: {
      typed: publicCheck(1).types({ setUp: 'import { f } from "./task";', accepts: "f(1);", rejects: 'f("a");' }),
      counts: hiddenCheck(1).needs("typed").run((s) => s.f(text.length)) }`,
    {
      "solutions/task.ts": "export const f = (x: number) => x;",
      "exercises/task/words.txt": "a",
      "grader/hidden/task/words.txt": "abc",
    },
  );
  const checks = join(root, "grader/task.checks.ts");
  const imports = 'import text from "../exercises/task/words.txt?raw"; import { f } from "../solutions/task.ts";';
  writeFileSync(checks, imports + readFileSync(checks, "utf8"));
  const course = await Course.load(root);
  const passes = new KnownPasses(10);
  const scores = [];
  for (const type of ["number", "unknown"]) {
    const files = { "task.ts": `export const f = (x: ${type}) => x;` };
    scores.push((await gradeExercise(course, "task", { files, unreadable: {} }, { passes })).score);
  }
  expect(scores).toEqual([2, 0]);
});

test("a pass that nearly ran out of fuel counts only for the same text", async () => {
  const looping = (turns) => `export function f(x) { for (let i = 0; i < ${turns}; i++); return 2 * x; }`;
  const course = await Course.load(writeCourse(DOUBLES));
  const peaks = [];
  const onTrial = (_, { fuel }) => peaks.push(fuel.peak);
  await gradeExercise(course, "task", { files: { "task.ts": looping(50_000) }, unreadable: {} }, { onTrial });
  const answer = looping(Math.round((50_000 * 4.8) / peaks[0]));
  const results = await whichAreRun(DOUBLES, [answer, `\n${answer}`, answer]);
  expect(results).toEqual(["run, passed", "run, passed", "known, passed"]);
});

test("another seed is another exercise, and the pass that was used longest ago is forgotten", async () => {
  const [a, b, c] = ["2 * x", "x * 2", "x + x"].map((code) => `export const f = (x) => ${code};`);
  expect(await whichAreRun(DOUBLES, [a, a], { seeds: ["one", "two"] })).toEqual(["run, passed", "run, passed"]);
  const results = await whichAreRun(DOUBLES, [a, b, a, c, a, b], { most: 2 });
  expect(results.map((result) => result.startsWith("run"))).toEqual([true, true, false, true, false, true]);
});

test("whatever lies between the tokens, the report is the one that the answer gets alone", async () => {
  const tokens = "export function f ( x ) { let y = x ; y ++ ; y -- ; return y + x }".split(" ");
  const gap = fc.constantFrom(" ", " ", " ", "\n", "/* a */", "// b\n", "\t");
  const gaps = fc.array(gap, { minLength: tokens.length, maxLength: tokens.length });
  const answers = fc
    .sample(gaps, { seed: 18, numRuns: 40 })
    .map((each) => tokens.map((token, i) => token + each[i]).join(""));
  const results = new Set(await whichAreRun(DOUBLES, answers));
  expect(results).toEqual(new Set(["run, passed", "known, passed", "run, failed"]));
});
