import type { Model } from "../matrix-form.ts";
import { mse, rSquared } from "../metrics.ts";
import { type Split, splitRows } from "../split.ts";
import { checkDataset, type Dataset, predictions, selectRows } from "./dataset.ts";
import { fitByDescent, type Progress } from "./descent.ts";
import type { DescentOptions, DescentSettings } from "./descent-settings.ts";
import { fitByNormalEquations, fitByQr } from "./exact.ts";
import type { LossPoint } from "./history.ts";
import { seededRandom } from "./random.ts";

export const METHODS = ["qr", "normal", "batch", "sgd"] as const;

export type FitOptions = DescentOptions & {
  method?: (typeof METHODS)[number];
  testFraction?: number;
  /** Fixes the split and the batches. */
  seed?: string | number;
  onProgress?: Progress;
};

export type Errors = { rows: number; mse: number; rmse: number; r2: number };

export type Fit = {
  method: (typeof METHODS)[number];
  /** In the data's own units. */
  model: Model;
  split: Split;
  train: Errors;
  test?: Errors;
  /** For descent only. The history ends on the model's loss over all training rows. */
  settings?: DescentSettings;
  history?: LossPoint[];
};

/** The whole pipeline: split, scale, train, undo the scaling, and measure. */
export function fit(data: Dataset, options: FitOptions = {}): Fit {
  const { method = "qr", testFraction = 0, seed = 1 } = options;
  if (!METHODS.includes(method)) throw new RangeError(`There is no method named ${method}`);
  checkDataset(data);
  const random = seededRandom(seed);
  const split = splitRows(data.y.length, testFraction, random);
  const training = selectRows(data, split.train);
  const { model, settings, history }: Pick<Fit, "model" | "settings" | "history"> =
    method === "batch" || method === "sgd"
      ? fitByDescent(training, method === "sgd", options, random)
      : { model: method === "qr" ? fitByQr(training) : fitByNormalEquations(training) };
  const train = measure(training, model);
  const test = split.test.length > 0 ? measure(selectRows(data, split.test), model) : undefined;
  if (settings) history?.push({ step: settings.steps, loss: train.mse });
  return { method, model, split, train, test, settings, history };
}

function measure(data: Dataset, model: Model): Errors {
  const p = predictions(data, model);
  const loss = mse(data.y, p);
  if (!Number.isFinite(loss)) throw new RangeError("The errors overflow a float64. Give the data in larger units");
  return { rows: p.length, mse: loss, rmse: Math.sqrt(loss), r2: rSquared(data.y, p) };
}
