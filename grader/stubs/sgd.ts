// The task is in README.md, beside this file.
import { dotProduct, type Matrix, type Vector } from "@vecgrade/linalg";

export type Model = [w: Vector, b: number];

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
  throw new Error("cosineSchedule is not written yet");
}

/** One update for each batch of row indices, from zero. `average` is the mean of the models after each update. */
export function trainSgd(
  X: Matrix,
  y: Vector,
  batches: number[][],
  stepSize: (t: number) => number,
): { last: Model; average: Model } {
  throw new Error("trainSgd is not written yet");
}
