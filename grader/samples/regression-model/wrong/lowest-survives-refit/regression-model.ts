// The lowest loss is a field that fit does not reset.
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

const sum = (v: Vector) => v.reduce((a, b) => a + b, 0);
const apply = (X: Matrix, w: Vector, b: number) => X.map((row) => sum(row.map((x, j) => x * w[j])) + b);

export class LinearRegression {
  private readonly options: Options;
  private mean: Vector = [];
  private std: Vector = [];
  private lowest = Infinity;
  private best?: [Vector, number];

  constructor(options: Partial<Options> = {}) {
    this.options = { ...DEFAULTS, ...options };
  }

  private scaled(X: Matrix): Matrix {
    return X.map((row) => row.map((x, j) => (x - this.mean[j]) / this.std[j]));
  }

  fit(X: Matrix, y: Vector): Vector {
    const { batchSize, stepSize, maxEpochs, patience, random } = this.options;
    const held = (_: unknown, i: number) => i % 5 === 4;
    const [trainX, trainY] = [X.filter((r, i) => !held(r, i)), y.filter((r, i) => !held(r, i))];
    const columns = X[0].map((_, j) => trainX.map((row) => row[j]));
    this.mean = columns.map((c) => sum(c) / c.length);
    this.std = columns.map((c, j) => (c.every((x) => x === c[0]) ? 1 : Math.sqrt(sum(c.map((x) => (x - this.mean[j]) ** 2)) / c.length)));
    const [Z, heldZ, heldY] = [this.scaled(trainX), this.scaled(X.filter(held)), y.filter(held)];
    let w = X[0].map(() => 0);
    let b = 0;
    let t = 0;
    let waited = 0;
    const losses: Vector = [];
    while (losses.length < maxEpochs && waited < patience) {
      for (const batch of this.options.epochOf(Z, trainY, batchSize, random)) {
        const e = apply(batch.X, w, b).map((p, i) => batch.y[i] - p);
        const step = (2 * stepSize(t++)) / e.length;
        w = w.map((x, j) => x + step * sum(e.map((error, i) => error * batch.X[i][j])));
        b += step * sum(e);
      }
      const loss = sum(apply(heldZ, w, b).map((p, i) => (p - heldY[i]) ** 2)) / heldY.length;
      losses.push(loss);
      if (loss < this.lowest) {
        this.lowest = loss;
        this.best = [w, b];
        waited = 0;
      } else waited++;
    }
    return losses;
  }

  predict(X: Matrix): Vector {
    if (!this.best) throw new Error("not fitted");
    return apply(this.scaled(X), ...this.best);
  }

  score(X: Matrix, y: Vector): number {
    const p = this.predict(X);
    const mean = sum(y) / y.length;
    return 1 - sum(y.map((t, i) => (t - p[i]) ** 2)) / sum(y.map((t) => (t - mean) ** 2));
  }
}
