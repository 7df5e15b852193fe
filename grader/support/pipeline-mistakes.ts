import type { ExerciseDefinition, Mistake } from "@vecgrade/harness";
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
  predict: (model: Model, newX: Matrix, scaler: Scaler, y: Vector) => unknown,
  measure = fitScaler,
  train: Train = fitExact,
): Wrong => ({
  predictPrices(X, y, newX): unknown {
    const scaler = measure(X);
    return predict(train(applyScaler(X, scaler), y), newX, scaler, y);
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

export const pipelineMistakes: ExerciseDefinition<Exports>["mistakes"] = {
  "The prices are not finite. The usual cause is gradient descent on raw features, where a lot area in the thousands makes every step overshoot: scale them first. If you do, look for too large a step size or an index past the end of a row.":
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
  "The prices are in a column, or in another form. Return one flat list of numbers: flatten the result of matmul.": [
    afterTraining((...args) => colVector(predicted(args[0], args[1], args[2]))),
    afterTraining((...args) => [predicted(args[0], args[1], args[2])]),
  ],
  "The new rows are scaled by their own figures. Use the training rows' figures, so that a house's price does not depend on the others in newX.":
    [fitScaler, minMax].map((measure) =>
      afterTraining((model, newX) => predicted(model, newX, measure(newX)), measure),
    ),
  "The model has no bias. Add the column of ones, or learn b, and use it when you predict.": [
    raw((X, y) => [leastSquares(X, y), 0]),
    onScaled((X, y) => [leastSquares(X, y), 0]),
    onScaled((X, y) => [leastSquares(X, y), 0], minMax),
    raw((X, y) => [fitExact(X, y)[0], 0]),
  ],
  "The weights are unscaled, but the bias does not match them. It must take over the subtraction of the means: b − Σ w·mean/std.":
    [0, 1].map((sign) =>
      afterTraining(([w, b], newX, scaler) => {
        const [weights] = unscaleModel(w, b, scaler);
        return predictAll(newX, weights, b + sign * dotProduct(weights, scaler.mean));
      }),
    ),
  "The new rows are not scaled as the training rows were. Subtract the same means, and divide by the same deviations.":
    afterTraining((model, newX, { mean, std }) => predicted(model, newX, { mean: mean.map(() => 0), std })),
  "The prices were scaled for training, and are still scaled. Multiply by their deviation, and add their mean back.":
    onScaled((X, y) => fitExact(X, applyScaler(colVector(y), fitScaler(colVector(y))).flat())),
  "Every house gets the mean price. Learn a weight for each feature.": raw((X, y) => [X[0].map(() => 0), meanOf(y)]),
  "Some features are left out. All four say something about the price.": [
    [0, 1, 2],
    [0, 1, 3],
    [0, 2, 3],
    [1, 2, 3],
    [0, 1],
    [1, 2],
    [1, 3],
    [0],
    [1],
  ].map((features) => raw(using(features))),
  "Each weight is fitted as if its feature were the only one. The features overlap, so fit them together.": onScaled(
    (X, y) => [X[0].map((_, j) => using([j])(X, y)[0][j]), meanOf(y)],
  ),
  "Gradient descent stops long before the loss levels off. Take more steps, or larger ones: on scaled features 0.1 is safe.":
    [
      ...each([0.1, 0.05], [1, 3, 5, 10, 15], descent).map((train) => onScaled(train)),
      ...each([0.01, 0.001], [10, 20, 25, 30, 50, 100, 150], descent).map((train) => onScaled(train)),
      ...each([0.001], [200, 300, 500, 1000, 1500], descent).map((train) => onScaled(train)),
      ...each([0.01], [50, 100, 200, 500], descent).map((train) => onScaled(train, minMax)),
    ],
  "The features are not scaled, and a step size small enough for the lot area leaves the bedrooms and the bias almost unlearned. Scale the features first.":
    each([1e-9, 5e-9], [100, 200, 400, 1000, 2000, 4000, 5000, 10000, 20000, 50000], descent).map(raw),
  "The features are divided down, but not centred. The years are then all nearly equal, and descent cannot tell them from the bias. Subtract the means too.":
    each([0.1, 0.01], [1000, 2000, 5000, 10000, 20000], descent).map((train) =>
      onScaled(train, (X) => ({ mean: X[0].map(() => 0), std: transpose(X).map((column) => Math.max(...column)) })),
    ),
};
