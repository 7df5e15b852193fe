import { spreadOf } from "./scaling.ts";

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
