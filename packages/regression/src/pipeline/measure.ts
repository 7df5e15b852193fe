import { mse } from "../evaluation.ts";
import type { Model } from "../matrix-form.ts";
import { spreadOf } from "../scaling.ts";
import { predictions } from "./dataset.ts";
import type { Parts } from "./parts.ts";

export type Errors = { rows: number; mse: number; rmse: number; r2: number };

/** The model's errors on these rows. R² is NaN for a constant target. */
export function measure({ rows, parts }: Parts, model: Model): Errors {
  let [seen, loss, mean, std] = [0, 0, 0, 0];
  for (const part of parts()) {
    const { y } = part;
    loss += mse(y, predictions(part, model)) * (y.length / rows);
    // The variance of two groups together is the mean of theirs, plus that between their means.
    const spread = spreadOf(y);
    const within = y.some((target) => target !== y[0]) ? spread.std : 0;
    seen += y.length;
    const share = y.length / seen;
    const between = (spread.mean - mean) * Math.sqrt(share * (1 - share));
    std = Math.hypot(std * Math.sqrt(1 - share), within * Math.sqrt(share), between);
    mean += (spread.mean - mean) * share;
  }
  if (!Number.isFinite(loss)) throw new RangeError("The errors overflow a float64. Give the data in larger units");
  const rmse = Math.sqrt(loss);
  return { rows, mse: loss, rmse, r2: std > 0 ? 1 - (rmse / std) ** 2 : Number.NaN };
}
