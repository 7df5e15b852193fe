// The task is in README.md, beside this file.
import type { Matrix, Vector } from "@vecgrade/linalg";
import { type Batch, epochOf } from "./batches.ts";

export { epochOf };

export interface Options {
  batchSize: number;
  /** The step size of update t. */
  stepSize: (t: number) => number;
  maxEpochs: number;
  /** How many epochs in a row may bring no improvement. */
  patience: number;
  random: () => number;
  /** Makes the batches of one epoch. */
  epochOf: (X: Matrix, y: Vector, size: number, random: () => number) => Iterable<Batch>;
}

const DEFAULTS: Options = {
  batchSize: 16,
  stepSize: (t) => 0.1 / (1 + t / 100),
  maxEpochs: 100,
  patience: 10,
  random: Math.random,
  epochOf,
};

/** A linear model that is trained by mini-batch descent, on features that it scales itself. */
export class LinearRegression {
  private readonly options: Options;

  constructor(options: Partial<Options> = {}) {
    this.options = { ...DEFAULTS, ...options };
  }

  /** Trains from zero, and keeps the model of the best epoch. Returns the held-out loss after each epoch. */
  fit(X: Matrix, y: Vector): Vector {
    throw new Error("LinearRegression.fit is not written yet");
  }

  /** One prediction for each raw row. Throws if the model has not been fitted. */
  predict(X: Matrix): Vector {
    throw new Error("LinearRegression.predict is not written yet");
  }

  /** R² on these raw rows: 1 for perfect predictions, and 0 for those as good as the mean of y. */
  score(X: Matrix, y: Vector): number {
    throw new Error("LinearRegression.score is not written yet");
  }
}
