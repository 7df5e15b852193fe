import { expect, test } from "vitest";
import { Course, gradeExercise } from "../src/index.ts";
import { COURSE, writeCourse } from "./tiny-course.ts";

const FILES = {
  "grader/course.ts": COURSE.replace("library: []", 'library: ["lists"]'),
  "node_modules/lists/package.json": '{ "name": "lists", "type": "module", "exports": "./index.js" }',
  "node_modules/lists/index.js": `export const plus = (a, b) => a.map((x, i) => x + b[i]);
    export const times = (a, k) => a.map((x) => x * k);`,
  "grader/task.checks.ts": `import { defineExercise, publicCheck } from "@vecgrade/harness";
    import * as lists from "lists";
    const traced = (s, _, lab) => {
      const { shape, steps, isFromLibrary } = lab.trace(lists, s.f, [[1, 2, 4]]);
      return [shape, ...steps, isFromLibrary].join(" | ");
    };
    export default defineExercise({ title: "T", hints: [], reference: { f: () => 0 }, checks: { a: publicCheck(1).run(traced) } });`,
};

test.each([
  ["plus(times(v, 2), v.map(() => 1))", "3 | times(3, 2) → 3 | plus(3, 3) → 3 | true"],
  ["[plus(v, v)]", "1×3 | plus(3, 3) → 3 | true"],
  ["v.map((x) => 2 * x)", "3 | false"],
  ["times(v.map((x) => 2 * x), 1)", "3 | times(3, 1) → 3 | false"],
  ["plus(v, v).toReversed()", "3 | plus(3, 3) → 3 | false"],
])("the trace of `%s`", async (code, trace) => {
  const course = await Course.load(writeCourse("", FILES));
  const source = `import { plus, times } from "lists"; export const f = (v) => ${code};`;
  const { checks } = await gradeExercise(course, "task", { files: { "task.ts": source }, unreadable: {} });
  expect(checks[0].example.actual).toBe(trace);
});
