// The answers in marks/ are model-written. The first line of each gives the model-labelled range of a just mark.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Course, gradeChecks, gradeExercise, nativeProgram, sumPoints } from "@vecgrade/harness";
import { expect, test } from "vitest";
import { read, root } from "./run-grade.ts";

const SPREAD = 0.5;

const course = await Course.load(root);
await course.sandbox();
const seeded = ["first", "second", "third"].map((seed) => course.withSeed(seed));
const solutions = Object.fromEntries(course.ids.map((id) => [`${id}/${id}.ts`, read(`solutions/${id}.ts`)]));
const spreadOf = (marks) => sumPoints([Math.max(...marks), -Math.min(...marks)]);

test.each(readdirSync(join(root, "test/marks")))("%s gets a just mark under any seed", async (name) => {
  const [id] = name.split("--");
  const text = read(`test/marks/${name}`);
  const [low, high] = /^\/\/ ([\d.]+)-([\d.]+):/.exec(text).slice(1).map(Number);
  const submission = { files: { ...solutions, [`${id}/${id}.ts`]: text }, unreadable: {} };
  const marks = [];
  for (const course of seeded) marks.push((await gradeExercise(course, id, submission)).score);
  expect(marks.filter((mark) => mark < low || mark > high)).toEqual([]);
  expect(spreadOf(marks)).toBeLessThanOrEqual(SPREAD);
});

test.each(course.ids)("the seed moves the mark of no known mistake in %s by over half a point", async (id) => {
  const exercises = await Promise.all(seeded.map((course) => course.exercise(id)));
  const { reference, mistakes = {} } = exercises[0].definition;
  const unsteady = [];
  for (const [sentence, forms] of Object.entries(mistakes)) {
    for (const wrong of [forms].flat()) {
      const marks = [];
      for (const exercise of exercises) {
        const checks = await gradeChecks(exercise, { program: nativeProgram({ ...reference, ...wrong }) });
        marks.push(sumPoints(checks.map(({ score }) => score)));
      }
      if (spreadOf(marks) > SPREAD) unsteady.push(`${marks}: ${sentence}`);
    }
  }
  expect(unsteady).toEqual([]);
});
