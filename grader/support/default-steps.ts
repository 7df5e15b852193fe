import type { Lab } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";

const LR = 1e-6;

/** Over ten times what the full 20,000 steps take on one house. */
export const DEFAULT_STEPS_FUEL = 3000;

/**
 * How many steps a trainer with the signature (X, y, lr, steps) takes when `steps` is left out.
 * With X = [[0]] and y = [1], the bias after k steps is 1 − (1 − 2·lr)^k, which gives k.
 */
export function defaultSteps(lab: Lab, name: string, trainBias: (X: Matrix, y: Vector, lr: number) => number): number {
  return lab.declaredDefault(name, 3) ?? Math.round(Math.log1p(-trainBias([[0]], [1], LR)) / Math.log1p(-2 * LR));
}
