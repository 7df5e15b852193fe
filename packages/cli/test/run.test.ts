import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, runGrade } from "../../../test/run-grade.ts";
import { answer, RIGHT, returning, STUB, tinyCourse } from "./tiny-course.ts";

const DEMO = `
  import { f as earlier } from "../first/first.ts";
  import { f } from "./second.ts";
  export default ({ say, confirm }) => {
    say("Doubling.");
    confirm("Twice 21 is 42.", f(21).toFixed() === "42" && earlier(21) === 42);
  };`;

const courseWith = (second, first = RIGHT) =>
  tinyCourse({ "exercises/second/demo.ts": DEMO, [answer("first")]: first, [answer("second")]: second });
const run = (folder, ...args) => runGrade(["run", "second", ...args], folder);

test("the demo runs in real Node, with the student's output in its place", () => {
  const { status, stdout } = run(courseWith(returning("(console.log(process.versions.v8), 2 * x)")));
  expect([status, stdout]).toEqual([0, `Doubling.\n\n${process.versions.v8}\n✓ Twice 21 is 42.\n\n`]);
});

test("the words after the id reach the demo", () => {
  const folder = tinyCourse({ "exercises/second/demo.ts": "export default ({ say, args }) => say(args.join('|'));" });
  expect(run(folder, "my houses.csv", "price").stdout).toBe("my houses.csv|price\n\n");
});

const THROUGH_LIBRARY =
  'import { half } from "halves";\n\ntype Gone = 1;\nexport const f = (x: number) =>\n  half(-x);';

test.each([
  ["an unwritten function", [STUB], /^The demo needs f, which is not written yet.\n {2}at \S+second.ts:2:9\n.*README/],
  ["an unwritten earlier exercise", [RIGHT, STUB], /builds on first, so finish that first/],
  [
    "an error in the library",
    [THROUGH_LIBRARY],
    /threw RangeError: negative\n {2}at exercises\/second\/second.ts:5:3\n/,
  ],
  ["an error while loading", [`${RIGHT}null.x;`], /threw TypeError.*\n {2}at \S+second.ts:2:/],
  ["a late error", [`${RIGHT}setTimeout(() => null.x);`], /threw TypeError.*\n {2}at \S+second.ts:2:/],
  ["endless recursion", [returning("f(x) + 1")], /Maximum call stack.*\n {2}at \S+second.ts:1:/],
  ["a thrown string", ['export function f() { throw "oops"; }'], /'oops' was thrown/],
  ["a syntax error", ["\nexport const f = (;"], /cannot be run: .*\n {2}at \S+second.ts:2:19\n/],
  ["a missing export", ["export const g = 1;"], /second.ts does not export f/],
  ["an empty file", [""], /second.ts does not export f/],
  ["a result of the wrong kind", [returning("undefined")], /could not go on with what your code gave it/],
  ["a wrong result", [returning(1)], /not every result is as it should be.\nNext: .* grade second/],
])("%s gets a message and no stack", (_, files, message) => {
  const { status, stderr } = run(courseWith(...files));
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/node:|\.mjs/);
  expect(status).toBe(1);
});

test("errors find their line in a folder whose name needs escaping", () => {
  const course = courseWith(STUB);
  const moved = join(folderOf({}), "my (é) 100% #1");
  renameSync(course, moved);
  const { stderr } = run(moved);
  renameSync(moved, course);
  expect(stderr).toContain("at exercises/second/second.ts:2:9");
});

test("a missing answer points to reset, and a missing demo is the course's fault", () => {
  const folder = courseWith(RIGHT);
  rmSync(join(folder, answer("first")));
  expect(run(folder).stderr).toContain("grade reset first");
  expect(runGrade(["run", "third"], folder)).toMatchObject({ status: 2, stderr: expect.stringContaining("no demo") });
});

test("it runs the file that the grader would, however that was saved", () => {
  const folder = courseWith(STUB, `\ufeff${RIGHT.replace("\n", "\r\n")}`);
  writeFileSync(join(folder, "exercises/second/Second (1).ts.txt"), RIGHT);
  expect([runGrade(["first", "second"], folder).status, run(folder).status]).toEqual([0, 0]);
});

test("built-ins that the grader accepts work on any supported Node", () => {
  const modern = `
    export function f(x: number) {
      const [group] = Object.values(Object.groupBy([x, x], () => "all"));
      return Math.sumPrecise(group.values().take(2)) * new Set([1]).union(new Set([1])).size;
    }`;
  const folder = courseWith(modern);
  expect([runGrade(["second"], folder).status, run(folder).status]).toEqual([0, 0]);
});

test("a submission is refused, wherever the option is put", () => {
  const folder = courseWith(RIGHT);
  for (const result of [run(folder, "--submission", "."), runGrade(["--submission", ".", "run", "second"], folder)]) {
    expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("--submission") });
  }
});

test("a demo that waits for ever does not pass", () => {
  const folder = tinyCourse({ "exercises/second/demo.ts": "export default () => new Promise(() => {});" });
  expect(runGrade(["run", "second"], folder)).toMatchObject({ status: 1, stderr: "" });
});
