// A whole class has too many places for the engine to try an edit in each, so the usual slips are declared.
import { type Matrix, transpose, type Vector } from "@vecgrade/linalg";
import { epochOf, LinearRegression, type Options } from "../../solutions/regression-model.ts";
import type { Mistakes } from "./table.ts";

type Subject = { epochOf: typeof epochOf; LinearRegression: typeof LinearRegression };

/** Where an update stands. `rows` is the length of its batch, and `inEpoch` its place among that epoch's batches. */
type Update = { t: number; epoch: number; inEpoch: number; rows: number; batchSize: number; trainingRows: number };

/** A model whose updates have some other size. */
const stepping = (sizeOf: (stepSize: Options["stepSize"], update: Update) => number): Partial<Subject> => ({
  LinearRegression: class extends LinearRegression {
    constructor(options: Partial<Options>) {
      const { stepSize, epochOf } = options as Options;
      const at = { epoch: -1, inEpoch: 0, rows: 0, batchSize: 0, trainingRows: 0 };
      super({
        ...options,
        *epochOf(X, y, batchSize, random) {
          Object.assign(at, { epoch: at.epoch + 1, inEpoch: 0, batchSize, trainingRows: y.length });
          for (const batch of epochOf(X, y, batchSize, random)) {
            at.rows = batch.y.length;
            yield batch;
            at.inEpoch++;
          }
        },
        stepSize(t) {
          if (t === 0) at.epoch = 0;
          return sizeOf(stepSize, { ...at, t });
        },
      });
    }
  },
});

const meanOf = (v: Vector): number => v.reduce((sum, x) => sum + x) / v.length;
const spread = (v: Vector, about: (i: number) => number): number => meanOf(v.map((x, i) => (x - about(i)) ** 2));

/** The raw feature that scales to z in this column. */
function unscaled(z: number, column: Vector): number {
  const mean = meanOf(column);
  return mean + z * (new Set(column).size > 1 ? Math.sqrt(spread(column, () => mean)) : 1);
}

const scoring = (scoreOf: (missed: number, p: Vector, y: Vector) => number): Partial<Subject> => ({
  LinearRegression: class extends LinearRegression {
    override score(X: Matrix, y: Vector): number {
      const p = this.predict(X);
      const missed = spread(y, (i) => p[i]);
      return scoreOf(missed, p, y);
    }
  },
});

export const mistakes: Mistakes<Subject> = {
  "t starts again in each epoch. Declare it outside the loop over the epochs.": stepping((size, { inEpoch }) =>
    size(inEpoch),
  ),
  "t counts the epochs. It should grow by 1 with each batch.": stepping((size, { epoch }) => size(epoch)),
  "The first update has t = 1. Call stepSize(t) first, and then add 1.": stepping((size, { t }) => size(t + 1)),
  "The gradient is not a mean over its own batch. Divide by the rows in that batch, which may be fewer than batchSize.":
    [
      stepping((size, { t, rows, batchSize }) => (size(t) * rows) / batchSize),
      stepping((size, { t, rows, trainingRows }) => (size(t) * rows) / trainingRows),
      stepping((size, { t, rows }) => size(t) * rows),
    ],
  "Each update is half as long as it should be. The gradient has the factor 2/m.": stepping(
    (size, { t }) => size(t) / 2,
  ),
  "The rows are shuffled, but their targets are not. Pick both by the same indices.": {
    *epochOf(X, y, size, random) {
      const targets = [...y];
      for (const batch of epochOf(X, y, size, random)) yield { X: batch.X, y: targets.splice(0, size) };
    },
  },
  "`predict` uses the raw rows. Scale them first, with the training rows' figures.": {
    LinearRegression: class extends LinearRegression {
      private columns: Matrix = [];

      override fit(X: Matrix, y: Vector): Vector {
        this.columns = transpose(X.filter((_, i) => i % 5 !== 4));
        return super.fit(X, y);
      }

      override predict(X: Matrix): Vector {
        return super.predict(X.map((row) => row.map((z, j) => unscaled(z, this.columns[j]))));
      }
    },
  },
  "The spread is taken from the predictions. It should be that of y, about the mean of y.": [
    scoring((missed, p, y) => 1 - missed / spread(y, () => meanOf(p))),
    scoring((missed, p) => 1 - missed / spread(p, () => meanOf(p))),
  ],
  "This is the share that the predictions miss. R² is 1 minus that.": scoring(
    (missed, _, y) => missed / spread(y, () => meanOf(y)),
  ),
};
