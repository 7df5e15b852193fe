import type { Matrix, Vector } from "@vecgrade/linalg";
import { descend, type Model, zeroModel } from "./matrix-form.ts";
import type { Schedule } from "./schedules.ts";

/** The model after the final update, and the mean of the models after each update. */
export type SgdResult = { last: Model; average: Model };

/** Descent from zero with one update per batch of row indices, on the gradient averaged over that batch. */
export function trainSgd(X: Matrix, y: Vector, batches: number[][], stepSize: Schedule): SgdResult {
  if (batches.length === 0) throw new RangeError("trainSgd needs at least one batch");
  let last = zeroModel(X);
  let [wSum, bSum] = last;
  for (const [t, batch] of batches.entries()) {
    const rows = batch.map((i) => X[i]);
    const targets = batch.map((i) => y[i]);
    last = descend(rows, targets, last, stepSize(t));
    wSum = last[0].map((weight, j) => wSum[j] + weight);
    bSum += last[1];
  }
  return { last, average: [wSum.map((sum) => sum / batches.length), bSum / batches.length] };
}
