import type { Matrix, Vector } from "@vecgrade/linalg";
import { addOnesColumn, gradientFolded, solveNormal, trainFolded } from "@vecgrade/regression";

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
  "The gradient is multiplied by `lr` twice. Once is enough.": [withSettings((lr = 0.1, steps) => [lr * lr, steps])],
  "The step size shrinks as training goes on. Use the same `lr` for every update.": [
    (step: number): number => 1 / (step + 1),
    (step: number): number => 1 / Math.sqrt(step + 1),
    ...[0.9, 0.95, 0.99, 0.999, 0.9999].map((decay) => (step: number) => decay ** step),
  ].map((share) => descent((theta, gradientAt, lr, step) => downhill(theta, gradientAt, lr * share(step), step))),
  "The bias and the weights follow different rules. Both move by −lr times their own gradient.": [
    (lr: number): Vector => [-lr, lr],
    (lr: number): Vector => [lr, -lr],
    (lr: number): Vector => [1, lr],
    (lr: number): Vector => [lr, 1],
  ].map((rates) =>
    descent((theta, gradientAt, lr) => gradientAt(theta).map((g, j) => theta[j] - rates(lr)[Math.sign(j)] * g)),
  ),
  "This updates after each row, which is stochastic descent. Make one update a step, from the gradient over all the rows.":
    [
      (X, y, lr = 0.1, steps = 20000) => {
        const X1 = addOnesColumn(X);
        const pass: Update = (start, _, __, step) =>
          X1.reduce((theta, row, i) => downhill(theta, (at) => gradientFolded([row], [y[i]], at), lr, step), start);
        return descent(pass)(X, y, lr, steps);
      },
    ],
  "This is the fully trained model, whatever `steps` is. Stop after exactly `steps` updates.": [solveNormal],
  "The result is still all zeros. Are the updated values kept? `map` returns a new list, and a `const` in the loop hides the outer one.":
    [withSettings((lr) => [lr, 0])],
  "The same call gives different results. Start every parameter at 0 inside the function: not at random, and not in a variable that outlives the call.":
    [descent(downhill, Math.random)],
  "The default number of steps should be 20,000.": [0, 100, 1000, 2000, 5000, 10000].map((count) =>
    withSettings((lr, steps = count) => [lr, steps]),
  ),
  "The default step size should be 0.1.": [0.01, 0.001, 0.05, 0.5, 1, Number.NaN].map((rate) =>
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
  "The bias starts at 1. Like every other parameter, it starts at 0.": [descent(downhill, (j) => (j === 0 ? 1 : 0))],
  "The weights are never updated. `map` returns a new list, so keep what it returns.": [
    descent((theta, ...rest) => theta.with(0, downhill(theta, ...rest)[0])),
  ],
  "The parameters start at 1. Start them all at 0.": [
    descent(downhill, () => 1),
    descent(downhill, (j) => Math.sign(j)),
  ],
  "The gradient is added up from step to step. Each update uses only the gradient at the current parameters.": [
    (X, y, lr, steps) => {
      let sum: Vector = [];
      return descent((theta, gradientAt, rate, step) => {
        sum = gradientAt(theta).map((g, j) => g + (sum[j] ?? 0));
        return downhill(theta, () => sum, rate, step);
      })(X, y, lr, steps);
    },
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
