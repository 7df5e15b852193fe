import type { Mistake } from "@vecgrade/harness";
import { colVector, dotProduct, flatten, type Matrix, matmul, solve, transpose, type Vector } from "@vecgrade/linalg";
import { addOnesColumn, solveNormal } from "@vecgrade/regression";
import { scaled } from "./gradient-scales.ts";
import type { Mistakes } from "./table.ts";

type Exports = { solveNormal: typeof solveNormal };
type Wrong = Mistake<Exports>;

const gram = (X: Matrix): Matrix => matmul(transpose(X), X);
const moments = (X: Matrix, y: Vector): Vector => matmul([y], X)[0];
const solved = (X: Matrix, y: Vector): Vector => solve(gram(X), moments(X, y));

/** From A = XᵀX and v = Xᵀy, with the ones. */
const solving = (finish: (A: Matrix, v: Vector, X1: Matrix, y: Vector) => unknown): Wrong => ({
  solveNormal(X, y): unknown {
    const X1 = addOnesColumn(X);
    return finish(gram(X1), moments(X1, y), X1, y);
  },
});

/** Returns `fallback` where the right answer throws, if `unnoticed` holds. */
const notThrowing = (fallback: (X: Matrix) => unknown, unnoticed = (_: Matrix): boolean => true): Wrong => ({
  solveNormal(X, y): unknown {
    try {
      return solveNormal(X, y);
    } catch (error) {
      if (!unnoticed(X)) throw error;
      return fallback(X);
    }
  },
});
const filled =
  (value: number) =>
  (X: Matrix): Vector => [value, ...X[0].map(() => value)];

const refusing = (refused: (X: Matrix) => boolean): Wrong => ({
  solveNormal(X, y): Vector {
    if (refused(X)) throw new Error("singular");
    return solveNormal(X, y);
  },
});
const hasRepeats = (lists: Matrix): boolean => new Set(lists.map(String)).size < lists.length;

export const mistakes: Mistakes<Exports> = {
  "The column of ones is missing, so there is no bias. Add it to X first.": [
    { solveNormal: solved },
    { solveNormal: (X, y) => [0, ...solved(X, y)] },
    { solveNormal: (X, y) => [y.reduce((sum, x) => sum + x) / y.length, ...solved(X, y)] },
  ],
  "The bias comes last. Put the ones in the first column, so that theta[0] is the bias.": {
    solveNormal: (X, y) =>
      solved(
        X.map((row) => [...row, 1]),
        y,
      ),
  },
  "Return theta as one flat list, with the bias first.": [
    ([b, ...w]: Vector): unknown => [w, b],
    ([b, ...w]: Vector): unknown => [b, w],
    ([, ...w]: Vector): unknown => w,
  ].map((reshape) => solving((A, v) => reshape(solve(A, v)))),
  "This solves Xθ = y, which needs a square X. Multiply both sides by Xᵀ first.": solving((_A, _v, X1, y) =>
    solve(X1, y),
  ),
  "This is XXᵀ, which is n×n. The transpose comes first: XᵀX has a row and a column for each parameter.": solving(
    (_, v, X1) => solve(gram(transpose(X1)), v),
  ),
  "solve finds the matrix singular, although these columns are independent. Check that it is XᵀX and not XXᵀ, and that X gets one column of ones.":
    solving((_A, _v, X1, y) => solve(gram(transpose(X1)), y)),
  "The right-hand side is y. It should be Xᵀy.": solving((A, _v, _X1, y) => solve(A, y)),
  "Only one side has the ones. Use the same matrix, with its ones, in both XᵀX and Xᵀy.": [
    solving((A, v) => solve(A, v.slice(1))),
    { solveNormal: (X, y) => solve(gram(X), moments(addOnesColumn(X), y)) },
  ],
  "matmul works on matrices and solve on a flat list. Make y a column with colVector, and flatten the product.": [
    solving((A, v) => solve(A, colVector(v) as never)),
    solving((A, _, X1, y) => solve(A, flatten(matmul(transpose(X1), y as never)))),
    solving((A, _, X1, y) => solve(A, flatten(matmul(transpose(X1), [y])))),
  ],
  "This multiplies XᵀX by Xᵀy. theta is what XᵀX must be multiplied by to give Xᵀy, so solve for it.": solving((A, v) =>
    A.map((row) => dotProduct(row, v)),
  ),
  "Each entry of Xᵀy is divided by the diagonal alone. The features affect one another, so solve the whole system.":
    solving((A, v) => v.map((x, j) => x / A[j][j])),
  "Only one side is divided by n. The equations need no n at all.": [
    solving((A, v, X1) => scaled(solve(A, v), X1.length)),
    solving((A, v, X1) => scaled(solve(A, v), 1 / X1.length)),
  ],
  "The method gives an answer even when XᵀX is singular, as adding a little to the diagonal does, or skipping a pivot, or descent. Solve the equations as they stand, and throw when that cannot be done.":
    [
      notThrowing(filled(1)),
      ...[1, 0.1, 0.01, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7].flatMap((ridge) =>
        [0, 1].map((from) =>
          solving((A, v) =>
            solve(
              A.map((row, j) => (j < from ? row : row.with(j, row[j] + ridge))),
              v,
            ),
          ),
        ),
      ),
    ],
  "A singular XᵀX gives a placeholder instead of an error. If you catch the error from solve, throw it again.": [
    notThrowing(filled(0)),
    notThrowing(() => []),
  ],
  "A singular XᵀX gives NaN or Infinity instead of an error. Throw when a pivot is 0 to within rounding, or let the library's solve do it.":
    notThrowing(filled(Number.NaN)),
  "A column that is a combination of others goes unnoticed. Rounding leaves a pivot or determinant that is tiny but not 0, so a test for 0 or for equal columns misses it. The library's solve allows for that.":
    notThrowing(filled(1), (X) => X.length > X[0].length && !hasRepeats(transpose(X))),
  "With fewer rows than parameters, many thetas fit exactly. Throw instead of returning one of them.": notThrowing(
    filled(1),
    (X) => X.length <= X[0].length,
  ),
  "This refuses d + 1 rows, which are just enough for d weights and a bias.": refusing(
    (X) => X.length <= X[0].length + 1,
  ),
  "This refuses features in small units. A small determinant or pivot does not make XᵀX singular: judge it beside the size of the entries.":
    refusing((X) => X.flat().every((x) => Math.abs(x) < 0.01)),
  "This refuses a repeated row, which does no harm. It is a repeated column that makes XᵀX singular.":
    refusing(hasRepeats),
};
