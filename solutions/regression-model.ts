import { dotProduct, type Matrix, transpose, type Vector } from "@vecgrade/linalg";
// @given
import { type Batch, epochOf } from "./regression-model/batches.ts";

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

// @given
const DEFAULTS: Options = {
  batchSize: 16,
  stepSize: (t) => 0.1 / (1 + t / 100),
  maxEpochs: 100,
  patience: 10,
  random: Math.random,
  epochOf,
};

const meanOf = (values: Vector): number => values.reduce((sum, x) => sum + x) / values.length;
const meanSquareOf = (values: Vector): number => dotProduct(values, values) / values.length;
const isHeldOut = (_: unknown, i: number): boolean => i % 5 === 4;
const isKept = (_: unknown, i: number): boolean => i % 5 !== 4;

/** A function that scales any row by the figures of these. */
function scalerOf(X: Matrix): (row: Vector) => Vector {
  const figures = transpose(X).map((column) => {
    const mean = meanOf(column);
    return { mean, std: new Set(column).size > 1 ? Math.sqrt(meanSquareOf(column.map((x) => x - mean))) : 1 };
  });
  return (row) => figures.map(({ mean, std }, j) => (row[j] - mean) / std);
}

const predictOne = (theta: Vector, row: Vector): number => dotProduct(theta, [1, ...row]);
const errorsOf = (theta: Vector, { X, y }: Batch): Vector => X.map((row, i) => y[i] - predictOne(theta, row));

function updated(theta: Vector, batch: Batch, lr: number): Vector {
  const e = errorsOf(theta, batch);
  const columns = transpose(batch.X.map((row) => [1, ...row]));
  return columns.map((column, j) => theta[j] + (2 * lr * dotProduct(column, e)) / e.length);
}

/** A linear model that is trained by mini-batch descent, on features that it scales itself. */
export class LinearRegression {
  // @given
  private readonly options: Options;
  private model?: (row: Vector) => number;

  // @given
  constructor(options: Partial<Options> = {}) {
    this.options = { ...DEFAULTS, ...options };
  }

  /** Trains from zero, and keeps the model of the best epoch. Returns the held-out loss after each epoch. */
  fit(X: Matrix, y: Vector): Vector {
    const { batchSize, stepSize, maxEpochs, patience, random, epochOf } = this.options;
    const scaled = scalerOf(X.filter(isKept));
    const [training, heldOut] = [isKept, isHeldOut].map((test) => ({
      X: X.filter(test).map(scaled),
      y: y.filter(test),
    }));
    const losses: Vector = [];
    let theta: Vector = Array(X[0].length + 1).fill(0);
    let [t, sinceBest] = [0, 0];
    while (losses.length < maxEpochs && sinceBest < patience) {
      for (const batch of epochOf(training.X, training.y, batchSize, random))
        theta = updated(theta, batch, stepSize(t++));
      const loss = meanSquareOf(errorsOf(theta, heldOut));
      sinceBest++;
      if (losses.every((earlier) => loss < earlier)) {
        const best = theta;
        this.model = (row) => predictOne(best, scaled(row));
        sinceBest = 0;
      }
      losses.push(loss);
    }
    return losses;
  }

  /** One prediction for each raw row. Throws if the model has not been fitted. */
  predict(X: Matrix): Vector {
    if (!this.model) throw new Error("Call fit before predict");
    return X.map(this.model);
  }

  /** R² on these raw rows: 1 for perfect predictions, and 0 for those as good as the mean of y. */
  score(X: Matrix, y: Vector): number {
    const mean = meanOf(y);
    return 1 - meanSquareOf(this.predict(X).map((p, i) => y[i] - p)) / meanSquareOf(y.map((target) => target - mean));
  }
}
