import { attempt, defineExercise, hiddenCheck, publicCheck, rows } from "@vecgrade/harness";
import type { Vector } from "@vecgrade/linalg";
import { solveNormal } from "@vecgrade/regression";
import { mistakes } from "./mistakes/normal-equations.ts";
import { small, vector } from "./support/problem.ts";
import { decimals, describeAttempt, independent, refusesAll, withColumn } from "./support/singular.ts";

/** Methods differ in rounding, which XᵀX magnifies. */
const tolerance = { relative: 1e-7, absolute: 1e-7 };

const five = { X: [...small.X, [2, 1], [5, 3]], y: [...small.y, 4, 9] };
const twins = five.X.map(([x]) => [x, x]);
/** An inexact method errs most on these small numbers, so they decide its mark, and not the seed. */
const shrunk = five.X.map((row) => row.map((x) => x / 20));
const pricesTimes = (k: number): Vector => five.y.map((y) => k * y);

/** Modest in size, so that rounding leaves a pivot which any small limit, fixed or relative, takes for 0. */
const DEPENDENT = [
  withColumn(decimals, ([a, b]) => a + b),
  withColumn(decimals, ([a]) => 0.3 * a),
  withColumn(decimals, ([a, b]) => 1.1 * a - 0.7 * b + 0.9),
  withColumn(decimals, () => 0.7),
];

const SHAPES = rows([4, 2], [5, 1], [2, 1], [4, 3], [12, 5]);

export default defineExercise({
  title: "Solve the normal equations",
  reference: { solveNormal },
  hints: [
    "solve(A, v) returns the x with Ax = v. In XᵀXθ = Xᵀy, which part is A, and which is v?",
    "Put a 1 in front of every row first. With d features, A is (d+1)×(d+1) and v has d + 1 entries.",
    "A is matmul(transpose(X1), X1). For v, multiply transpose(X1) by colVector(y) and flatten it. solve throws by itself when A is singular, so do not catch its error.",
  ],
  totalFuel: 150,
  checks: {
    "the best fit to five houses": publicCheck(2, { tolerance }).run((s) => s.solveNormal(five.X, five.y)),
    "a repeated column is refused": publicCheck(1).run((s) =>
      attempt(() => s.solveNormal(five.X, five.y)) === "an error"
        ? "an error for any X"
        : describeAttempt(s, twins, five.y),
    ),
    "any column that follows from the others is refused": publicCheck(1)
      .needs("a repeated column is refused")
      .run((s) => refusesAll(s, DEPENDENT)),
    "as many rows as parameters are enough": publicCheck(0.5, { tolerance })
      .needs("a repeated column is refused")
      .run((s) => attempt(() => s.solveNormal(small.X, small.y))),
    "the best fit to any data": publicCheck(0.5, { cases: SHAPES.length + 1, tolerance })
      .andHidden(2.5)
      .run((s, random) => {
        if (random.case === SHAPES.length) return s.solveNormal(shrunk, pricesTimes(random.int(2, 9)));
        const [n, d] = SHAPES[random.case];
        return s.solveNormal(independent(random, n, d), vector(random, n, 9));
      }),
    "large units, small units and repeated rows can all be solved": publicCheck(0.5, { cases: 3, tolerance })
      .andHidden(0.5)
      .needs("as many rows as parameters are enough")
      .run((s, random) => {
        const [X, y] = [independent(random, 6, 3), vector(random, 6, 9)];
        if (random.case === 2) return attempt(() => s.solveNormal([...X, X[0]], [...y, y[0] + 1]));
        const exponents = random.case === 0 ? [2, 0, 1] : [-3, -3, -3];
        const inUnits = X.map((row) => row.map((x, j) => Number(`${x}e${exponents[j]}`)));
        return attempt(() => s.solveNormal(inUnits, y));
      }),
    "too few rows are refused": publicCheck(0.5)
      .andHidden(0.5)
      .needs("any column that follows from the others is refused")
      .examples(rows([2, 2], [1, 1], [3, 5]), (s, [n, d], random) => refusesAll(s, [independent(random, n, d)])),
    "dependent columns are refused in any data": hiddenCheck(0.5, { cases: 3 })
      .needs("any column that follows from the others is refused")
      .run((s, random) => {
        const k = random.decimal(0.2, 2, 1);
        const entries = [(row: Vector) => row[0], (row: Vector) => k * row[1] - row[2], () => 0];
        return refusesAll(s, [withColumn(independent(random, 7, 3), entries[random.case])]);
      }),
  },
  mistakes,
});
