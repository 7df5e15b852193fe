import { colVector, dotProduct, type Matrix, matmul, type Vector } from "@vecgrade/linalg";
import { errorsAll, lossAll, predictAll } from "@vecgrade/regression";
import type * as solution from "../../solutions/loss-dot-product.ts";
import type { Mistakes } from "./table.ts";

/** A wrong loss, made from the errors. */
const fromErrors = (finish: (e: Vector, X: Matrix) => number): { lossAll: typeof lossAll } => ({
  lossAll: (X, y, w, b) => finish(errorsAll(X, y, w, b), X),
});
const sumOfSquares = (e: Vector): number => e.reduce((sum, x) => sum + x * x, 0);

export const mistakes: Mistakes<typeof solution> = {
  "The squares are added up without the library's dotProduct. A loop, a reduce, matmul or your own function of that name does not count: import it from @vecgrade/linalg.":
    [fromErrors((e) => sumOfSquares(e) / e.length), fromErrors((e) => matmul([e], colVector(e))[0][0] / e.length)],
  "dotProduct(e, e) is called, but its value is not what you return. Return that value over n, and nothing else.":
    fromErrors((e) => 0 * dotProduct(e, e) + sumOfSquares(e) / e.length),
  "dotProduct makes the predictions here, but the squared errors are still added up by hand. Use it on the errors too.":
    {
      lossAll: (X, y, w, b) => sumOfSquares(X.map((row, i) => y[i] - dotProduct(row, w) - b)) / y.length,
    },
  "Give dotProduct the whole vector of errors, as both arguments. It does the squaring as well as the adding.": [
    fromErrors(
      (e) =>
        dotProduct(
          e.map((x) => x * x),
          e.map(() => 1),
        ) / e.length,
    ),
    fromErrors((e) => e.reduce((sum, x) => sum + dotProduct([x], [x]), 0) / e.length),
  ],
  "This is the sum of the squared errors. Divide it by n to get their mean.": fromErrors((e) => dotProduct(e, e)),
  "This is the CS229 cost, ½ Σ(p − y)². This course uses the mean, e·e / n: drop the ½ and divide by n.": fromErrors(
    (e) => dotProduct(e, e) / 2,
  ),
  "This is half the mean squared error, e·e / 2n, as some courses define it. Here there is no ½.": fromErrors(
    (e) => dotProduct(e, e) / (2 * e.length),
  ),
  "This divides by the number of features. The mean is over the n rows.": fromErrors(
    (e, X) => dotProduct(e, e) / X[0].length,
  ),
  "This divides by n − 1, as a sample variance does. The mean squared error divides by n.": fromErrors(
    (e) => dotProduct(e, e) / (e.length - 1),
  ),
  "This divides by n twice. Divide the dot product by n once, and leave the errors as they are.": fromErrors(
    (e) => dotProduct(e, e) / e.length ** 2,
  ),
  "There is a square root here. The loss is the mean of the squares, with no root.": [
    fromErrors((e) => Math.sqrt(dotProduct(e, e) / e.length)),
    fromErrors((e) => Math.sqrt(dotProduct(e, e)) / e.length),
  ],
  "The errors are squared twice. dotProduct(e, e) already multiplies each error by itself.": [
    fromErrors((e) => dotProduct(e, e) ** 2 / e.length),
    fromErrors((e) => {
      const squares = e.map((x) => x * x);
      return dotProduct(squares, squares) / e.length;
    }),
  ],
  "The dot product is multiplied by n. Divide by n, and mind the brackets: `x / 2 * n` multiplies.": [1, 2].map((k) =>
    fromErrors((e) => (dotProduct(e, e) / k) * e.length),
  ),
  "A term is added to the mean or taken from it. Return dotProduct(e, e) / n, and nothing else.": [
    fromErrors((e) => dotProduct(e, e) / e.length - 1),
    { lossAll: (X, y, w, b) => lossAll(X, y, w, b) + dotProduct(w, w) },
  ],
  "The bias is added to the loss. It belongs in each prediction, before the errors are taken.": {
    lossAll: (X, y, w, b) => lossAll(X, y, w, 0) + b,
  },
  "The fraction is cut off. Return the mean as it is.": fromErrors((e) => Math.floor(dotProduct(e, e) / e.length)),
  "The bias is missing from the predictions.": { lossAll: (X, y, w) => lossAll(X, y, w, 0) },
  "The bias is counted twice. predictAll has already added it.": { lossAll: (X, y, w, b) => lossAll(X, y, w, 2 * b) },
  "The bias has the wrong sign. The error is y − (Xw + b), so mind the brackets.": {
    lossAll: (X, y, w, b) => lossAll(X, y, w, -b),
  },
  "These are not the errors: each one is y[i] minus its prediction.": [
    {
      lossAll: (X, y, w, b) =>
        lossAll(
          X,
          y.map(() => 0),
          w,
          b,
        ),
    },
    {
      lossAll: (X, y, w, b) =>
        lossAll(
          X,
          y.map((target) => -target),
          w,
          b,
        ),
    },
  ],
  "The errors are not numbers. Lists cannot be subtracted whole: use map, and have its callback return y[i] − p[i].": [
    { lossAll: (X, y, w, b) => lossAll(X, y, w, b) * Number.NaN },
    { lossAll: () => dotProduct(Number.NaN as unknown as Vector, []) },
  ],
  "dotProduct is not imported yet. Add it to the import from @vecgrade/linalg at the top of the file.": {
    lossAll() {
      throw new ReferenceError("dotProduct is not defined");
    },
  },
  "dotProduct takes two flat lists. Give it the errors as they are, without colVector.": fromErrors((e) =>
    dotProduct(colVector(e) as unknown as Vector, e),
  ),
  "This always divides by 10. Other data has other sizes, so divide by the number of rows.": fromErrors(
    (e) => dotProduct(e, e) / 10,
  ),
  "This divides by the number of entries in X. The mean is over the n rows.": fromErrors(
    (e, X) => dotProduct(e, e) / X.flat().length,
  ),
  "The loss is negative, which a mean of squares never is. Use the same errors on both sides, with no minus in front.":
    fromErrors((e) => -dotProduct(e, e) / e.length),
  "This is off by a factor of 2 or −2. That factor belongs to the gradient: the loss is e·e / n, counted once.": [
    2, -2,
  ].map((k) => fromErrors((e) => (k * dotProduct(e, e)) / e.length)),
  "The targets and the predictions are squared separately. Subtract first, and then square the errors.": {
    lossAll(X, y, w, b) {
      const p = predictAll(X, w, b);
      return (dotProduct(y, y) - dotProduct(p, p)) / y.length;
    },
  },
  "Two rows with the same target are mixed up, because indexOf finds the first. Use the index that map gives its callback.":
    {
      lossAll: (X, y, w, b) =>
        lossAll(
          y.map((target) => X[y.indexOf(target)]),
          y,
          w,
          b,
        ),
    },
};
