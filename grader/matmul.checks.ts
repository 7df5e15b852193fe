import { defineExercise, examples, type Lab } from "@vecgrade/harness";
import type { Matrix } from "@vecgrade/linalg";
import { mistakes } from "./mistakes/matmul.ts";
import { dot, flip, productBy } from "./mistakes/product-loops.ts";
import { matrix, problem, small, vector } from "./support/problem.ts";

/** What a call returns, unless the library helped with it. */
function unaided(lab: Lab, call: () => unknown): unknown {
  const calls = lab.watch("dotProduct", "transpose", "matmul", "colVector", "flatten", "solve");
  const result = call();
  return calls.length > 0 ? "a result that the library worked on" : result;
}

const PAIRS = [
  { a: [2, 3, -4], b: [5, 7, 6] },
  { a: [0.5, 0, 0.5, 2], b: [-7, 3, 4, 4] },
];

/** The sizes in n×m · m×p. */
const PRODUCTS = [
  { n: 2, m: 3, p: 4 },
  { n: 4, m: 3, p: 2 },
  { n: 2, m: 2, p: 2 },
  { n: 1, m: 4, p: 1 },
  { n: 3, m: 1, p: 2 },
  { n: 1, m: 1, p: 1 },
  { n: 2, m: 5, p: 3 },
  { n: 10, m: 4, p: 1 },
];
const SMALL_PRODUCTS = [{ n: 3, m: 2, p: 4 }, ...PRODUCTS.slice(1, 4)];

const counting = (rows: number, columns: number, first: number): Matrix =>
  Array.from({ length: rows }, (_, i) => Array.from({ length: columns }, (_, j) => first + i * columns + j));

// The library's own functions cannot be the reference, since calling them is what the checks forbid.
export default defineExercise({
  title: "Multiply matrices by hand",
  reference: { dotProduct: dot, transpose: flip, matmul: productBy({}) },
  hints: [
    "Before each loop, write down the shape of the result. How many rows has it, and how long is each?",
    "The transpose has one row for each column of A, and A[0].length counts the columns. Row j holds A[i][j] for every i.",
    "The columns of B are the rows of transpose(B). So row i of the product is A[i] dotted with each of those, using your own dotProduct.",
  ],
  totalFuel: 150,
  checks: {
    "dotProduct of two short vectors": {
      public: true,
      points: 1,
      run: examples(PAIRS, (s, { a, b }, _, lab) => unaided(lab, () => s.dotProduct(a, b))),
    },
    "transpose turns rows into columns": {
      public: true,
      points: 1,
      run: examples([small.X, small.X.slice(1), [[5, 0, 5]]], (s, A, _, lab) => unaided(lab, () => s.transpose(A))),
    },
    "matmul on small matrices": {
      public: true,
      points: 2,
      run: examples(SMALL_PRODUCTS, (s, { n, m, p }, _, lab) =>
        unaided(lab, () => s.matmul(counting(n, m, 2), counting(m, p, -3))),
      ),
    },
    "dotProduct on any length": {
      points: 1.5,
      needs: "dotProduct of two short vectors",
      run: examples([3, 1, 4, 7, 12], (s, length, random, lab) =>
        unaided(lab, () => s.dotProduct(vector(random, length), vector(random, length))),
      ),
    },
    "transpose on any shape": {
      points: 1.5,
      needs: "transpose turns rows into columns",
      run: (s, random, lab) => unaided(lab, () => s.transpose(problem(random).X)),
    },
    "matmul on any shapes that fit": {
      points: 3,
      needs: "matmul on small matrices",
      run: examples(PRODUCTS, (s, { n, m, p }, random, lab) =>
        unaided(lab, () => s.matmul(matrix(random, n, m), matrix(random, m, p))),
      ),
    },
  },
  mistakes,
  equivalent: {
    "matmul: dotProduct(row, column) → dotProduct(column, row)": "a·b equals b·a.",
  },
});
