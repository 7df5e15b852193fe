// The task is in README.md, beside this file.
import { dotProduct, type Matrix, type Vector } from "@vecgrade/linalg";

/** The mean squared error. Your own lossAll can take its place. */
function loss(X: Matrix, y: Vector, w: Vector, b: number): number {
  let sum = 0;
  for (const [i, row] of X.entries()) sum += (y[i] - (dotProduct(row, w) + b)) ** 2;
  return sum / X.length;
}

/** [dw, db] for the mean squared error over these rows. Your own gradientAll can take its place. */
function gradient(X: Matrix, y: Vector, w: Vector, b: number): [Vector, number] {
  const dw = w.map(() => 0);
  let db = 0;
  for (const [i, row] of X.entries()) {
    const share = (-2 / X.length) * (y[i] - (dotProduct(row, w) + b));
    for (const j of row.keys()) dw[j] += share * row[j];
    db += share;
  }
  return [dw, db];
}

/** The `steps + 1` losses of gradient descent from zero: one before any update, and one after each. */
export function lossHistory(X: Matrix, y: Vector, lr: number, steps: number): Vector {
  throw new Error("lossHistory is not written yet");
}

/** The candidate with the lowest loss after `steps` updates. A loss that is not finite never wins. */
export function pickStepSize(X: Matrix, y: Vector, candidates: Vector, steps: number): number {
  throw new Error("pickStepSize is not written yet");
}
