import { createHash } from "node:crypto";
import { solve, type Vector } from "@vecgrade/linalg";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { mse, rSquared, type Split, splitRows } from "../evaluation.ts";
import { dot } from "../exact/arithmetic.ts";
import { ONES, solveColumns } from "../exact/least-squares.ts";
import type { Model } from "../matrix-form.ts";
import { scalerOf, unscaleModel } from "../scaling.ts";
import type { Random } from "../stochastic.ts";
import { checkDataset, type Dataset, predictions, scaledDesign, selectRows } from "./dataset.ts";
import { fitByDescent, type LossPoint, type StepListener } from "./descent.ts";
import type { DescentOptions, DescentSettings } from "./descent-settings.ts";

export const METHODS = ["qr", "normal", "batch", "sgd"] as const;

export type FitOptions = DescentOptions & {
  method?: (typeof METHODS)[number];
  testFraction?: number;
  /** Fixes the split and the batches. */
  seed?: string | number;
  onProgress?: StepListener;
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

/** QR works on the data as it is: scaling would round it, and so lose digits that refinement can keep. */
function fitByQr({ names, columns, y }: Dataset): Model {
  const [b, ...w] = solveColumns([new Float64Array(y.length).fill(1), ...columns], y, [ONES, ...names]);
  return [w, b];
}

/** XᵀXθ = Xᵀy on scaled features. */
function fitByNormalEquations(data: Dataset): Model {
  const scaler = scalerOf(data.columns);
  const design = scaledDesign(data, scaler);
  const lower = design.map((column, i) => design.slice(0, i + 1).map((other) => dot(column, other)));
  const gram = lower.map((row, i) => lower.map((below, j) => row[j] ?? below[i]));
  const moments = design.map((column) => dot(column, data.y));
  let theta: Vector;
  try {
    theta = solve(gram, moments);
  } catch (cause) {
    fitByQr(data); // This throws the better error when it can name the dependent columns.
    throw new RangeError("The features are too nearly dependent for the normal equations, but QR can fit them", {
      cause,
    });
  }
  return unscaleModel(theta.slice(1), theta[0], scaler);
}

/** The same stream for the same seed on every machine, and unrelated streams for seeds that differ at all. */
export function seededRandom(seed: string | number): Random {
  const hash = createHash("sha256").update(String(seed)).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => hash.readInt32LE(at)));
  return () => uniformFloat64(generator);
}
