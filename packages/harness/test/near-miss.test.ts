import fc from "fast-check";
import { expect, test } from "vitest";
import { graderOf } from "./tiny-course.ts";

const GROW = `function grow(v, rate, steps) {
  let w = v;
  for (let step = 0; step < steps; step++) w = w.map((x, i) => x + rate * (i + x * x));
  return [w, w.reduce((sum, x) => sum + x * x, 0)];
}`;
const RUN = "(s, r) => s.grow([1, 2, 3].map(() => r.decimal(1.01, 3)), r.decimal(0.05, 0.2), r.int(2, 3))";
const course = (more = "") => `reference: { grow: ${GROW} }, checks: {
  first: { points: 12, run: ${RUN}, ${more} },
  later: { points: 100, needs: "first", run: (s) => s.grow([], 0, 0).length },
}`;
const answer = (body) => `const right = ${GROW};
  export function grow(v, rate, steps) { const [w, size] = right(v, rate, steps); ${body} }`;

const ANSWERS = [
  ["return [w, size];", 112],
  // One part of the two is right.
  ["return [w, 7];", 106],
  ["return [w, -size];", 108],
  ["v.pop(); return [w, size];", 108],
  // Slips.
  ["return [w.map((x) => x / 3), size / 3];", 106],
  ["return [w.map((x) => +x.toFixed(2)), +size.toFixed(2)];", 106],
  ["return [w.map((x) => x + 1e-7), size * (1 + 1e-7)];", 106],
  ["return [size, w];", 106],
  ["return [w.slice(1), 7];", 103],
  ["return right(v, rate, steps + 1);", 106],
  ["return right(v, -rate, steps);", 106],
  ["return right(v, rate * v.length, steps);", 106],
  // No work.
  ["return [v, rate];", 0],
  ["return [v.map(() => 0), 0];", 0],
  ["return [[1, 2, 3], 4];", 0],
  ["return [w.map(() => NaN), NaN];", 0],
  ["throw new Error();", 0],
];

test("a right part keeps its share, a slip earns half, and neither depends on the seed", async () => {
  const property = fc.asyncProperty(fc.string({ minLength: 1 }), async (seed) => {
    const grade = await graderOf(course(), seed);
    for (const [body, score] of ANSWERS) expect((await grade(answer(body))).score, body).toBe(score);
  });
  await fc.assert(property, { seed: 3, numRuns: 5, endOnFailure: true });
});

test("a check with `partial: false` is all or nothing, and holds back those that need it", async () => {
  const grade = await graderOf(course("partial: false"));
  expect((await grade(answer("return [w, -size];"))).checks.map(({ status, score }) => [status, score])).toEqual([
    ["failed", 0],
    ["skipped", 0],
  ]);
});

test.each([
  ["(v) => v.map((x) => x / 2)", "(v) => v"],
  ["(v) => v.toSorted()", "(v) => v"],
  ["(v) => v.filter((x) => x > 2).length + 1", "(v) => v.length + 2"],
  ["(v) => ({ ok: true, largest: Math.max(...v) })", "() => ({ ok: true, largest: 0 })"],
])("against %s, the guess %s earns nothing", async (reference, guess) => {
  const grade = await graderOf(`reference: { f: ${reference} },
    checks: { a: { points: 1, run: (s, r) => s.f([1, 2, 3, 4].map(() => r.decimal(1, 4, 3))) } }`);
  expect((await grade(`export const f = ${guess};`)).score).toBe(0);
});
