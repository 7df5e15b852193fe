import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as R from "../src/index.ts";
import * as pipeline from "../src/pipeline/index.ts";
import { houses, relativeError, size, source, sources } from "./problems.ts";

/** The least-squares solution for integer data with no rounding at all: Cramer's rule on the normal equations. */
function exactSolution(A, y) {
  const columns = [...A[0].map((_, j) => A.map((row) => BigInt(row[j]))), y.map(BigInt)];
  const M = columns.slice(0, -1).map((a) => columns.map((b) => a.reduce((sum, x, i) => sum + x * b[i], 0n)));
  let determinant = 1n;
  for (const k of M.keys()) {
    for (const i of M.keys()) if (i !== k) M[i] = M[i].map((x, j) => (x * M[k][k] - M[i][k] * M[k][j]) / determinant);
    determinant = M[k][k];
  }
  return M.map((row) => Number((row.at(-1) << 300n) / determinant) / 2 ** 300);
}

test("every digit is right on ill-conditioned polynomials, however poor the fit", () => {
  fc.assert(
    fc.property(sources, size(8, 2), size(40, 0), size(12, 0), ({ number }, degree, start, noise) => {
      const A = Array.from({ length: 30 }, (_, i) =>
        Array.from({ length: degree + 1 }, (_, k) => Number(BigInt(start + i) ** BigInt(k))),
      );
      const y = A.map((row) => row.reduce((a, b) => a + b) + Math.round(number() * 10 ** noise));
      expect(relativeError(R.leastSquares(A, y), exactSolution(A, y))).toBeLessThan(1e-14);
    }),
  );
});

test("every dependence is reported at once", () => {
  const { X, y } = houses(source(2), 20);
  const A = X.map(([a, b]) => [a, a, b, a + b]);
  expect(() => R.leastSquares(A, y, [..."abcd"])).toThrow("b is a multiple of a; d is a combination of a and c");
});

test("the normal equations refuse too few rows", () => {
  expect(() => R.solveNormal([[1, 2]], [1])).toThrow("singular");
});

describe.each([
  ["plain", R.fitExact],
  ["tuned", pipeline.fitExact],
])("the %s fitExact", (_, fitExact) => {
  test("a feature far from zero is not mistaken for a constant", () => {
    const X = [0, 1, 2, 3, 5].map((t) => [1.7e12 + 1000 * t]);
    const y = [3, 1, 4, 1, 5];
    const [b, w] = exactSolution(R.addOnesColumn(X), y);
    expect(relativeError(fitExact(X, y), [w, b])).toBeLessThan(1e-14);
  });

  test("the units of a column, however extreme, change only its weight", () => {
    const { X, y } = houses(source(1), 30);
    const [w, b] = fitExact(X, y);
    const units = [2 ** 600, 2 ** -600, 1, 8];
    const scaled = X.map((row) => row.map((x, j) => x * units[j]));
    expect(fitExact(scaled, y)).toEqual([w.map((weight, j) => weight / units[j]), b]);
  });

  test("the normal equations agree on raw features, and the gradient vanishes", () => {
    fc.assert(
      fc.property(sources, size(60, 12), (random, n) => {
        const { X, y } = houses(random, n);
        const [w, b] = fitExact(X, y);
        expect(relativeError(R.solveNormal(X, y), [b, w])).toBeLessThan(1e-6);
        expect(Math.hypot(...R.gradientAll(X, y, w, b).flat())).toBeLessThan(1e-4);
      }),
    );
  });

  test.each([
    [(row) => row[1] * 0.0929, "column 4 is a multiple of column 1"],
    [() => 0.1, "column 4 is a multiple of the column of ones"],
    [() => 0, "column 4 is all zeros"],
    [(row) => row[0] / 3 + row[2] / 7, "column 4 is a combination of column 0 and column 2"],
    [(row) => 2010 - row[3], "column 4 is a combination of the column of ones and column 3"],
  ])("dependent columns are named: case %#", (derive, message) => {
    for (const n of [6, 50, 30000]) {
      const { X, y } = houses(source(n), n);
      const extended = X.map((row) => [...row, derive(row)]);
      expect(() => fitExact(extended, y)).toThrow(new RegExp(`: ${message}$`));
    }
  });

  test("every digit is right on any shape, with columns that are far from zero and nearly alike", () => {
    const shapes = fc.oneof(fc.tuple(size(300, 0), size(12)), fc.tuple(size(3, 0), size(20)));
    fc.assert(
      fc.property(sources, shapes, size(9, 0), size(12, 0), ({ matrix, number }, [spare, d], likeness, noise) => {
        const X = matrix(d + 1 + spare, d + 1).map(([shared, ...own]) =>
          own.map((x) => Math.round((2 + shared) * 10 ** (3 + likeness) + 1000 * x)),
        );
        const y = X.map((row) => row.reduce((a, b) => a + b) + Math.round(number() * 10 ** (noise + 1)));
        const [b, ...w] = exactSolution(R.addOnesColumn(X), y);
        expect(relativeError(fitExact(X, y), [w, b])).toBeLessThan(1e-14);
      }),
      { seed: 1 },
    );
  });

  test("every digit is right on a long polynomial, whose later rows are far larger than its first", () => {
    const { number } = source(4);
    const X = Array.from({ length: 50001 }, (_, i) => [1, 2, 3, 4, 5].map((k) => (1 + (i >> 6)) ** k));
    const y = X.map((row) => row[4] + Math.round(number() * 1e12));
    const [b, ...w] = exactSolution(R.addOnesColumn(X), y);
    expect(relativeError(fitExact(X, y), [w, b])).toBeLessThan(1e-15);
  });

  test("other faults", () => {
    expect(() => fitExact([[1, 2]], [1])).toThrow("3 parameters");
    expect(() => fitExact([[1], [Number.NaN]], [1, 2])).toThrow("column 0 holds a value that is not a finite");
    expect(() => fitExact([[1], [2]], [1, 1 / 0])).toThrow("y holds a value that is not a finite");
    expect(() => fitExact([[1], [2]], [1])).toThrow("2 rows, but y has 1");
  });
});
