// A private closure for the model, and batches drawn lazily from a hat.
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

const mean = (v: Vector) => v.reduce((a, b) => a + b) / v.length;
const mse = (p: Vector, y: Vector) => mean(p.map((x, i) => (x - y[i]) ** 2));
export class LinearRegression {
  #model: ((row: Vector) => number) | null = null;
  private options: Options;
  constructor(options: Partial<Options> = {}) {
    this.options = Object.assign({}, DEFAULTS, options);
  }
  fit = (X: Matrix, y: Vector): Vector => {
    const o = this.options;
    const part = <T>(all: T[], out: boolean) => all.filter((_, i) => ((i + 1) % 5 === 0) === out);
    const scalers = X[0].map((_, j) => {
      const c = part(X, false).map((row) => row[j]);
      const std = new Set(c).size > 1 ? Math.sqrt(mse(c, c.map(() => mean(c)))) : 1;
      const middle = mean(c);
      return (x: number) => (x - middle) / std;
    });
    const z = (row: Vector) => row.map((x, j) => scalers[j](x));
    const at = (theta: Vector, row: Vector) => row.reduce((s, x, j) => s + x * theta[j + 1], theta[0]);
    const [models, losses]: [Matrix, Vector] = [[], []];
    let theta = [0, ...X[0].map(() => 0)];
    let [t, best] = [0, 0];
    do {
      for (const batch of [...o.epochOf(part(X, false).map(z), part(y, false), o.batchSize, o.random)]) {
        const lr = o.stepSize(t++);
        theta = theta.map((v, j, old) => v - 2 * lr * mean(batch.X.map((row, i) => (at(old, row) - batch.y[i]) * (j ? row[j - 1] : 1))));
      }
      models.push(theta);
      losses.push(mse(part(X, true).map((row) => at(theta, z(row))), part(y, true)));
      best = losses.indexOf(Math.min(...losses));
    } while (losses.length < o.maxEpochs && losses.length - 1 - best < o.patience);
    this.#model = (row) => at(models[best], z(row));
    return losses;
  };
  predict(X: Matrix): Vector {
    return X.map(this.#model!);
  }
  score(X: Matrix, y: Vector): number {
    return 1 - mse(this.predict(X), y) / mse(y.map(() => mean(y)), y);
  }
}
