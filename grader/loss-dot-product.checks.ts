import { defineExercise, type Lab } from "@vecgrade/harness";
import { colVector, dotProduct, type Matrix, matmul, type Vector } from "@vecgrade/linalg";
import { errorsAll, lossAll, predictAll } from "@vecgrade/regression";
import { houses } from "./support/houses.ts";
import { type Problem, problem, small, withRepeat } from "./support/problem.ts";

/** Whether b is a multiple of a: the same vector, its negative, or a copy divided by n. */
const parallel = (a: Vector, b: Vector): boolean =>
  String(a) === String(b) || Math.abs(dotProduct(a, b) ** 2 / (dotProduct(a, a) * dotProduct(b, b)) - 1) < 1e-9;

/** Where the loss comes from, seen by scaling what dotProduct returns for a vector of n entries with itself. */
function source(
  loss: (X: Matrix, y: Vector, w: Vector, b: number) => number,
  lab: Lab,
  { X, y, w, b }: Problem,
): string {
  const calls = lab.watch("dotProduct");
  const plain = loss(X, y, w, b);
  const isSquare = (u: Vector, v: Vector): boolean => u.length === y.length && parallel(u, v);
  const dots = calls.map((call) => call.args as [Vector, Vector]);
  if (dots.length === 0) return "the library's dotProduct is not called";
  if (!dots.some(([u, v]) => isSquare(u, v))) {
    const onRows = dots.every(([u]) => u.length === w.length);
    return `dotProduct is called ${onRows ? "only for the predictions" : "but not on one whole vector with itself"}`;
  }

  const change = (nudge: number): number => {
    lab.alter("dotProduct", (dot: number, u: Vector, v: Vector) => (isSquare(u, v) ? dot * (1 + nudge) : dot));
    try {
      return (loss(X, y, w, b) / plain - 1) / nudge;
    } catch {
      return 0;
    }
  };
  // The tiny nudge passes an answer that checks itself against a loop, and the large one an answer that rounds.
  // A half is a square root and a two is a square, which the other checks will name.
  const follows = (ratio: number): boolean => [0.45, 1, 2].some((power) => Math.abs(ratio - power) < 0.06);
  // A result that is no number at all is left to them too.
  if (!Number.isFinite(Number(plain)) || follows(change(2 ** -42)) || follows(change(1))) {
    return "the result comes from dotProduct(e, e)";
  }
  return dots.some(([u, v]) => u.length === y.length && !isSquare(u, v))
    ? "dotProduct is called but not on one whole vector with itself"
    : "dotProduct(e, e) is called, but the result does not come from it";
}

/** A wrong loss, made from the errors. */
const fromErrors = (finish: (e: Vector, X: Matrix) => number): { lossAll: typeof lossAll } => ({
  lossAll: (X, y, w, b) => finish(errorsAll(X, y, w, b), X),
});
const sumOfSquares = (e: Vector): number => e.reduce((sum, x) => sum + x * x, 0);

export default defineExercise({
  title: "The loss as a dot product",
  reference: { lossAll },
  hints: [
    "Write out the dot product of [a, b, c] with itself. Where have you seen that sum?",
    "You need the errors as one vector, with e[i] = y[i] − p[i]. `map` gives its callback the index too.",
    "Import dotProduct from @vecgrade/linalg, build e with y.map, and return dotProduct(e, e) divided by the number of rows.",
  ],
  checks: {
    "the loss comes from dotProduct": {
      public: true,
      points: 2,
      explain:
        "This check changes what the library's dotProduct returns, and looks for the same change in your result.",
      run: (s, _, lab) => source(s.lossAll, lab, small),
    },
    "three houses, then ten": {
      public: true,
      points: 3,
      needs: "the loss comes from dotProduct",
      cases: 2,
      run: (s, random) =>
        random.case === 0
          ? s.lossAll(small.X, small.y, small.w, small.b)
          : s.lossAll(houses.X, houses.y, [60, 5, -25, 10], 300),
    },
    "any shape": {
      points: 4,
      needs: "the loss comes from dotProduct",
      run(s, random) {
        const { X, y, w, b } = problem(random);
        return s.lossAll(X, withRepeat(y), w, b);
      },
    },
    "it comes from dotProduct on other data too": {
      points: 1,
      needs: "any shape",
      practice: false,
      run: (s, _, lab) => source(s.lossAll, lab, { ...houses, w: [52, 9, -21, 14], b: 296 }),
    },
  },
  mistakes: {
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
    "The errors are not numbers. Lists cannot be subtracted whole: use map, and have its callback return y[i] − p[i].":
      [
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
    "The factor 2 belongs to the gradient. The loss is e·e / n.": [2, -2].map((k) =>
      fromErrors((e) => (k * dotProduct(e, e)) / e.length),
    ),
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
  },
});
