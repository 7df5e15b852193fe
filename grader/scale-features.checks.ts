import { defineExercise, publicCheck, type Random, rows } from "@vecgrade/harness";
import { type Matrix, transpose } from "@vecgrade/linalg";
import { applyScaler, fitScaler, type Scaler, unscaleModel } from "@vecgrade/regression";
import { mistakes } from "./mistakes/scale-features.ts";
import { problem, vector } from "./support/problem.ts";

const fourHouses = rows([1, 20], [3, 70], [8, 30], [4, 60]);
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
  const [a, b] = [random.decimal(1.11, 4.99), random.decimal(5.11, 9.99)];
  const tiny = [a, b, b, a].map((x) => Number(`${x}e-20`));
  return transpose([[a, a, b, a], [a, -a, b, -b], tiny, [0, 0, 0, 0], [-b, -b, -b, -b]]);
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
    "fitScaler on four houses": publicCheck(1, { extraFields: true }).run((s) => s.fitScaler(fourHouses)),
    "a column of equal entries gets std 1": publicCheck(0.5, { extraFields: true })
      .needs("fitScaler on four houses")
      .run((s) => s.fitScaler(fourHouses.map(([x]) => [x, 6]))),
    // The tolerance is wide, so that every deviation that rounding leaves near 0 gets the same diagnosis.
    "a column of equal decimals gets std 1": publicCheck(0.5, { tolerance: { absolute: 1e-6 } })
      .needs("a column of equal entries gets std 1")
      .run((s) => ({ smallestStd: Math.min(...s.fitScaler(repeatedDecimals).std) })),
    "applyScaler uses the figures it is given": publicCheck(1).run((s) => s.applyScaler(fourHouses, scaler)),
    "unscaleModel on two features": publicCheck(1).run((s) => s.unscaleModel([6, -8], 7, scaler)),
    // A row is repeated, since equal entries would otherwise meet only by the luck of the seed.
    "fitScaler on any shape": publicCheck(0.5, { extraFields: true })
      .andHidden(1)
      .needs("fitScaler on four houses")
      .drawn(problem, (s, { X }) => s.fitScaler(X.length > 4 ? [X[0], ...X, X[0]] : X)),
    "only equal entries make a column constant": publicCheck(0.5, { extraFields: true, cases: 1, partial: false })
      .needs("a column of equal entries gets std 1")
      .drawn(nearlyConstant, (s, X) => s.fitScaler(X)),
    "applyScaler on any new rows": publicCheck(0.5, { cases: 6 })
      .andHidden(1.5)
      .drawn(problem, (s, { X, w }, random) => s.applyScaler(X, anyScaler(random, w.length))),
    "the unscaled model predicts the same from raw features": publicCheck(0.5, { cases: 4 })
      .andHidden(1.5)
      .drawn(problem, (s, { w, b }, random) => s.unscaleModel(w, b, anyScaler(random, w.length))),
  },
  mistakes,
  equivalent: { "unscaleModel: dotProduct(raw, scaler.mean) → dotProduct(scaler.mean, raw)": "a·b equals b·a." },
});
