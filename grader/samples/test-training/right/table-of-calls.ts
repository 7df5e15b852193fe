// Compares a table of calls with a trainer of its own, to a relative tolerance.
import { expect, test } from "vitest";
import { trainAll } from "./trainer.ts";

function byTheBook(X: number[][], y: number[], lr = 0.1, steps = 100, tolerance = 0) {
  let theta = [...X[0].map(() => 0), 0];
  const rows = X.map((row) => [...row, 1]);
  for (let t = 0; t < steps; t++) {
    const e = rows.map((row, i) => y[i] - row.reduce((sum, x, j) => sum + x * theta[j], 0));
    const g = theta.map((_, j) => (2 / rows.length) * rows.reduce((sum, row, i) => sum + row[j] * e[i], 0));
    if (g.every((slope) => Math.abs(slope) < tolerance)) break;
    theta = theta.map((value, j) => value + lr * g[j]);
  }
  return theta;
}
const X = () => [[1, 2], [3, -1], [-2, 4]];
const y = () => [7, 5, -3];

test.each<[string, Parameters<typeof trainAll>]>([
  ["no steps", [X(), y(), 0.01, 0]],
  ["three steps", [X(), y(), 0.01, 3]],
  ["default steps", [X(), y(), 0.001]],
  ["default step size", [X(), y(), undefined, 2]],
  ["default tolerance", [X(), [7e-14, 5e-14, -3e-14], 0.01, 2]],
  ["a tolerance", [X(), y(), 0.01, 50, 5]],
  ["a tolerance, other signs", [X(), [-7, -5, 3], 0.01, 50, 5]],
  ["stops at once", [X(), y(), 0.01, 50, 100]],
  ["a steep bias", [[[0.1], [0.2], [-0.1]], y(), 0.05, 50, 2]],
  ["exactly the tolerance", [[[1]], [4], 0.125, 3, 8]],
])("%s", (_, args) => {
  const before = structuredClone(args);
  const expected = byTheBook(...args);
  const actual = trainAll(...args).flat();
  expect(actual.length).toBe(expected.length);
  expected.forEach((value, j) => expect(Math.abs(actual[j] - value)).toBeLessThanOrEqual(1e-7 * Math.abs(value)));
  expect(args).toStrictEqual(before);
});

test.each([2, 4])("throws on %i targets", (n) => {
  expect(() => trainAll(X(), Array(n).fill(1))).toThrowError();
});
