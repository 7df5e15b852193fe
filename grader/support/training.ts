// Inputs and observers for the trainers of `train-all` and `fold-bias`.
import { type Curve, type Lab, type Random, rows, show } from "@vecgrade/harness";
import { dotProduct, type Matrix, type Vector } from "@vecgrade/linalg";
import { houses } from "./houses.ts";
import { problem, small } from "./problem.ts";

/** Small enough to follow by hand, and quick to converge, so that an answer which ignores `steps` can be recognised. */
export const fewHouses: [X: Matrix, y: Vector] = [rows([1, 2], [2, -1], [-1, 1], [-1, -1]), [7, 5, -3, 2]];

/** What a call returns, provided that it returns the same again. */
export function repeatably(call: () => unknown): unknown {
  const [first, second] = [call(), call()];
  return show(first) === show(second) ? second : "a different result each time";
}

type Training = [X: Matrix, y: Vector, lr: number, steps: number];

/** Any shape, for a few steps. The last two of nine cases overshoot, since updates must be made even as the loss grows. */
export function anyTraining(random: Random): Training {
  if (random.case === 8) return [[[1]], [random.int(2, 9)], 1000, 35];
  const { X, y } = problem(random);
  const lr = random.case === 7 ? 1.5 : random.decimal(0.01, 0.04);
  return [X, y, lr, [2, 1, 5, 3, 4, 12, 2, 5][random.case]];
}

/** Targets so small that any rule for stopping early would stop at once. */
export const tinyTraining = (random: Random): Training => [
  small.X,
  [7e-13, 5e-13, random.pick([-3e-13, -4e-13])],
  0.05,
  3,
];

const SLOW_RATE = 1e-6;

/**
 * Whether a trainer takes 20,000 steps when `steps` is left out. With X = [[0]] and y = [1], the bias after k steps is
 * 1 − (1 − 2·lr)^k, which gives k.
 */
export function takesDefaultSteps(
  lab: Lab,
  name: string,
  trainBias: (X: Matrix, y: Vector, lr: number) => number,
): boolean {
  const taken = (): number => Math.round(Math.log1p(-trainBias([[0]], [1], SLOW_RATE)) / Math.log1p(-2 * SLOW_RATE));
  return (lab.declaredDefault(name, 3) ?? taken()) === 20000;
}

/** The loss on the ten houses after more and more steps of a trainer, which returns `[w, b]` or theta. */
export function lossCurve(train: (...run: Training) => Vector | [w: Vector, b: number]): Curve {
  return [0, 1, 2, 4, 7, 12].map((steps) => {
    const model = train(houses.X, houses.y, 0.1, steps);
    const theta = (Array.isArray(model[0]) ? [model[1], ...model[0]] : model) as Vector;
    const e = houses.X.map((row, i) => houses.y[i] - dotProduct([1, ...row], theta));
    return [steps, dotProduct(e, e) / e.length];
  });
}
