import { runInNewContext } from "node:vm";
import { reportOf } from "@vecgrade/harness";
import fc from "fast-check";
import { expect, test } from "vitest";
import { jsonReport } from "../src/json.ts";
import { firstFailure, terminalDetails, terminalVerdict } from "../src/terminal/index.ts";

const terminalReport = (report, style, ownWork = true) =>
  terminalVerdict(report, style, ownWork) + terminalDetails(report, style, { ownWork });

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

      The graded input is hidden. Your code also fails on this
      one:
      call      f([1, 2]);
      expected  3
      actual    6

      Likely mistake: This doubles the sum, where the task asks
      for the sum itself.

    Next: edit exercises/task/task.ts,
    then run npm run grade task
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

const unwritten = { practice: false, call: "g(1);", expected: "2", actual: "threw Error: g is not written yet" };
const wrong = { practice: false, call: "f(1);", expected: "2", actual: "3" };
const textOf = (...checks) => terminalReport(reportOf("Course", [exercise(checks)]), { ...style, width: 100 });

test("a function that is still a stub is the next thing to write, and no crash", () => {
  const text = textOf(
    passed,
    failed({ example: unwritten, unwritten: "g" }),
    failed({ name: "three", diagnosis: "Unrelated." }),
  );
  expect(text).toContain("→ task: write g next\n  call      g(1);\n  expected  2\n");
  expect(text).toMatch(/· two +not started/);
  expect(text).not.toMatch(/threw|Unrelated/);
});

test("a mistake in written code is shown before a stub", () => {
  expect(textOf(failed({ example: unwritten, unwritten: "g" }), failed({ name: "three", example: wrong }))).toContain(
    "✗ task: three",
  );
});

test("another check's diagnosis is given under that check's name", () => {
  const text = textOf(failed({ example: wrong }), failed({ name: "three", diagnosis: "g is off." }));
  expect(text).toContain('Another check, "three", also fails. Likely mistake there: g is off.');
});

test("where lines are few, the diagnosis comes before the example", () => {
  const report = exercise([failed({ example: wrong, diagnosis: "Off by one." })]);
  expect(firstFailure(report, style, 4).join("\n")).toMatch(/Off by one[\s\S]*call/);
});

test("a call that is broken across lines means the same when pasted", () => {
  const args = fc.array(
    fc.oneof(
      fc.array(fc.integer()),
      fc.lorem().map((words) => words.replaceAll(" ", ", ")),
    ),
  );
  const property = fc.property(args, fc.integer({ min: 20, max: 100 }), (values, width) => {
    const list = values.map((value) => (Array.isArray(value) ? `[${value.join(", ")}]` : `"${value}"`)).join(", ");
    const call = `// one, two, three, four\nconst f = (...all) => { return all; };\nf(${list});`;
    const text = firstFailure(exercise([failed({ example: { ...wrong, call } })]), { ...style, width }).join("\n");
    expect(runInNewContext(text.slice(text.indexOf("//"), text.indexOf("  expected  2")))).toEqual(values);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a handout's report fits in 80 columns", () => {
  const example = { ...wrong, call: `f([${Array(40).fill("[10, -2.5]").join(", ")}]);`, actual: "word ".repeat(40) };
  const more = { id: "loss-dot-product", title: "The loss as a dot product", checkedElsewhere: 6.5, file: undefined };
  for (const status of ["partial", "not-started"]) {
    const report = reportOf("Course", [exercise([failed({ example })], { ...more, status })]);
    expect(terminalReport(report, { ...style, width: 80 })).not.toMatch(/.{81}/);
  }
});

test("tests stand under their describe, and a long name leaves its points on the screen", () => {
  const names = ["n > 0", "adding > one", `adding > ${"very ".repeat(12)}long`, "last"];
  const text = terminalReport(reportOf("Course", [exercise(names.map((name) => ({ ...passed, name })))]), style);
  expect(text.replace(/ +1\/1/g, " 1/1")).toContain(
    `  ✓ n > 0 1/1\n\n  adding\n  ✓ one 1/1\n  ✓ ${"very ".repeat(9)}1/1\n    very very very long\n\n  ✓ last 1/1`,
  );
});
