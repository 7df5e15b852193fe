import { expect, test } from "vitest";
import { runGrade } from "../../../test/run-grade.ts";
import { answer, returning, tinyCourse } from "./tiny-course.ts";

const printing = (statement, files) => tinyCourse({ [answer("first")]: returning(`(${statement}, 2 * x)`), ...files });
const checksOf = (folder) => JSON.parse(runGrade(["first", "--json"], folder).stdout).exercises[0].checks;

test("a passing run shows what was printed, in public checks and public tests alone", () => {
  const suite = (x) => `import { expect, test } from "vitest";
    import { f } from "./first";
    test("on ${x}", () => expect(f(${x})).toBe(${2 * x}));`;
  const folder = printing('console.log("x is", x)', {
    "solutions/first.ts": returning("2 * x"),
    "grader/first.public.test.ts": suite(5),
    "grader/first.test.ts": suite(6),
    "grader/first.checks.ts": `export default { title: "T", hints: [], reference: { f: (x) => 2 * x }, checks: {
      open: { public: true, points: 1, run: (s) => s.f(21) }, secret: { points: 1, run: (s) => s.f(777) } } };`,
  });
  const { status, stdout } = runGrade(["first"], folder);
  expect([status, stdout]).toEqual([0, expect.stringContaining("  call      f(21);\n  printed   x is 21\n")]);
  const checks = checksOf(folder);
  expect(checks).toHaveLength(4);
  expect(checks.flatMap(({ printed }) => printed?.output ?? [])).toEqual(["x is 21", "x is 5"]);
});

test.each([
  ["[[1, 2.5], [30]]", ["(index) │  0 │   1", "────────┼────┼────", "      0 │  1 │ 2.5", "      1 │ 30 │    "]],
  [
    '{ w: { a: 1, b: 2 }, n: 7 }, ["b"]',
    ["(index) │ b │ Values", "────────┼───┼───────", "      w │ 2 │       ", "      n │   │      7"],
  ],
  ['"plain"', ["plain"]],
])("console.table(%s)", (args, lines) => {
  expect(checksOf(printing(`console.table(${args})`))[0].printed.output.split("\n")).toEqual(lines);
});
