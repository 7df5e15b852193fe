import type { Matrix, Vector } from "@vecgrade/linalg";
import { descend, lossAll, trainAll, zeroModel } from "./matrix-form.ts";

/** The `steps + 1` losses of batch descent, the first before any update. A diverging run's are not all finite. */
export function lossHistory(X: Matrix, y: Vector, lr: number, steps: number): Vector {
  let model = zeroModel(X);
  const losses = [lossAll(X, y, ...model)];
  for (let step = 0; step < steps; step++) {
    model = descend(X, y, model, lr);
    losses.push(lossAll(X, y, ...model));
  }
  return losses;
}

/** The first candidate with the lowest finite loss after `steps` updates. */
export function pickStepSize(X: Matrix, y: Vector, candidates: Vector, steps: number): number {
  const losses = candidates.map((lr) => lossAll(X, y, ...trainAll(X, y, lr, steps)));
  const best = losses.indexOf(Math.min(...losses.filter(Number.isFinite), Number.MAX_VALUE));
  if (best < 0) throw new RangeError(`None of the step sizes [${candidates.join(", ")}] gives a finite loss`);
  return candidates[best];
}
