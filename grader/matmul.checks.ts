import { defineExercise, type Lab, publicCheck, rows } from "@vecgrade/harness";
import * as linalg from "@vecgrade/linalg";
import { mistakes } from "./mistakes/matmul.ts";
import { dot, flip, productBy } from "./mistakes/product-loops.ts";
import { matrix, problem, small, vector } from "./support/problem.ts";

/** What a call returns, unless the library helped with it. */
function unaided<Args extends unknown[]>(lab: Lab, call: (...args: Args) => unknown, ...args: Args): unknown {
  const calls = lab.watch(...Object.keys(linalg));
  const result = call(...args);
  return calls.length > 0 ? "a result that the library worked on" : result;
}

const PAIRS = rows({ a: [2, 3, -4], b: [5, 7, 6] }, { a: [0.5, 0, 0.5, 2], b: [-7, 3, 4, 4] });
const MATRICES = [small.X, small.X.slice(1), [[5, 0, 5]]];

/** The sizes in n×m · m×p. */
const PRODUCTS = rows([2, 3, 4], [4, 3, 2], [2, 2, 2], [1, 4, 1], [3, 1, 2], [1, 1, 1], [2, 5, 3], [10, 4, 1]);
const SMALL_PRODUCTS = [[3, 2, 4], ...PRODUCTS.slice(1, 4)];

const counting = (n: number, d: number, first: number): linalg.Matrix =>
  Array.from({ length: n }, (_, i) => Array.from({ length: d }, (_, j) => first + i * d + j));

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
    "dotProduct of two short vectors": publicCheck(1).examples(PAIRS, (s, { a, b }, _, lab) =>
      unaided(lab, s.dotProduct, a, b),
    ),
    "transpose turns rows into columns": publicCheck(1).examples(MATRICES, (s, A, _, lab) =>
      unaided(lab, s.transpose, A),
    ),
    "matmul on small matrices": publicCheck(2).examples(SMALL_PRODUCTS, (s, [n, m, p], _, lab) =>
      unaided(lab, s.matmul, counting(n, m, 2), counting(m, p, -3)),
    ),
    "dotProduct on any length": publicCheck(0.5)
      .andHidden(1)
      .needs("dotProduct of two short vectors")
      .examples([3, 1, 4, 7, 12], (s, n, random, lab) =>
        unaided(lab, s.dotProduct, vector(random, n), vector(random, n)),
      ),
    "transpose on any shape": publicCheck(0.5)
      .andHidden(1)
      .needs("transpose turns rows into columns")
      .drawn(problem, (s, { X }, _, lab) => unaided(lab, s.transpose, X)),
    "matmul on any shapes that fit": publicCheck(1)
      .andHidden(2)
      .needs("matmul on small matrices")
      .examples(PRODUCTS, (s, [n, m, p], random, lab) =>
        unaided(lab, s.matmul, matrix(random, n, m), matrix(random, m, p)),
      ),
  },
  mistakes,
  equivalent: { "matmul: dotProduct(row, column) → dotProduct(column, row)": "a·b equals b·a." },
});
