import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { budgetFor } from "../src/check/budgets.ts";
import { Course } from "../src/index.ts";
import { graderWithSolution, writeCourse } from "./tiny-course.ts";

/** About 100 ticks for each round. */
const counting = (rounds) => `export function f(x) { for (let i = 0; i < ${rounds}e6; i++); return x; }`;
const fields = (settings = "{}") =>
  `reference: { f: (x) => x }, checks: { c: publicCheck(1, ${settings}).run((s) => s.f(1)) }`;

test("a heavy solution raises the budget, so a slower answer passes", async () => {
  const light = await graderWithSolution(fields(), counting(0));
  expect((await light(counting(8))).checks[0].message).toContain("90 million steps for one call");
  const heavy = await graderWithSolution(fields(), counting(4));
  expect((await heavy(counting(8))).score).toBe(1);
});

test("a declared budget is kept", async () => {
  const grade = await graderWithSolution(fields("{ fuel: 10 }"), counting(0.01));
  expect((await grade(counting(1))).checks[0].message).toContain("3 million steps for one call");
});

test("a budget is never under 300 ticks or ten times the solution's cost", () => {
  const holds = (ticks) => budgetFor(ticks) >= Math.max(300, 10 * ticks);
  fc.assert(fc.property(fc.double({ min: 0, max: 1e5, noNaN: true }), holds), { seed: 1 });
});

test("the budget follows the solution's file and not the seed, and is part of the fingerprint", async () => {
  const root = writeCourse(fields(), { "solutions/task.ts": "export const f = (" });
  const look = async (seed) => {
    const course = await Course.load(root, seed);
    return [(await course.exercise("task")).key.fuel("c"), await course.fingerprint("task")];
  };
  const [broken, before] = await look();
  writeFileSync(join(root, "solutions/task.ts"), counting(1));
  const [raised, after] = await look();
  expect([broken, raised > 1000, after === before]).toEqual([300, true, false]);
  expect((await look("another"))[0]).toBe(raised);
});
