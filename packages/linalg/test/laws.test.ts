import fc from "fast-check";
import { expect, test } from "vitest";
import { colVector, dotProduct, flatten, matmul, transpose } from "../src/index.ts";
import { distance, size, sources } from "./random.ts";

const A = [
  [1, 2],
  [3, 4],
  [5, 6],
];

test("small cases worked out by hand", () => {
  expect(dotProduct([1, 2, 3], [4, -5, 6])).toBe(12);
  expect(matmul(A, colVector([10, 1]))).toEqual([[12], [34], [56]]);
  expect(flatten(A)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(flatten(transpose(A))).toEqual([1, 3, 5, 2, 4, 6]);
});

test("products obey the laws of algebra, and change no argument", () => {
  fc.assert(
    fc.property(sources, size(6), size(6), size(6), size(6), ({ matrix }, n, m, p, q) => {
      const [A, B, B2, C] = [matrix(n, m), matrix(m, p), matrix(m, p), matrix(p, q)];
      const before = structuredClone([A, B, C]);
      const add = (P, Q) => P.map((row, i) => row.map((x, j) => x + Q[i][j]));
      const identity = B.map((_, i) => B.map((_, j) => Number(i === j)));
      expect(matmul(A, identity)).toEqual(A);
      expect(transpose(transpose(A))).toEqual(A);
      expect(transpose(matmul(A, B))).toEqual(matmul(transpose(B), transpose(A)));
      expect(distance(matmul(matmul(A, B), C), matmul(A, matmul(B, C)))).toBeLessThan(1e-13);
      expect(distance(matmul(A, add(B, B2)), add(matmul(A, B), matmul(A, B2)))).toBeLessThan(1e-13);
      expect(matmul(A, B)).toEqual(A.map((row) => transpose(B).map((column) => dotProduct(column, row))));
      expect(flatten(colVector(A[0]))).toEqual(A[0]);
      expect([A, B, C]).toEqual(before);
    }),
  );
});

test.each([
  [() => dotProduct([1, 2], [1, 2, 3]), "lengths 2 and 3"],
  [() => dotProduct(A, A), "got a matrix"],
  [() => dotProduct(3, [1]), "got number"],
  [() => matmul(A, A), "3×2 by 3×2"],
  [() => matmul(A, [1, 2]), "got a vector"],
  [() => transpose([[1, 2], [3]]), "row 1 has length 1"],
  [() => flatten([]), "an empty list"],
  [() => colVector(A), "got a matrix"],
])("shapes that do not fit throw: case %#", (call, message) => {
  expect(call).toThrow(message);
});
