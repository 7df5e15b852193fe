import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Course, selectExercises } from "../src/index.ts";
import { COURSE, writeCourse } from "./tiny-course.ts";

const SOUND = "reference: { f: () => 1 }, checks: { one: { points: 1, run: (s) => s.f() } }";
const loading = async (...course) => (await Course.load(writeCourse(...course))).exercise("task");

test.each([
  ['reference: {}, checks: { "a b": { points: "1", run() {} } }', 'grader/task.checks.ts: checks["a b"].points:'],
  ["reference: {}, checks: { a: { points: 1, run() {}, pubic: true } }", 'checks.a: Unrecognized key: "pubic"'],
  [
    'reference: {}, checks: { a: { points: 1, run() {}, needs: "b" } }',
    'checks.a.needs: no earlier check is named "b"',
  ],
  [
    'reference: {}, checks: { a: { points: 1, run() {} }, b: { public: true, points: 1, run() {}, needs: "a" } }',
    "a public check cannot need the hidden",
  ],
  ["reference: {}, checks: { a: { points: 0, run() {} } }", "checks: at least one check must be worth points"],
  [`${SOUND}, mistakes: { Oops: { g() {} } }`, "mistakes.Oops.g: the reference has no such function"],
  ["reference: {{", "grader/task.checks.ts:2:"],
])("a fault in a checks file is named: %s", async (fields, message) => {
  await expect(loading(fields)).rejects.toThrow(message);
});

test.each([
  [COURSE.replace('seed: "secret",', ""), "grader/course.ts: seed:"],
  [COURSE.replace('["task"]', '["task", "task"]'), 'the id "task" is used twice'],
  [COURSE.replace('["task"]', '["../task"]'), "units[0].exercises[0]: use lower-case words"],
])("a fault in the course file is named", async (course, message) => {
  await expect(loading(SOUND, { "grader/course.ts": course })).rejects.toThrow(message);
});

test("an unknown id suggests the nearest, and a unit stands for its exercises", async () => {
  const course = await Course.load(join(writeCourse(SOUND), "grader"));
  expect(selectExercises(course, ["unit", "task"])).toEqual(["task"]);
  expect(() => selectExercises(course, ["tsak"])).toThrow('Did you mean "task"?');
});

test("the fingerprint follows what a checks file imports and the seed, but not comments", async () => {
  const checks =
    'import { f } from "./f.ts"; export default { title: "T", hints: [], reference: { f }, checks: { a: { points: 1, run: (s) => s.f() } } };';
  const root = writeCourse("", { "grader/task.checks.ts": checks });
  const fingerprint = async (f, seed) => {
    writeFileSync(join(root, "grader/f.ts"), f);
    await new Promise((resolve) => setTimeout(resolve, 20));
    return (await Course.load(root, seed)).fingerprint("task");
  };
  const first = await fingerprint("export const f = () => 1;");
  expect(await fingerprint("export const f = () => 2;")).not.toBe(first);
  expect(await fingerprint("// one\nexport const f = () => 1;")).toBe(first);
  expect(await fingerprint("export const f = () => 1;", "another")).not.toBe(first);
});
