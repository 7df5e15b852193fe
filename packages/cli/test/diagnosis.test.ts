import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runGrade } from "../../../test/run-grade.ts";
import { answer, tinyCourse } from "./tiny-course.ts";

const WRONG = "export function f(x: number): number {\n\tconst twice = 2 / x; // <b>\n\treturn twice;\n}\n";
const course = () => tinyCourse({ [answer("first")]: WRONG });

test("the report marks the expression, and only --reveal shows the repair", () => {
  const folder = course();
  const { stdout } = runGrade(["first"], folder);
  expect(stdout).toContain("  2 │ const twice = 2 / x; // <b>\n    │               ^^^^^\n");
  expect(stdout).not.toContain("2 * x");
  expect(runGrade(["first", "--reveal"], folder).stdout).toContain("+ const twice = 2 * x;");
});

test("the repair is the last hint", () => {
  const folder = course();
  const hints = [1, 2, 3].map(() => runGrade(["hint", "first"], folder).stdout);
  expect(hints.map((text) => text.includes("+ const twice = 2 * x;"))).toEqual([false, false, true]);
  expect(hints[1]).toContain("To see a change that repairs your code");
});

test("the trace puts values beside lines, or says why it cannot", () => {
  const folder = course();
  expect(runGrade(["trace", "first"], folder).stdout).toMatch(
    /2 │ {3}const twice = 2 \/ x; \/\/ <b> +twice = 0.0952381\n/,
  );
  expect(runGrade(["trace", "second"], folder).stdout).toContain("not started");
});

test("the page holds the marked line and the trace as text, and the annotation has the range", () => {
  const folder = course();
  const { stdout } = runGrade(["first", "--report", "html=r.html", "--report", "github=s.md"], folder);
  expect(stdout).toContain("first.ts,line=2,endLine=2,col=16,endColumn=20,");
  const page = readFileSync(join(folder, "r.html"), "utf8");
  expect(page).toContain("<mark>2 / x</mark>; // &lt;b&gt;");
  expect(page).toContain("twice = 0.0952381");
  expect(page).not.toContain("2 * x");
});
