import { spreadOf } from "./scaling.ts";
import { type Random, rowIndices, shuffle } from "./stochastic.ts";

/** Row indices, each list in rising order. */
export type Split = { train: Int32Array; test: Int32Array };

/** Holds out a random `testFraction` of n rows, rounded to the nearest row. */
export function splitRows(n: number, testFraction: number, random: Random): Split {
  if (!(testFraction >= 0 && testFraction < 1)) {
    throw new RangeError(`The test fraction must be at least 0 and below 1, but is ${testFraction}`);
  }
  const held = Math.round(n * testFraction);
  if (testFraction > 0 && (held === 0 || held === n)) {
    throw new RangeError(
      `A test fraction of ${testFraction} of ${n} rows leaves none to ${held ? "train" : "test"} on`,
    );
  }
  const rows = rowIndices(n);
  if (held > 0) shuffle(rows, random);
  return { train: rows.slice(held).sort(), test: rows.slice(0, held).sort() };
}

type Values = ArrayLike<number>;

/** The mean of (y − p)². */
export function mse(y: Values, predictions: Values): number {
  const n = y.length;
  if (n === 0 || n !== predictions.length) {
    throw new RangeError(`Cannot compare ${n} targets with ${predictions.length} predictions`);
  }
  let sum = 0;
  for (let i = 0; i < n; i++) sum += (y[i] - predictions[i]) ** 2;
  return sum / n;
}

/** The root of the mean squared error, in the units of y. */
export function rmse(y: Values, predictions: Values): number {
  return Math.sqrt(mse(y, predictions));
}

/** The share of y's variance that the predictions explain. NaN for a constant y, which has none to explain. */
export function rSquared(y: Values, predictions: Values): number {
  const error = rmse(y, predictions);
  for (let i = 1; i < y.length; i++) if (y[i] !== y[0]) return 1 - (error / spreadOf(y).std) ** 2;
  return Number.NaN;
}
