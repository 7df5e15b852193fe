import { expect, test } from "vitest";
import { Course, gradeExercise } from "../src/index.ts";
import { COURSE, writeCourse } from "./tiny-course.ts";

const FILES = {
  "grader/course.ts": COURSE.replace("library: []", 'library: ["lists"]'),
  "node_modules/lists/package.json": '{ "name": "lists", "type": "module", "exports": "./index.js" }',
  "node_modules/lists/index.js": `export const plus = (a, b) => a.map((x, i) => x + b[i]);
    export const times = (a, k) => a.map((x) => x * k);
    export const firsts = (rows) => rows.map((row) => row.at(0));`,
  "grader/task.checks.ts": `import { defineExercise, fromCode, publicCheck } from "@vecgrade/harness";
    import * as lists from "lists";
    const twice = fromCode("function twice(x) { return 2 * x; }");
    export default defineExercise({ title: "T", hints: [], reference: { f: (v) => lists.times(v, 2), g: () => 1 }, checks: {
      traced: publicCheck(1).run((s, _, lab) => lab.trace(lists, s.f, [[1, 2, 4, 8]])),
      options: publicCheck(1).run((s) => s.g({ twice, next: fromCode("(x) => x + 1") })),
    } });`,
};

async function checksOf(code) {
  const course = await Course.load(writeCourse("", FILES));
  const source = `import { firsts, plus, times } from "lists";
    export const f = (v) => ${code}, g = ({ twice, next }) => next(twice(5));`;
  return (await gradeExercise(course, "task", { files: { "task.ts": source }, unreadable: {} })).checks;
}

test.each([
  ["plus(times(v, 2), v.map(() => 0))", true],
  ["[plus(v, v)].flat()", true],
  ["times(v, firsts([times(v, 2), v, v.map(() => 0)])[0])", true],
  ["firsts([...Array(5000).fill([2]), [3], [5], [7]])", false],
  ["v.map((x) => 2 * x)", false],
  ["times(v.map((x) => 2 * x), 1)", false],
  ["firsts(v.map((x) => times([x], 2)))", false],
  ["plus(v, v).toReversed()", false],
])("whether the library made `%s`", async (code, isFromLibrary) => {
  const [{ status, diagnosis = "" }] = await checksOf(code);
  expect(status).toBe(isFromLibrary ? "passed" : "failed");
  expect(diagnosis.startsWith("The library must do all the work")).toBe(!isFromLibrary);
});

test("a result that is made from a few stacked pieces is compared", async () => {
  const [{ example }] = await checksOf("firsts([times(v, 3), v, v.map(() => 0)])");
  expect(example.actual).toBe("[3, 1, 0]");
  const [constantFirst] = await checksOf("firsts([[2], [2], [2], v])");
  expect(constantFirst.example.actual).toBe("[2, 2, 2, 1]");
});

test("a failure draws the last steps, and a result of the wrong shape", async () => {
  const [{ example }] = await checksOf("[firsts([plus(times(plus(v, v), 1), v), v])]");
  expect(example.shapes.split("\n")).toEqual([
    "after 1 earlier step",
    "times    list of 4   number   →   list of 4",
    "         [□ □ □ □]                [□ □ □ □]",
    "plus     list of 4   list of 4   →   list of 4",
    "         [□ □ □ □]   [□ □ □ □]       [□ □ □ □]",
    "firsts   2×4       →   list of 2",
    "         □ □ □ □       [□ □]",
    "         □ □ □ □",
    "you return   1×2   in place of   list of 4",
    "             □ □                 [□ □ □ □]",
  ]);
});

test("a step that throws is drawn, and a long side is cut short", async () => {
  const [{ example, location }] = await checksOf("firsts(Array(900).fill(1))");
  expect(example.shapes).toBe("firsts   list of 900     →   an error\n         [□ □ □ □ □ …]");
  expect(location).toMatchObject({ file: "task.ts", line: 2 });
});

test("functions that are made from code run, and print as that code, even among options", async () => {
  const [, { example }] = await checksOf("v");
  expect(example.call).toBe("function twice(x) { return 2 * x; }\ng({ twice: twice, next: (x) => x + 1 });");
  expect(example.actual).toBe("11");
});
