import fc from "fast-check";
import { expect, test } from "vitest";
import { colVector, dotProduct, flatten, matmul, solve, transpose } from "../src/index.ts";
import { distance, size, source, sources } from "./random.ts";

const gram = (X) => matmul(transpose(X), X);
const solveGram = (X) => solve(gram(X), X[0]);
const houses = ({ matrix }, n) =>
  matrix(n, 4).map(([a, b, c, d]) => [1, 1e4 + 5e3 * a, 1500 + 600 * b + 200 * a, 3 + 2 * c, 1980 + 25 * d]);
const many = { numRuns: 1000 };

test("swaps rows past a zero, and leaves its arguments alone", () => {
  const A = [Object.freeze([0, 2]), Object.freeze([4, 1])];
  expect(solve(Object.freeze(A), Object.freeze([6, 7]))).toEqual([1, 3]);
});

test("recovers x whatever the units of the rows and columns", () => {
  fc.assert(
    fc.property(sources, size(8), ({ matrix, vector }, n) => {
      const [rows, columns] = matrix(2, n).map((powers) => powers.map((power) => 10 ** (60 * power)));
      const A = matrix(n, n).map((row, i) => row.map((a, j) => (a + (i === j ? n + 1 : 0)) * rows[i] * columns[j]));
      const x = vector(n);
      const found = solve(A, flatten(matmul(A, colVector(x.map((value, j) => value / columns[j])))));
      const unscaled = found.map((value, j) => value * columns[j]);
      expect(distance(unscaled, x)).toBeLessThan(1e-9);
    }),
    many,
  );
});

test("solves XᵀX of raw house features, in any units", () => {
  fc.assert(
    fc.property(sources, size(200, 8), size(12, 0), (random, n, spread) => {
      const units = random.vector(5).map((power) => 10 ** (spread * power));
      const raw = houses(random, n);
      const X = raw.map((row) => row.map((x, j) => x * units[j]));
      const theta = [-9e5, 2, 110, -8000, 480];
      const y = raw.map((row) => dotProduct(row, theta));
      const found = solve(gram(X), matmul([y], X)[0]);
      for (const [j, value] of theta.entries()) expect((found[j] * units[j]) / value).toBeCloseTo(1, 5);
    }),
    many,
  );
});

test.each([
  ["a repeated column", (row) => row[2]],
  ["a column in other units", (row) => row[2] * 0.09290304],
  ["a constant column", () => 0.1],
  ["a column of zeros", () => 0],
  ["a sum of columns", (row) => row[1] + row[2]],
  ["a small difference of large columns", (row) => 2010 - row[4]],
  ["a mix of very different sizes", (row) => row[1] / 3 + row[3] / 7000 - 0.7 * row[4]],
])("throws on XᵀX with %s", (_, derive) => {
  const extend = (X, at) => X.map((row) => row.toSpliced(at, 0, derive(row)));
  fc.assert(
    fc.property(sources, size(100, 6), size(5, 0), (random, n, at) => {
      expect(() => solveGram(extend(houses(random, n), at))).toThrow("singular");
    }),
    { numRuns: 300 },
  );
  expect(() => solveGram(extend(houses(source(1), 20000), 5))).toThrow("singular");
});

test("throws on XᵀX with too few rows, and on any product through a narrower matrix", () => {
  fc.assert(
    fc.property(sources, size(4), size(9), (random, n, rank) => {
      expect(() => solveGram(houses(random, n))).toThrow("singular");
      const A = matmul(random.matrix(rank + 1, rank), random.matrix(rank, rank + 1));
      expect(() => solve(A, A[0])).toThrow("singular");
    }),
    many,
  );
});

test("names other faults", () => {
  expect(() => solve([[1, 2]], [1])).toThrow("1×2 and 1");
  expect(() => solve([[1]], [1, 2])).toThrow("1×1 and 2");
  expect(() => solve([[Number.NaN]], [1])).toThrow("not a finite number");
});
