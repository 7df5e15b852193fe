import type { Random } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import { lossHistory, pickStepSize } from "@vecgrade/regression";
import { houses } from "./houses.ts";
import { problem, small } from "./problem.ts";

type Contest = [X: Matrix, y: Vector, candidates: Vector, steps: number];

export const CONTESTS: Contest[] = [
  [small.X, small.y, [0.01, 0.5, 0.07, 0.001, 0.095], 5],
  [small.X, small.y, [0.002, 0.085, 0.2, 0.04], 1],
  // 0.45 leads for five steps, and then its loss is the higher.
  [houses.X, houses.y, [0.03, 0.45, 0.1], 6],
  // Every loss is tiny, and then every loss is huge.
  [small.X, [7e-6, 5e-6, -3e-6], [0.002, 0.06, 0.02], 2],
  [small.X, [7e7, 5e7, -3e7], [0.003, 0.08, 0.03], 2],
  // 0.5 reaches a loss of exactly 0.
  [[[1], [-1]], [3, 1], [0.1, 0.5, 0.25, 0.9], 2],
];

/** In 12 steps, 1e30 takes the loss to NaN and 1e15 takes it to Infinity. 0.05 is the best. */
export const WITH_DIVERGENCE = [
  [1e30, 0.001, 0.05],
  [0.001, 0.05, 1e30],
  [1e15, 0.05, 1e30, 0.001],
];

/** Drops each candidate that comes so near the winner that rounding might decide between them. */
export function contest(random: Random, candidates: Vector, steps: number): Contest {
  const { X, y } = problem(random);
  const finalLoss = (lr: number): number => lossHistory(X, y, lr, steps)[steps];
  const best = pickStepSize(X, y, candidates, steps);
  const close = 1.01 * finalLoss(best) + 1e-9 * finalLoss(0);
  return [X, y, random.shuffle(candidates.filter((lr) => lr === best || !(finalLoss(lr) <= close))), steps];
}
