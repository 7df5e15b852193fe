import { reportOf } from "@vecgrade/harness";
import { expect, test } from "vitest";
import { jsonReport } from "../src/json.ts";
import { terminalReport } from "../src/terminal/index.ts";

const style = { color: false, width: 60, command: "npm run grade" };
const passed = { name: "one", visibility: "public", status: "passed", score: 1, maxScore: 1 };
const exercise = (checks, more = {}) => ({
  id: "task",
  title: "A task",
  status: "partial",
  score: 1,
  maxScore: 3,
  file: "exercises/task/task.ts",
  checks,
  ...more,
});
const failed = (more) => ({ name: "two", visibility: "hidden", status: "failed", score: 0, maxScore: 2, ...more });

test("a failure shows the score, the call, expected, actual, the diagnosis and what to do next", () => {
  const example = { practice: true, call: "f([1, 2]);", expected: "3", actual: "6" };
  const check = failed({
    message: "The result is not the expected one.",
    diagnosis: "This doubles the sum, where the task asks for the sum itself.",
    example,
  });
  expect(terminalReport(reportOf("Course", [exercise([passed, check])]), style)).toMatchInlineSnapshot(`
    "task: A task  1/3 (33%)

      ✓ one  1/1
      ✗ two  0/2

    ✗ task: two
      The result is not the expected one.

      The graded input is hidden. Your code also fails on this one:
      call      f([1, 2]);
      expected  3
      actual    6

      Likely mistake: This doubles the sum, where the task asks
      for the sum itself.

    Next: edit exercises/task/task.ts, then run npm run grade task
    Stuck? Try npm run grade hint task
    "
  `);
});

test("a handout's summary cannot be read as 100%", () => {
  const text = terminalReport(
    reportOf("Course", [exercise([passed], { status: "passed", maxScore: 1, checkedElsewhere: 9 })]),
    style,
  );
  expect(text).toContain("1/1 public points. Another 9 are checked elsewhere");
  expect(text).not.toContain("100%");
});

test("a student's text cannot become an escape or a workflow command, in the terminal or in JSON", () => {
  const attack = "\x1b[2J\x9b2J\u202e\r\n::error::a\n  ::stop-commands::b ##[error]c ##vso[task.complete]";
  const example = { practice: false, call: attack, expected: "1", actual: attack, output: attack };
  const location = { file: attack, line: 1, column: 1 };
  const report = reportOf("Course", [exercise([failed({ message: attack, example, location })], { file: attack })]);
  for (const text of [terminalReport(report, style), terminalReport(report, style, false), jsonReport(report)]) {
    expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]|##(vso)?\[/u);
    expect(text).not.toMatch(/^\s*::/m);
  }
  expect(JSON.parse(jsonReport(report))).toEqual(report);
});
