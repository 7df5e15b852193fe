import { defineExercise, hiddenCheck, publicCheck } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import { fitExact, predictAll } from "@vecgrade/regression";
import { mistakes } from "./mistakes/house-prices.ts";
import { market } from "./support/market.ts";
import { type Market, town } from "./support/town.ts";

type Subject = { predictPrices(trainX: Matrix, trainY: Vector, newX: Matrix): Vector };
type Score = { rmse: number; predictions: Vector; form: string };

/** The two checks share this. It is over two and a half times what 20,000 steps of the course's own matrix form take in both. */
const fuel = 6000;

const FULL_MARKS = 1.02;
const NO_MARKS = 1.5;

const byRmse = {
  fuel,
  credit: (actual: Score, exact: Score): number =>
    Math.min(1, (NO_MARKS - actual.rmse / exact.rmse) / (NO_MARKS - FULL_MARKS)) *
    (actual.form === exact.form ? 1 : 0.5),
  // Marks come from `credit` alone. This is how near a mistake's predictions must be for its diagnosis to be given.
  tolerance: { relative: 0.01, absolute: 100 },
  explain: "Full marks need an RMSE of at most 1.02 times the expected one, which is that of the exact fit.",
};

function describePrices(prices: Vector): string {
  if (!prices.every((price) => typeof price === "number")) return "not numbers";
  const largest = Math.max(...prices.map(Math.abs));
  if (!Number.isFinite(largest)) return "not finite";
  if (largest > 1e13) return "astronomical";
  return largest > 2e7 && largest < 1e10 ? "hundreds of times too large" : "numbers";
}

/** Prices that are far out of range are only described, since their digits depend on the method. */
function score(s: Subject, { trainX, trainY, newX, newY }: Market): Score | { prices: string } {
  const result = s.predictPrices(trainX, trainY, newX);
  // A column or a row of right prices is a near miss.
  const isMatrix = result.every(Array.isArray) && result.flat().length === newY.length;
  const predictions = isMatrix ? result.flat() : result;
  const [{ length }, prices] = [predictions, describePrices(predictions)];
  if (length !== newY.length || prices !== "numbers") return { prices: `${length} of them, which are ${prices}` };
  const squares = newY.reduce((sum, price, i) => sum + (price - predictions[i]) ** 2, 0);
  return { rmse: Math.sqrt(squares / length), predictions, form: isMatrix ? "a matrix" : "a flat list" };
}

export default defineExercise({
  title: "Predict house prices",
  reference: { predictPrices: (trainX, trainY, newX) => predictAll(newX, ...fitExact(trainX, trainY)) } as Subject,
  hints: [
    "You have written every part of this already. Which parts does it take to get from raw rows to a trained model, and from there to a price?",
    "Gradient descent blows up on features in the thousands, so scale them first. The normal equations take them as they are.",
    "Whatever you do to the training rows, do to the new rows, with the training rows' own means and deviations.",
    "scaler = fitScaler(trainX); [w, b] = trainAll(applyScaler(trainX, scaler), trainY); then predict from applyScaler(newX, scaler).",
  ],
  totalFuel: fuel,
  checks: {
    "the RMSE in one small town": publicCheck(3, byRmse).run((s) => score(s, town)),
    // There is no practice example, since the call alone does not show the true prices.
    "the RMSE on houses never seen": hiddenCheck(7, { ...byRmse, cases: 1, practice: false }).run((s, random) =>
      score(s, market(random, 7, 20)),
    ),
  },
  mistakes,
  equivalent: { "withOnes: [1, ...row] → [2, ...row]": "A column of twos halves theta[0], and predicts the same." },
});
