import { createHash } from "node:crypto";
import { solve, type Vector } from "@vecgrade/linalg";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { type Split, splitRows } from "../evaluation.ts";
import { dot } from "../exact/arithmetic.ts";
import type { Model } from "../matrix-form.ts";
import { scalerOf, unscaleModel } from "../scaling.ts";
import type { Random } from "../stochastic.ts";
import { Threads } from "../threads/threads.ts";
import { checkDataset, type Dataset, scaledDesign } from "./dataset.ts";
import { fitByDescent, type LossPoint, type StepListener } from "./descent.ts";
import type { DescentOptions, DescentSettings } from "./descent-settings.ts";
import { fitByQr } from "./exact.ts";
import { type Errors, measure } from "./measure.ts";
import { collect, inOnePart, type Parts, selectParts } from "./parts.ts";

export const METHODS = ["qr", "normal", "batch", "sgd"] as const;

export type FitOptions = DescentOptions & {
  method?: (typeof METHODS)[number];
  testFraction?: number;
  /** Fixes the split and the batches. */
  seed?: string | number;
  onProgress?: StepListener;
};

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
  checkDataset(data);
  return fitParts(inOnePart(data), options);
}

/** `fit` for rows that are known to be sound. QR never holds them all. */
export function fitParts(data: Parts, options: FitOptions, threads = new Threads()): Fit {
  const { method = "qr", testFraction = 0, seed = 1 } = options;
  if (!METHODS.includes(method)) throw new RangeError(`There is no method named ${method}`);
  const random = seededRandom(seed);
  let split = testFraction === 0 ? undefined : splitRows(data.rows, testFraction, random);
  const training = split ? selectParts(data, split.train) : data;
  const { model, settings, history }: Pick<Fit, "model" | "settings" | "history"> =
    method === "batch" || method === "sgd"
      ? fitByDescent(collect(training), method === "sgd", options, random, threads)
      : { model: method === "qr" ? fitByQr(training, threads) : fitByNormalEquations(collect(training)) };
  const train = measure(training, model);
  const test = split && measure(selectParts(data, split.test), model);
  if (settings) history?.push({ step: settings.steps, loss: train.mse });
  return {
    method,
    model,
    // With no test rows this lists every row, which takes memory that few callers need.
    get split() {
      split ??= splitRows(data.rows, 0, random);
      return split;
    },
    train,
    test,
    settings,
    history,
  };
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
    fitByQr(inOnePart(data)); // This throws the better error when it can name the dependent columns.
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
