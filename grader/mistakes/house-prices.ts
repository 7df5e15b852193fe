import type { Mistake } from "@vecgrade/harness";
import { colVector, dotProduct, type Matrix, matmul, transpose, type Vector } from "@vecgrade/linalg";
import {
  addOnesColumn,
  applyScaler,
  fitExact,
  fitScaler,
  leastSquares,
  type Model,
  predictAll,
  type Scaler,
  unscaleModel,
} from "@vecgrade/regression";
import type { Mistakes } from "./table.ts";

type Exports = { predictPrices(trainX: Matrix, trainY: Vector, newX: Matrix): Vector };
type Wrong = Mistake<Exports>;
type Train = (X: Matrix, y: Vector) => Model;

/** What gradient descent reaches. Each step is the same matrix product, so squaring covers many steps at once. */
const descent =
  (lr: number, steps: number): Train =>
  (X, y) => {
    const X1 = addOnesColumn(X);
    const columns = transpose(X1);
    const rate = (2 * lr) / y.length;
    let power = columns.map((a, i) => [
      ...columns.map((b, j) => Number(i === j) - rate * dotProduct(a, b)),
      rate * dotProduct(a, y),
    ]);
    const start = [...columns.map(() => 0), 1];
    power.push(start);
    let theta = colVector(start);
    for (let left = steps; left > 0; left >>= 1) {
      if (left % 2 === 1) theta = matmul(power, theta);
      power = matmul(power, power);
    }
    const [b, ...w] = theta.flat();
    return [w.slice(0, -1), b];
  };

function minMax(X: Matrix): Scaler {
  const mean = transpose(X).map((column) => Math.min(...column));
  return { mean, std: transpose(X).map((column, j) => Math.max(...column) - mean[j]) };
}

const raw = (train: Train): Wrong => ({ predictPrices: (X, y, newX) => predictAll(newX, ...train(X, y)) });

/** Trains on scaled rows, and leaves the rest to `predict`. */
const afterTraining = (
  predict: (model: Model, newX: Matrix, scaler: Scaler) => unknown,
  measure = fitScaler,
  train: Train = fitExact,
): Wrong => ({
  predictPrices(X, y, newX): unknown {
    const scaler = measure(X);
    return predict(train(applyScaler(X, scaler), y), newX, scaler);
  },
});
const predicted = (model: Model, newX: Matrix, scaler: Scaler): Vector =>
  predictAll(applyScaler(newX, scaler), ...model);
const onScaled = (train: Train, measure = fitScaler): Wrong => afterTraining(predicted, measure, train);

/** The exact fit to some of the features. */
const using =
  (features: number[]): Train =>
  (X, y) => {
    const [w, b] = fitExact(
      X.map((row) => features.map((j) => row[j])),
      y,
    );
    return [X[0].map((_, j) => w[features.indexOf(j)] ?? 0), b];
  };

const meanOf = (y: Vector): number => fitScaler(colVector(y)).mean[0];
const each = <T>(as: number[], bs: number[], make: (a: number, b: number) => T): T[] =>
  as.flatMap((a) => bs.map((b) => make(a, b)));

