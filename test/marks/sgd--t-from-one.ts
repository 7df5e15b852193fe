// 5-9: stepSize(t+1)
// @given
import { dotProduct, type Matrix, type Vector } from "@vecgrade/linalg";

export type Model = [w: Vector, b: number];

// @given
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

/** The step size at update t: half a cosine wave from `max` down towards `min`, starting again every `period`. */
export function cosineSchedule(max: number, min: number, period: number): (t: number) => number {
  return (t) => min + ((max - min) * (1 + Math.cos((Math.PI * (t % period)) / period))) / 2;
}

/** One update for each batch of row indices, from zero. `average` is the mean of the models after each update. */
export function trainSgd(
  X: Matrix,
  y: Vector,
  batches: number[][],
  stepSize: (t: number) => number,
): { last: Model; average: Model } {
  let w = X[0].map(() => 0);
  let b = 0;
  let [wSum, bSum] = [w, b];
  for (const [t, batch] of batches.entries()) {
    const rows = batch.map((i) => X[i]);
    const targets = batch.map((i) => y[i]);
    const [dw, db] = gradient(rows, targets, w, b);
    const lr = stepSize(t+1);
    w = w.map((weight, j) => weight - lr * dw[j]);
    b -= lr * db;
    wSum = wSum.map((sum, j) => sum + w[j]);
    bSum += b;
  }
  return { last: [w, b], average: [wSum.map((sum) => sum / batches.length), bSum / batches.length] };
}
