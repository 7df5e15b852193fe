import { defineExercise, examples } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import { solveNormal } from "@vecgrade/regression";
import { mistakes } from "./mistakes/normal-equations.ts";
import { attempt, describeAttempt, refusesAll } from "./support/attempts.ts";
import { decimals, independent, withColumn } from "./support/columns.ts";
import { small, vector } from "./support/problem.ts";

/** Methods differ in rounding, which XᵀX magnifies. */
const tolerance = { relative: 1e-7, absolute: 1e-7 };

const fiveHouses: [Matrix, Vector] = [
  [...small.X, [2, 1], [5, 3]],
  [...small.y, 4, 9],
];

const twins = fiveHouses[0].map(([x]) => [x, x]);

/** Modest in size, so that rounding leaves a pivot which any small limit, fixed or relative, takes for 0. */
const DEPENDENT = [
  withColumn(decimals, ([a, b]) => a + b),
  withColumn(decimals, ([a]) => 0.3 * a),
  withColumn(decimals, ([a, b]) => 1.1 * a - 0.7 * b + 0.9),
  withColumn(decimals, () => 0.7),
];

const SOLVABLE = [
  { n: 4, d: 2 },
  { n: 5, d: 1 },
  { n: 2, d: 1 },
  { n: 4, d: 3 },
  { n: 12, d: 5 },
];
const TOO_FEW_ROWS = [
  { n: 2, d: 2 },
  { n: 1, d: 1 },
  { n: 3, d: 5 },
];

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
    "the best fit to five houses": { public: true, points: 2, tolerance, run: (s) => s.solveNormal(...fiveHouses) },
    "a repeated column is refused": {
      public: true,
      points: 1,
      run: (s) =>
        attempt(s, ...fiveHouses) === "an error" ? "an error for any X" : describeAttempt(s, twins, fiveHouses[1]),
    },
    "any column that follows from the others is refused": {
      public: true,
      points: 1,
      needs: "a repeated column is refused",
      run: (s) => refusesAll(s, DEPENDENT),
    },
    "as many rows as parameters are enough": {
      public: true,
      points: 0.5,
      needs: "a repeated column is refused",
      tolerance,
      run: (s) => attempt(s, small.X, small.y),
    },
    "the best fit to any data": {
      points: 3,
      cases: SOLVABLE.length + 1,
      tolerance,
      run(s, random) {
        // An inexact method errs most on these small numbers, so they decide its mark, and not the seed.
        if (random.case === SOLVABLE.length) {
          const k = random.int(2, 9);
          return s.solveNormal(
            fiveHouses[0].map((row) => row.map((x) => x / 20)),
            fiveHouses[1].map((y) => k * y),
          );
        }
        const { n, d } = SOLVABLE[random.case];
        return s.solveNormal(independent(random, n, d), vector(random, n, 9));
      },
    },
    "large units, small units and repeated rows can all be solved": {
      points: 1,
      needs: "as many rows as parameters are enough",
      cases: 3,
      tolerance,
      run(s, random) {
        const X = independent(random, 6, 3);
        const y = vector(random, 6, 9);
        if (random.case === 2) return attempt(s, [...X, X[0]], [...y, y[0] + 1]);
        const exponents = random.case === 0 ? [2, 0, 1] : [-3, -3, -3];
        const inUnits = X.map((row) => row.map((x, j) => Number(`${x}e${exponents[j]}`)));
        return attempt(s, inUnits, y);
      },
    },
    "too few rows are refused": {
      points: 1,
      needs: "any column that follows from the others is refused",
      run: examples(TOO_FEW_ROWS, (s, { n, d }, random) => refusesAll(s, [independent(random, n, d)])),
    },
    "dependent columns are refused in any data": {
      points: 0.5,
      needs: "any column that follows from the others is refused",
      cases: 3,
      run(s, random) {
        const k = random.decimal(0.2, 2, 1);
        const entries = [(row: Vector) => row[0], (row: Vector) => k * row[1] - row[2], () => 0];
        return refusesAll(s, [withColumn(independent(random, 7, 3), entries[random.case])]);
      },
    },
  },
  mistakes,
});