export const mistakes: Mistakes<Exports> = {
  "The prices are not finite. The usual cause is gradient descent on raw features, where a lot area in the thousands makes every step overshoot: first subtract the means and divide by the deviations. If you do, look for too large a step size or an index past the end of a row.":
    raw(descent(0.1, 20000)),
  "Gradient descent is diverging. Scale the features first, and keep the step size near 0.1.": raw(descent(0.1, 5)),
  "The weights were learned from scaled features, but they meet raw rows. Scale the new rows with the training rows' figures, or unscale the model.":
    afterTraining((model, newX) => predictAll(newX, ...model)),
  "These are prices for the training houses. Return one for each row of newX.": {
    predictPrices: (X, y) => predictAll(X, ...fitExact(X, y)),
  },
  "This is the model. Use it to return a price for each row of newX.": [
    { predictPrices: (X, y) => fitExact(X, y) },
    { predictPrices: (X, y) => fitExact(X, y).flat() },
  ],
  "The prices are not a flat list of numbers. If they come from matmul, flatten the result.": [
    afterTraining((...args) => colVector(predicted(...args))),
    afterTraining((...args) => [predicted(...args)]),
  ],
  "The new rows are scaled by their own figures. Use the training rows' figures, so that a house's price does not depend on the others in newX.":
    [fitScaler, minMax].map((measure) =>
      afterTraining((model, newX) => predicted(model, newX, measure(newX)), measure),
    ),
  "The bias is missing, or is never learned. Add the column of ones, or learn b, and use it when you predict. Descent finds it only if the means are subtracted from the features.":
    [
      raw((X, y) => [leastSquares(X, y), 0]),
      onScaled((X, y) => [leastSquares(X, y), 0]),
      onScaled((X, y) => [leastSquares(X, y), 0], minMax),
      raw((X, y) => [fitExact(X, y)[0], 0]),
    ],
  "The means are subtracted from the training rows, but not from the new ones. Subtract them there too, or move them into the bias: b − Σ w·mean/std.":
    [0, 1].map((sign) =>
      afterTraining(([w, b], newX, scaler) => {
        const [weights] = unscaleModel(w, b, scaler);
        return predictAll(newX, weights, b + sign * dotProduct(weights, scaler.mean));
      }),
    ),
  "The features are divided by their variances. Divide by the deviation, which is the square root.": each(
    [0.1],
    [100, 200, 500, 1000, 2000, 5000, 10000, 20000],
    descent,
  ).map((train) => onScaled(train, (X) => ({ ...fitScaler(X), std: fitScaler(X).std.map((std) => std ** 2) }))),
  "Every prediction is near 0. If you scaled the prices for training, undo that. If not, check that you predict with the trained parameters.":
    onScaled((X, y) => fitExact(X, applyScaler(colVector(y), fitScaler(colVector(y))).flat())),
  "Every house gets the mean price. Learn a weight for each feature.": raw((X, y) => [X[0].map(() => 0), meanOf(y)]),
  "The prices follow only some of the features, and all four matter. Either one is left out, or the largest drowns the others because each column is not scaled by its own figures.":
    [[0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3], [0, 1], [1, 2], [1, 3], [0], [1]].map((features) =>
      raw(using(features)),
    ),
  "Each weight is fitted as if its feature were the only one. The features overlap, so fit them together.": onScaled(
    (X, y) => [X[0].map((_, j) => using([j])(X, y)[0][j]), meanOf(y)],
  ),
  "Gradient descent stops long before the loss levels off. Take more steps, or larger ones: on scaled features 0.1 is safe.":
    [
      ...each([0.1, 0.05], [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15], descent).map((train) => onScaled(train)),
      ...each([0.01, 0.001], [10, 20, 25, 30, 50, 100, 150], descent).map((train) => onScaled(train)),
      ...each([0.001], [200, 300, 500, 1000, 1500], descent).map((train) => onScaled(train)),
      ...each([0.01], [50, 100, 200, 500], descent).map((train) => onScaled(train, minMax)),
    ],
  "The features are not scaled, and a step size small enough for the lot area leaves the bedrooms and the bias almost unlearned. Scale the features first.":
    each([1e-9, 5e-9], [100, 200, 400, 1000, 2000, 4000, 5000, 10000, 20000, 50000], descent).map(raw),
  "The features are divided down, but not centred. The years are then all nearly equal, and descent cannot tell them from the bias. Subtract the means too.":
    [descent(0.1, 20000), descent(0.01, 1000), descent(0.01, 2000), descent(0.01, 5000)].map((train) =>
      onScaled(train, (X) => ({ mean: X[0].map(() => 0), std: transpose(X).map((column) => Math.max(...column)) })),
    ),
};
