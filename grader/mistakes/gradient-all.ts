import { colVector, dotProduct, flatten, type Matrix, matmul, transpose, type Vector } from "@vecgrade/linalg";
import { errorsAll, gradientAll, predictAll } from "@vecgrade/regression";
import type * as solution from "../../solutions/gradient-all.ts";
import type { Gradient } from "../support/candidates.ts";
import { allGradientScales, scaled } from "./gradient-scales.ts";
import type { Mistakes } from "./table.ts";
import { adapted } from "./table.ts";

const total = (v: Vector): number => v.reduce((sum, x) => sum + x, 0);

/** The right db, with the sums Xᵀe made some other way. */
const withSums = (sums: (X: Matrix, e: Vector) => Vector): { gradientAll: Gradient } => ({
  gradientAll(X, y, w, b) {
    const e = errorsAll(X, y, w, b);
    return [scaled(sums(X, e), -2 / e.length), (-2 / e.length) * total(e)];
  },
});
const byColumn = (X: Matrix, e: Vector): Vector => transpose(X).map((column) => dotProduct(column, e));

/** The right gradient, spoiled afterwards. */
const spoiled = (spoil: (dw: Vector, db: number, X: Matrix, e: Vector) => unknown): { gradientAll: Gradient } => ({
  gradientAll: (X, y, w, b) => spoil(...gradientAll(X, y, w, b), X, errorsAll(X, y, w, b)) as [Vector, number],
});
const withErrors = (error: (target: number, p: number, b: number) => number): { gradientAll: Gradient } => ({
  gradientAll: (X, y, w, b) =>
    gradientAll(
      X,
      predictAll(X, w, b).map((p, i) => error(y[i], p, b)),
      scaled(w, 0),
      0,
    ),
});

const scales = Object.entries(allGradientScales);

export const mistakes: Mistakes<typeof solution> = {
  "The numbers are right, but the library's matmul is never called. Loops, dotProduct and your own function of that name do not count.":
    {
      gradientAll(X, y, w, b) {
        const e = X.map((row, i) => ((y[i] - dotProduct(row, w) - b) * -2) / y.length);
        return [byColumn(X, e), total(e)];
      },
    },
  "The numbers are right, but the sums down the columns are still made one by one. One matmul of Xᵀ with the errors makes them all.":
    withSums(byColumn),
  "The numbers are right, but dw is not the result of one matmul. Multiply the whole of Xᵀ by the errors, once, and return what that gives, scaled.":
    [
      withSums((X, e) => transpose(X).map((column) => matmul([column], colVector(e))[0][0])),
      withSums((X, e) => matmul([e], X) && byColumn(X, e)),
    ],
  ...adapted(allGradientScales, (scale) => spoiled((dw, db, X) => [scaled(dw, scale(X)), db * scale(X)])),
  ...Object.fromEntries(
    scales.map(([sentence, scale]) => [
      `db is right, but dw is not. ${sentence}`,
      spoiled((dw, db, X) => [scaled(dw, scale(X)), db]),
    ]),
  ),
  "dw is right, but db has the wrong sign. Like dw, it is multiplied by −2/n.": spoiled((dw, db) => [dw, -db]),
  "dw is right, but db has the wrong factor in front. It is the sum of the errors times −2/n, the same factor as in dw.":
    [...scales.slice(1).map(([, scale]) => spoiled((dw, db, X) => [dw, db * scale(X)]))],
  "dw is right, but db is not made from the sum of the errors. Add up the entries of e as they are, and multiply by −2/n.":
    [
      spoiled((dw) => [dw, 0]),
      spoiled((dw) => [dw, total(dw)]),
      spoiled((dw, _, __, e) => [dw, (-2 / e.length) * dotProduct(e, e)]),
      ...[0, -1].map((i) => spoiled((dw, _, __, e) => [dw, (-2 / e.length) * Number(e.at(i))])),
    ],
  "The transpose is missing. X is n×d and the errors are n×1, so the inner sizes differ: multiply Xᵀ by the errors.":
    withSums((X, e) => flatten(matmul(X, colVector(e)))),
  "The two sides of the product do not fit. It is Xᵀ (d×n) times a column of errors (n×1), or a row of errors (1×n) times X (n×d).":
    [
      withSums((X, e) => flatten(matmul(colVector(e), transpose(X)))),
      withSums((X, e) => flatten(matmul(colVector(e), X))),
      withSums((X, e) => flatten(matmul(transpose(X), [e]))),
      withSums((X, e) => flatten(matmul([e], transpose(X)))),
      withSums((X, e) => flatten(matmul(X, [e]))),
    ],
  "matmul takes two matrices, and a flat list is not one. Turn the vector into a column with colVector.": withSums(
    (X, e) => flatten(matmul(transpose(X), e as unknown as Matrix)),
  ),
  "dw holds one entry of the product. The product is a d×1 column, so flatten it instead of taking its first row.":
    spoiled((dw, db) => [dw.slice(0, 1), db]),
  "The bias is missing from the predictions, so the errors are wrong. p is Xw + b.": withErrors((y, p, b) => y - p + b),
  "The bias is counted twice. predictAll has already added it.": withErrors((y, p, b) => y - p - b),
  "The bias has the wrong sign. The error is y − (Xw + b), so mind the brackets.": withErrors(
    (y, p, b) => y - p + 2 * b,
  ),
  "The errors are squared, or stripped of their signs. The gradient uses them as they are: y − p.": [
    withErrors((y, p) => (y - p) ** 2),
    withErrors((y, p) => Math.abs(y - p)),
  ],
  "Xᵀ is multiplied by the predictions or the targets. It should be by the errors, y − p.": [
    (y: number): number => y,
    (_: number, p: number): number => p,
  ].flatMap((instead) => {
    const wrong = withErrors(instead).gradientAll;
    const dwAlone: Gradient = (...args) => [wrong(...args)[0], gradientAll(...args)[1]];
    return [{ gradientAll: wrong }, { gradientAll: dwAlone }];
  }),
  "The numbers are right, but not their packaging. Return the pair [dw, db]: a flat list, then a number.": [
    spoiled((dw, db) => [db, dw]),
    spoiled((dw, db) => [...dw, db]),
    spoiled((dw, db) => ({ dw, db })),
    spoiled((dw, db) => [dw, [db]]),
    spoiled((dw) => dw),
  ],
  "dw is NaN. Is a whole list used as a number, as in `y - p` or `2 * column`? Work entry by entry, with map.": [
    spoiled((dw) => [scaled(dw, Number.NaN), Number.NaN]),
    spoiled((_, db) => [Number.NaN, db]),
  ],
  "X is poured into a d×n shape in reading order, which is not its transpose. Use the library's transpose.": withSums(
    (X, e) => X[0].map((_, j) => dotProduct(X.flat().slice(j * e.length, (j + 1) * e.length), e)),
  ),
  "This returns the parameters after an update. Return the gradient itself: the update comes in train-all.": {
    gradientAll(X, y, w, b) {
      const [dw, db] = gradientAll(X, y, w, b);
      return [w.map((weight, j) => weight - 0.1 * dw[j]), b - 0.1 * db];
    },
  },
};
