import { defineExercise, type Random } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import { solveNormal } from "@vecgrade/regression";
import { normalMistakes } from "./support/normal-mistakes.ts";
import { matrix, small, vector } from "./support/problem.ts";

type Subject = { solveNormal: typeof solveNormal };

/** Methods differ in rounding, which XᵀX magnifies. */
const tolerance = { relative: 1e-7, absolute: 1e-7 };

const fiveHouses: [Matrix, Vector] = [
  [...small.X, [2, 1], [5, 3]],
  [...small.y, 4, 9],
];

/** Any error will do, so its text is left out. */
function attempt(s: Subject, X: Matrix, y: Vector): unknown {
  try {
    return s.solveNormal(X, y);
  } catch {
    return "an error";
  }
}

function describeAttempt(s: Subject, X: Matrix, y: Vector): string {
  const result = attempt(s, X, y);
  if (result === "an error") return result;
  if (result instanceof Error) return "an Error that is returned, not thrown";
  if (!Array.isArray(result) || result.length === 0) return "no error, and no theta";
  if (result.every((x) => x === 0)) return "no error, and a theta of zeros";
  return result.every(Number.isFinite) ? "no error, and a theta" : "no error, and a theta that is not finite";
}

/** Stops at the first X that is let through. What comes back then is rounding noise, so it is not described. */
function refusesAll(s: Subject, singular: Matrix[]): string {
  const targets = (X: Matrix): Vector => X.map((_, i) => 3 * i - 4);
  return singular.every((X) => attempt(s, X, targets(X)) === "an error") ? "an error" : "no error";
}

const decimals = [
  [0.1, 2.3],
  [1.7, -0.6],
  [-1.3, 0.9],
  [2.9, 1.4],
  [0.8, -2.2],
];

const areas = [
  [7909.3, 1688.1],
  [8315.7, 1092.9],
  [12016.1, 2393.3],
  [5220.9, 2470.7],
  [6440.3, 1270.1],
];

const withColumn = (X: Matrix, entry: (row: Vector) => number): Matrix =>
  X.map((row) => [...row, Number(entry(row).toFixed(6))]);

/** Rows whose columns are far from dependent: for each column, one row stands well out from the rest. */
function independent(random: Random, n: number, d: number): Matrix {
  const rows = matrix(random, n, d, 1).map((row, i) =>
    row.map((x, j) => (i === j ? Math.round(100 * x + 700) / 100 : x)),
  );
  return random.shuffle(rows);
}

const SHAPES = [
  [4, 2],
  [5, 1],
  [2, 1],
  [4, 3],
  [12, 5],
];

export default defineExercise({
  title: "Solve the normal equations",
  reference: { solveNormal },
  hints: [
    "solve(A, v) returns the x with Ax = v. In XᵀXθ = Xᵀy, which part is A, and which is v?",
    "Put a 1 in front of every row first. With d features, A is (d+1)×(d+1) and v has d + 1 entries.",
    "A is matmul(transpose(X1), X1). For v, multiply transpose(X1) by colVector(y) and flatten it. solve throws by itself when A is singular, so do not catch its error.",
  ],
  checks: {
    "the best fit to five houses": { public: true, points: 2, tolerance, run: (s) => s.solveNormal(...fiveHouses) },
    "a repeated column is refused": {
      public: true,
      points: 1,
      needs: "the best fit to five houses",
      run: (s) =>
        describeAttempt(
          s,
          fiveHouses[0].map(([x]) => [x, x]),
          fiveHouses[1],
        ),
    },
    "any column that follows from the others is refused": {
      public: true,
      points: 1,
      needs: "a repeated column is refused",
      run: (s) =>
        refusesAll(s, [
          withColumn(decimals, ([a, b]) => a + b),
          withColumn(decimals, ([a]) => 0.3 * a),
          withColumn(decimals, ([a, b]) => 1.1 * a - 0.7 * b + 0.9),
          withColumn(decimals, () => 0.7),
          withColumn(areas, ([lot, living]) => lot - living),
          withColumn(areas, ([lot]) => 0.093 * lot),
        ]),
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
      cases: SHAPES.length,
      tolerance,
      run(s, random) {
        const [n, d] = SHAPES[random.case];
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
      cases: 3,
      run(s, random) {
        const [n, d] = [
          [2, 2],
          [1, 1],
          [3, 5],
        ][random.case];
        return refusesAll(s, [independent(random, n, d)]);
      },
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
  mistakes: normalMistakes,
});
