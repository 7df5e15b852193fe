import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, runGrade } from "../../../test/run-grade.ts";
import { withExerciseListed } from "../src/new-exercise.ts";
import { readIn } from "./words-course.ts";

const courseOf = (units) => `export default { title: "T", seed: "s", library: [], units: ${units} };`;

test("in an empty course with no library, what it writes passes verify", () => {
  const root = folderOf({ "grader/course.ts": courseOf("[]") });
  for (const args of [["one"], ["two", "--unit", "later"], ["three", "--unit", "first-unit"], ["four"]]) {
    expect(runGrade(["new", ...args], root)).toMatchObject({ status: 0, stderr: "" });
  }
  const { status, stdout } = runGrade(["verify"], root);
  expect(stdout.match(/(?<=✓ )\w+/g)).toEqual(["one", "three", "two", "four"]);
  expect(status).toBe(0);
});

test.each([
  [["old"], 'already has an exercise "old"'],
  [["unit"], '"unit" is the id of a unit'],
  [["../out"], "cannot be an id"],
  [["fresh", "--unit", "old"], '"old" is an exercise, not a unit'],
  [["draft"], "solutions/draft.ts already exists, so nothing was written"],
  [["fresh"], "only be added where `exercises` is written out as a list"],
])("new %j is refused, and nothing is written", (args, message) => {
  const course = courseOf('[{ id: "unit", title: "U", exercises: "old".split(" ") }]');
  const root = folderOf({ "grader/course.ts": course, "solutions/draft.ts": "// Mine." });
  expect(runGrade(["new", ...args], root)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(join(root, "grader"))).toEqual(["course.ts"]);
  expect(readdirSync(join(root, "solutions"))).toEqual(["draft.ts"]);
  expect([readIn(root, "grader/course.ts"), readIn(root, "solutions/draft.ts")]).toEqual([course, "// Mine."]);
});

test.each([
  ["[]", '["b"]'],
  ["['a']", `['a', "b"]`],
  ['[\r\n  "a",\r\n]', '[\r\n  "a",\r\n  "b",\r\n]'],
  ['[\n  "a", // First.\n]', '[\n  "a", // First.\n  "b",\n]'],
  ['["a" // First.\n]', '["a", // First.\n"b"\n]'],
])("the list %j keeps its layout, also after a byte order mark", (before, after) => {
  const course = (list) => courseOf(`[{ id: "u", title: "U", exercises: ${list} }]`);
  expect(withExerciseListed(course(before), "b", "u", false)).toBe(course(after));
  expect(withExerciseListed(`\ufeff${course(before)}`, "b", "u", false).trim()).toBe(course(after));
});
