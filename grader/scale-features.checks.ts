import { defineExercise, drawn, type Random } from "@vecgrade/harness";
import { type Matrix, transpose, type Vector } from "@vecgrade/linalg";
import { applyScaler, fitScaler, type Scaler, unscaleModel } from "@vecgrade/regression";
import { mistakes } from "./mistakes/scale-features.ts";
import { problem, vector } from "./support/problem.ts";

const fourHouses = [
  [1, 20],
  [3, 70],
  [8, 30],
  [4, 60],
];
const scaler = { mean: [5, 30], std: [2, 20] };

/** However these are added up, rounding moves the mean of at least one column off its entries. */
const repeatedDecimals: Matrix = Array.from({ length: 7 }, () => [0.1, 0.7, 1.1, 2.3]);

/** Figures that no rows were measured for. One deviation is 1, which must get no special treatment. */
function anyScaler(random: Random, d: number): Scaler {
  const std = Array.from({ length: d }, () => random.decimal(0.2, 6));
  return { mean: vector(random, d, 9), std: d > 2 ? std.with(1, 1) : std };
}

/** Columns that are easily taken for constant, then ones that are constant. */
function nearlyConstant(random: Random): Matrix {
  const a = random.decimal(1.11, 4.99);
  const b = random.decimal(5.11, 9.99);
  const columns: Vector[] = [
    [a, a, b, a],
    [a, -a, b, -b],
    [a, b, b, a].map((x) => Number(`${x}e-20`)),
    [0, 0, 0, 0],
    [-b, -b, -b, -b],
  ];
  return transpose(columns);
}

export default defineExercise({
  title: "Scale the features",
  reference: { fitScaler, applyScaler, unscaleModel },
  hints: [
    "A feature is a column, and transpose(X) turns the columns into lists. What two numbers describe each list?",
    "The deviation is the square root of the mean of (x − mean)². To spot a constant column, compare its entries with each other: its computed deviation may not be exactly 0.",
    "applyScaler measures nothing. It turns entry j of each row into (x − mean[j]) / std[j].",
    "Multiply out w·(x − mean)/std + b. The factor of x is w/std, and everything else, b − Σ w·mean/std, is the new bias.",
  ],
  totalFuel: 150,
  checks: {
    "fitScaler on four houses": { public: true, points: 1, extraFields: true, run: (s) => s.fitScaler(fourHouses) },
    "a column of equal entries gets std 1": {
      public: true,
      points: 0.5,
      extraFields: true,
      needs: "fitScaler on four houses",
      run: (s) => s.fitScaler(fourHouses.map(([x]) => [x, 6])),
    },
    "a column of equal decimals gets std 1": {
      public: true,
      points: 0.5,
      needs: "a column of equal entries gets std 1",
      // Wide, so that every deviation that rounding leaves near 0 gets the same diagnosis.
      tolerance: { absolute: 1e-6 },
      run: (s) => ({ smallestStd: Math.min(...s.fitScaler(repeatedDecimals).std) }),
    },
    "applyScaler uses the figures it is given": {
      public: true,
      points: 1,
      run: (s) => s.applyScaler(fourHouses, scaler),
    },
    "unscaleModel on two features": { public: true, points: 1, run: (s) => s.unscaleModel([6, -8], 7, scaler) },
    "fitScaler on any shape": {
      points: 1.5,
      extraFields: true,
      needs: "fitScaler on four houses",
      run(s, random) {
        const { X } = problem(random);
        // Equal entries would otherwise meet only by the luck of the seed.
        return s.fitScaler(X.length > 4 ? [X[0], ...X, X[0]] : X);
      },
    },
    "only equal entries make a column constant": {
      points: 0.5,
      extraFields: true,
      needs: "a column of equal entries gets std 1",
      cases: 1,
      partial: false,
      run: (s, random) => s.fitScaler(nearlyConstant(random)),
    },
    "applyScaler on any new rows": {
      points: 2,
      cases: 6,
      run: drawn(problem, (s, { X, w }, random) => s.applyScaler(X, anyScaler(random, w.length))),
    },
    "the unscaled model predicts the same from raw features": {
      points: 2,
      cases: 4,
      run: drawn(problem, (s, { w, b }, random) => s.unscaleModel(w, b, anyScaler(random, w.length))),
    },
  },
  mistakes,
  equivalent: {
    "unscaleModel: dotProduct(raw, scaler.mean) → dotProduct(scaler.mean, raw)":
      "A dot product is the same either way round.",
  },
});
