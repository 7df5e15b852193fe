import type { Matrix, Vector } from "@vecgrade/linalg";
import { addOnesColumn, gradientFolded, trainFolded } from "@vecgrade/regression";

/** Returns theta, bias first. */
export type Trainer = (X: Matrix, y: Vector, lr?: number, steps?: number) => Vector;

type Update = (theta: Vector, gradientAt: (theta: Vector) => Vector, lr: number, step: number) => Vector;

const downhill: Update = (theta, gradientAt, lr) => gradientAt(theta).map((g, j) => theta[j] - lr * g);

export function descent(update = downhill, start = (_: number): number => 0, design = addOnesColumn): Trainer {
  return (X, y, lr = 0.1, steps = 20000) => {
    const X1 = design(X);
    let theta = X1[0].map((_, j) => start(j));
    for (let step = 0; step < steps; step++) theta = update(theta, (at) => gradientFolded(X1, y, at), lr, step);
    return theta;
  };
}

const withSettings =
  (change: (lr?: number, steps?: number) => [lr?: number, steps?: number]): Trainer =>
  (X, y, lr, steps) =>
    trainFolded(X, y, ...change(lr, steps));

/** Moves each group of parameters in turn, from a gradient taken after the group before it has moved. */
const inTurn = (groupsOf: (indices: number[]) => number[][]): Trainer =>
  descent((theta, gradientAt, lr) =>
    groupsOf([...theta.keys()]).reduce(
      (at, group) => gradientAt(at).map((g, j) => (group.includes(j) ? at[j] - lr * g : at[j])),
      theta,
    ),
  );

/** The ways to get the loop of gradient descent wrong, by the sentence for the student. */
export const trainingMistakes: Record<string, Trainer[]> = {
  "The update goes uphill. The gradient points to where the loss grows, so subtract it.": [
    withSettings((lr = 0.1, steps) => [-lr, steps]),
  ],
  "The step size is not the `lr` that was passed in. Multiply the gradient by `lr`.": [
    withSettings((_, steps) => [0.1, steps]),
    withSettings((_, steps) => [1, steps]),
  ],
  "The default step size should be 0.1.": [0.01, 0.001, 0.05, 0.5].map((rate) =>
    withSettings((lr = rate, steps) => [lr, steps]),
  ),
  "This makes one update too many. Count from 0, and stop before `steps`.": [
    withSettings((lr, steps = 20000) => [lr, steps + 1]),
  ],
  "This makes one update too few. Count from 0, and stop before `steps`.": [
    withSettings((lr, steps = 20000) => [lr, steps - 1]),
  ],
  "With `steps` = 0 there must be no update. `steps || 20000` and a do-while loop both get that wrong.": [
    withSettings((lr, steps = 20000) => [lr, steps || 1]),
    withSettings((lr, steps) => [lr, steps || 20000]),
  ],
  "Only the first update takes effect. Is there a `return` inside the loop, or are the parameters never replaced?": [
    withSettings((lr, steps = 1) => [lr, Math.min(steps, 1)]),
  ],
  "The gradient is computed once, at zero, and then reused. Compute it again inside the loop, at the current parameters.":
    [descent((theta, gradientAt, lr) => downhill(theta, () => gradientAt(theta.map(() => 0)), lr, 0))],
  "The update replaces the parameters with the step. Subtract the step from their current values.": [
    descent((theta, gradientAt, lr) => gradientAt(theta).map((g) => -lr * g)),
  ],
  "The parameters move one after another, each from a newer gradient. Compute the gradient once, then move them all.": [
    inTurn((indices) => indices.map((j) => [j])),
    inTurn(([bias, ...weights]) => [weights, [bias]]),
    inTurn(([bias, ...weights]) => [[bias], weights]),
    inTurn(([bias, ...weights]) => [...weights, bias].map((j) => [j])),
  ],
  "The bias starts at 1. Every parameter starts at 0; it is the column of X that holds ones.": [
    descent(downhill, (j) => (j === 0 ? 1 : 0)),
  ],
  "The parameters start at 1. Start them all at 0.": [
    descent(downhill, () => 1),
    descent(downhill, (j) => Math.sign(j)),
  ],
  "The bias is never updated. It moves against its own gradient, just as the weights do.": [
    descent((theta, ...rest) => downhill(theta, ...rest).with(0, 0)),
  ],
  "Training stops early once the updates get small. Make exactly `steps` updates.": [
    descent((theta, gradientAt, lr) =>
      gradientAt(theta).every((g) => Math.abs(g) < 1e-9) ? theta : downhill(theta, gradientAt, lr, 0),
    ),
  ],
};
