import type { Matrix, Vector } from "@vecgrade/linalg";
import { addOnesColumn, gradientFolded, lossAll, solveNormal, trainAll, trainFolded } from "@vecgrade/regression";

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
  (change: (lr: number | undefined, steps: number) => [lr?: number, steps?: number]): Trainer =>
  (X, y, lr, steps = 20000) =>
    trainFolded(X, y, ...change(lr, steps));

/** Moves each group of parameters in turn, from a gradient taken after the group before it has moved. */
const inTurn = (groupsOf: (indices: number[]) => number[][]): Trainer =>
  descent((theta, gradientAt, lr) =>
    groupsOf([...theta.keys()]).reduce(
      (at, group) => gradientAt(at).map((g, j) => (group.includes(j) ? at[j] - lr * g : at[j])),
      theta,
    ),
  );

let draws = 0;
/** Unlike Math.random, it leaves the same recording in every handout. */
const neverTheSame = (): number => Math.abs(Math.sin(++draws));

/** The ways to get the loop of gradient descent wrong, by the sentence for the student. */
export const trainingMistakes: Record<string, Trainer[]> = {
  "The update goes uphill. The gradient points to where the loss grows, so subtract it.": [
    withSettings((lr = 0.1, steps) => [-lr, steps]),
  ],
  "The step size is not the `lr` that was passed in. Multiply the gradient by `lr`.": [
    withSettings((_, steps) => [0.1, steps]),
    withSettings((_, steps) => [1, steps]),
  ],
  "Each step is the wrong size by a constant factor. The gradient already holds its −2/n, so multiply it by `lr` and nothing else.":
    [
      (): number => 2,
      (): number => 1 / 2,
      (n: number): number => 1 / n,
      (n: number): number => n,
      (n: number): number => -2 / n,
    ].map(
      (scale) =>
        (X, y, lr = 0.1, steps = 20000) =>
          trainFolded(X, y, lr * scale(X.length), steps),
    ),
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
  "This is the fully trained model, whatever `steps` is. Stop after exactly `steps` updates.": [
    (X, y) => solveNormal(X, y),
  ],
  "The result is still all zeros. Are the updated values kept? `map` returns a new list, and a `const` in the loop hides the outer one.":
    [withSettings((lr) => [lr, 0])],
  "The same call gives different results. Start every parameter at 0 inside the function: not at random, and not in a variable that outlives the call.":
    [descent(downhill, neverTheSame)],
  "`lr` and `steps` have changed places. The step size is the third parameter.": [
    withSettings((lr = 0.1, steps) => [steps, lr]),
  ],
  "The default step size should be 0.1.": [0.01, 0.001, 0.05, 0.5, 1, Number.NaN].map((rate) =>
    withSettings((lr = rate, steps) => [lr, steps]),
  ),
  "This makes one update too many. Count from 0, and stop before `steps`.": [
    withSettings((lr, steps) => [lr, steps + 1]),
  ],
  "This makes one update too few. Count from 0, and stop before `steps`.": [
    withSettings((lr, steps) => [lr, steps - 1]),
  ],
  "With `steps` = 0 there must be no update. `steps || 20000` and a do-while loop both get that wrong.": [
    withSettings((lr, steps) => [lr, steps || 1]),
    withSettings((lr, steps) => [lr, steps || 20000]),
  ],
  "Only the first update takes effect. Is there a `return` inside the loop, or are the parameters never replaced?": [
    withSettings((lr, steps) => [lr, Math.min(steps, 1)]),
  ],
  "The gradient is computed once, at zero, and then reused. Compute it again inside the loop, at the current parameters.":
    [descent((theta, gradientAt, lr) => downhill(theta, () => gradientAt(theta.map(() => 0)), lr, 0))],
  "The update replaces the parameters with the step. Subtract the step from their current values.": [
    descent((theta, gradientAt, lr) => gradientAt(theta).map((g) => -lr * g)),
    descent((theta, gradientAt, lr) => gradientAt(theta).map((g, j) => (j === 0 ? theta[0] : 0) - lr * g)),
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
    (X, y, lr, steps = 20000) => {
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
  "Every parameter is moved by the same entry of the gradient. Parameter j moves by entry j.": [0, 1].map((first) =>
    descent((theta, gradientAt, lr) => gradientAt(theta).map((_, j, all) => theta[j] - lr * all[Math.min(j, first)])),
  ),
  "The gradient is taken at the starting value of some parameters. Pass the current weights and the current bias.": [
    (theta: Vector): Vector => theta.with(0, 0),
    (theta: Vector): Vector => theta.map((value, j) => (j ? 0 : value)),
  ].map((stale) => descent((theta, gradientAt, lr) => downhill(theta, () => gradientAt(stale(theta)), lr, 0))),
  "The bias starts at the mean of y. That is a good guess, but this task starts every parameter at 0.": [
    (X, y, lr, steps = 20000) =>
      descent(downhill, (j) => (j ? 0 : y.reduce((sum, target) => sum + target) / y.length))(X, y, lr, steps),
  ],
  "Training stops when the loss rises. Make exactly `steps` updates, even if the step size is too large.": [0, 1].map(
    (late) =>
      (X, y, lr, steps = 20000) => {
        const lossAfter = (count: number): number => lossAll(X, y, ...trainAll(X, y, lr, count));
        const rise = [1, 2, 3].find(
          (count) => count > late && count < steps && lossAfter(count) > lossAfter(count - 1),
        );
        return trainFolded(X, y, lr, rise ?? steps);
      },
  ),
  "Training stops early once the updates get small. Make exactly `steps` updates.": [0, 1, 2].map((made) =>
    descent((theta, gradientAt, lr, step) =>
      step >= made && gradientAt(theta).every((g) => Math.abs(g) < 1e-9)
        ? theta
        : downhill(theta, gradientAt, lr, step),
    ),
  ),
};
