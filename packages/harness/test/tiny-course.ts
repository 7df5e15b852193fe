import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { Course, gradeExercise } from "../src/index.ts";

export const COURSE = `export default {
  title: "Tiny", seed: "secret", library: [], units: [{ id: "unit", title: "Unit", exercises: ["task"] }],
};`;

/** A folder holding a course whose one exercise has these fields beside a title and a hint. */
export function writeCourse(fields, files = {}) {
  const root = mkdtempSync(join(tmpdir(), "vecgrade-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const checks = `import { defineExercise, drawn, examples, hiddenCheck, printAs, publicCheck } from "@vecgrade/harness";
    export default defineExercise({ title: "Task", hints: ["A hint."], ${fields} });`;
  const all = {
    "grader/course.ts": COURSE,
    "grader/task.checks.ts": checks,
    "grader/stubs/task.ts": "// stub\n",
    ...files,
  };
  for (const [file, text] of Object.entries(all)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  return root;
}

/** A function that grades an answer to that exercise. */
export async function graderOf(fields, seed = undefined) {
  const course = await Course.load(writeCourse(fields), seed);
  return (source, options = {}) =>
    gradeExercise(course, "task", { files: { "task.ts": source }, unreadable: {} }, options);
}

/** The same for an exercise with a solution. An answer is its one file, or all its files. */
export async function graderWithSolution(fields, solution, files = {}) {
  const course = await Course.load(writeCourse(fields, { "solutions/task.ts": solution, ...files }));
  return (answer, options = {}) => {
    const handedIn = typeof answer === "string" ? { "task.ts": answer } : answer;
    return gradeExercise(course, "task", { files: handedIn, unreadable: {} }, options);
  };
}
