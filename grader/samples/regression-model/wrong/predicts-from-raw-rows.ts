// Predicts from the raw rows, with weights that were learned from scaled ones.
import type { Matrix, Vector } from "@vecgrade/linalg";

export type Batch = { X: Matrix; y: Vector };
export function* epochOf(X: Matrix, y: Vector, size: number, random: () => number): Generator<Batch> {
  const hat = X.map((_, i) => i);
  while (hat.length > 0) {
    const rows: number[] = [];
    while (rows.length < size && hat.length > 0) rows.push(hat.splice(Math.floor(random() * hat.length), 1)[0]);
    yield { X: rows.map((i) => X[i]), y: rows.map((i) => y[i]) };
  }
}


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
  private mean: number[] = [];
  private std: number[] = [];
  private theta?: number[];

  private scaled(X: Matrix) {
    return X.map((row) => row.map((v, j) => (v - this.mean[j]) / this.std[j]));
  }

  constructor(options: Partial<Options> = {}) {
    this.options = { ...DEFAULTS, ...options };
  }

  /** Trains from zero, and keeps the model of the best epoch. Returns the held-out loss after each epoch. */
  fit(X: Matrix, y: Vector): Vector {
      const { batchSize, stepSize, maxEpochs, patience, random } = this.options;
    const trainX = X.filter((_, i) => i % 5 !== 4);
    const trainY = y.filter((_, i) => i % 5 !== 4);
    const heldX = X.filter((_, i) => i % 5 === 4);
    const heldY = y.filter((_, i) => i % 5 === 4);
    const columns = X[0].map((_, j) => trainX.map((row) => row[j]));
    this.mean = columns.map(average);
    this.std = columns.map((c, j) => (c.every((v) => v === c[0]) ? 1 : Math.sqrt(average(c.map((v) => (v - this.mean[j]) ** 2)))));
    const Z = this.scaled(trainX);
    const heldZ = this.scaled(heldX);
    let theta = Z[0].map(() => 0).concat(0);
    const losses: number[] = [];
    let best = Infinity;
    let waited = 0;
    let t = 0;
    while (losses.length < maxEpochs && waited < patience) {
      for (const batch of this.options.epochOf(Z, trainY, batchSize, random)) {
        const e = batch.X.map((row, i) => batch.y[i] - output(row, theta));
        const lr = stepSize(t++);
        theta = theta.map((v, j) => v + 2 * lr * average(e.map((error, i) => error * (batch.X[i][j] ?? 1))));
      }
      const loss = average(heldZ.map((row, i) => (heldY[i] - output(row, theta)) ** 2));
      losses.push(loss);
      if (loss < best) {
        best = loss;
        this.theta = theta;
        waited = 0;
      } else waited++;
    }
    return losses;
  }

  /** One prediction for each raw row. Throws if the model has not been fitted. */
  predict(X: Matrix): Vector {
      const theta = this.theta;
    if (!theta) throw new Error("call fit first");
    return X.map((row) => output(row, theta));
  }

  /** R² on these raw rows: 1 for perfect predictions, and 0 for those as good as the mean of y. */
  score(X: Matrix, y: Vector): number {
      const p = this.predict(X);
    const middle = average(y);
    return 1 - average(y.map((v, i) => (v - p[i]) ** 2)) / average(y.map((v) => (v - middle) ** 2));
  }
}

const average = (v: number[]) => v.reduce((a, c) => a + c, 0) / v.length;
const output = (row: number[], theta: number[]) => row.reduce((a, x, j) => a + x * theta[j], theta[row.length]);
