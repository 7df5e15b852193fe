import { colVector, dotProduct, flatten, type Matrix, matmul, transpose, type Vector } from "@vecgrade/linalg";
import { addOnesColumn, gradientFolded, predictFolded, trainFolded } from "@vecgrade/regression";
import type * as solution from "../../solutions/fold-bias.ts";
import { allGradientScales, scaled } from "./gradient-scales.ts";
import type { Mistakes } from "./table.ts";
import { adapted } from "./table.ts";
import { descent, trainingMistakes } from "./training-loop.ts";

const errors = (X1: Matrix, y: Vector, theta: Vector): Vector => predictFolded(X1, theta).map((p, i) => y[i] - p);

export const mistakes: Mistakes<typeof solution> = {
  "The ones are in the last column. Put them first, so that theta[0] is the bias.": {
    addOnesColumn: (X) => X.map((row) => [...row, 1]),
  },
  "This adds a row of ones. Each house is a row, and each needs its own 1 in front.": [
    { addOnesColumn: (X) => [1, ...X] },
    { addOnesColumn: (X) => [X[0].map(() => 1), ...X] },
    { addOnesColumn: (X) => [X.map(() => 1), ...X] },
  ],
  "The new column holds zeros, which would switch the bias off. It must hold ones.": {
    addOnesColumn: (X) => X.map((row) => [0, ...row]),
  },
  "The ones replace the first feature. Put them in front of it, so that each row grows by one.": {
    addOnesColumn: (X) => X.map((row) => row.with(0, 1)),
  },
  "Each row is nested inside the new one. Spread it: [1, ...row].": {
    addOnesColumn: (X) => X.map((row) => [1, row]),
  },
  "unshift changes the row that it is called on, and returns a length. Build new rows with [1, ...row].": {
    addOnesColumn: (X) => X.map((row) => [...row].unshift(1)),
  },
  "X1 already has its ones, so do not add them again.": [
    { predictFolded: (X1, theta) => predictFolded(addOnesColumn(X1), theta) },
    { predictFolded: (X1, theta) => addOnesColumn(X1).map((row) => dotProduct(row, theta)) },
    { gradientFolded: (X1, y, theta) => gradientFolded(addOnesColumn(X1), y, theta) },
    { trainFolded: (X, y) => gradientFolded(addOnesColumn(addOnesColumn(X)), y, [0, ...X[0]]) },
  ],
  "The bias is added separately. The column of ones already brings in theta[0], so multiply all of X1 by all of theta.":
    [
      { predictFolded: (X1, theta) => predictFolded(X1, theta).map((p) => p + theta[0]) },
      { predictFolded: (X1, theta) => predictFolded(X1, [...theta.slice(1), 0]).map((p) => p + theta[0]) },
      { predictFolded: (X1, theta) => predictFolded(X1, theta.slice(1)) },
    ],
  "matmul takes two matrices, and a flat list is not one. Turn the vector into a column with colVector.": [
    { predictFolded: (X1, theta) => matmul(X1, theta as unknown as Matrix) },
    { gradientFolded: (X1, y) => matmul(transpose(X1), y as unknown as Matrix) },
  ],
  "A feature that happens to be 1 is taken for the column of ones. Always add the column.": [
    { addOnesColumn: (X) => X.map((row) => (row[0] === 1 ? row : [1, ...row])) },
    { addOnesColumn: (X) => (X.every((row) => row[0] === 1) ? X : addOnesColumn(X)) },
  ],
  "The bias is left out. theta[0] is multiplied by the 1, like any other weight.": {
    predictFolded: (X1, theta) => predictFolded(X1, theta.with(0, 0)),
  },
  ...adapted(allGradientScales, (scale) => ({
    gradientFolded: (X1: Matrix, y: Vector, theta: Vector) => scaled(gradientFolded(X1, y, theta), scale(X1)),
  })),
  "The transpose is missing. Each entry of the gradient sums down a column of X1, so multiply X1ᵀ by the errors.": {
    gradientFolded: (X1, y, theta) => scaled(flatten(matmul(X1, colVector(errors(X1, y, theta)))), -2 / y.length),
  },
  "X1ᵀ is multiplied by the predictions or the targets. It should be by the errors, y − p.": [
    { gradientFolded: (X1, y, theta) => gradientFolded(X1, y, scaled(theta, 0)) },
    ...[-2, 2].map((k) => ({
      gradientFolded: (X1: Matrix, y: Vector, theta: Vector) =>
        transpose(X1).map((column) => (k / y.length) * dotProduct(column, predictFolded(X1, theta))),
    })),
  ],
  "The bias still gets special treatment. Its entry comes out of the same product as the others, from the column of ones.":
    [
      { gradientFolded: (X1, y, theta) => gradientFolded(X1, y, theta).with(0, 0) },
      { gradientFolded: (X1, y, theta) => gradientFolded(X1, y, theta).slice(1) },
      { gradientFolded: (X1, y, theta) => gradientFolded(X1, y, theta).map((g, j) => (j ? g : g * y.length)) },
    ],
  ...adapted(trainingMistakes, (trainers) => trainers.map((trainer) => ({ trainFolded: trainer }))),
  "trainFolded is given the plain X, and never adds the ones, so no bias is learned.": {
    trainFolded: descent(undefined, undefined, (X) => X),
  },
  "theta needs d + 1 entries: one for each column of X1. X has one column fewer, and `.length` counts rows.": [
    (X: Matrix): Vector => X[0],
    (X: Matrix): Vector => X.map(() => 0),
    (X: Matrix): Vector => [0, ...X.map(() => 0)],
    (): Vector => [],
  ].map((start) => ({ trainFolded: (X: Matrix, y: Vector) => gradientFolded(addOnesColumn(X), y, start(X)) })),
  "gradientFolded is handed the plain X. It needs the matrix with the ones.": {
    trainFolded: (X, y) => gradientFolded(X, y, [0, ...X[0]]),
  },
  "theta does not hold numbers. `new Array(d + 1)` holds nothing until you fill it, and lists are subtracted entry by entry, with map.":
    [
      { trainFolded: (X) => [0, ...X[0]].map(() => undefined) },
      { trainFolded: (X) => [0, ...X[0]].map(() => Number.NaN) },
      { trainFolded: () => colVector(Number.NaN as unknown as Vector) },
    ],
  "Left to its default, `steps` must be 20,000, and every one of those updates must be made.": [
    { trainFolded: (X, y, lr, steps = 1000) => trainFolded(X, y, lr, steps) },
    { trainFolded: (X, y, lr, steps = 20000) => trainFolded(X, y, lr, Math.min(steps, 2000)) },
  ],
  "Return theta as one flat list, with the bias first.": [
    (theta: Vector): unknown => [theta.slice(1), theta[0]],
    (theta: Vector): unknown => [...theta.slice(1), theta[0]],
    (theta: Vector): unknown => theta.slice(1),
  ].map((reshape) => ({
    trainFolded: (X: Matrix, y: Vector, lr?: number, steps = 20000) => reshape(trainFolded(X, y, lr, steps)),
  })),
};
