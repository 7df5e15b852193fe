import type { Matrix, Vector } from "@vecgrade/linalg";
import { gradientAll, trainAll, trainFolded } from "@vecgrade/regression";
import type * as solution from "../../solutions/train-all.ts";
import { scaled } from "./gradient-scales.ts";
import type { Mistakes } from "./table.ts";
import { adapted } from "./table.ts";
import { type Trainer, trainingMistakes } from "./training-loop.ts";

const unfolded = (
  trainer: Trainer,
  pack = (w: Vector, b: number): unknown => [w, b],
): { trainAll(...args: Parameters<Trainer>): unknown } => ({
  trainAll(X, y, lr, steps = 20000) {
    const [b, ...w] = trainer(X, y, lr, steps);
    return pack(w, b);
  },
});

export const mistakes: Mistakes<typeof solution> = {
  ...adapted(trainingMistakes, (trainers) => trainers.map((trainer) => unfolded(trainer))),
  "Left to its default, `steps` must be 20,000, and every one of those updates must be made.": [
    { trainAll: (X, y, lr, steps = 1000) => trainAll(X, y, lr, steps) },
    { trainAll: (X, y, lr, steps = 20000) => trainAll(X, y, lr, Math.min(steps, 2000)) },
  ],
  "Long runs are cut short. Make exactly `steps` updates, however many that is.": [100, 500, 1000].map((limit) =>
    unfolded((X, y, lr, steps = 20000) => trainFolded(X, y, lr, Math.min(steps, limit))),
  ),
  "This returns the last gradient. Return the parameters, [w, b].": [0, 1].map((back) => ({
    trainAll: (X: Matrix, y: Vector, lr?: number, steps = 20000) =>
      gradientAll(X, y, ...trainAll(X, y, lr, steps - back)),
  })),
  "w needs one entry for each column of X. X[0].length counts them; X.length counts the rows, and other data may not have four features.":
    [
      unfolded((X, y, lr, steps) =>
        trainFolded(
          X.map((row) => y.map((_, j) => row[j] ?? 0)),
          y,
          lr,
          steps,
        ),
      ),
      { trainAll: (X, y) => gradientAll(X, y, scaled(y, 0), 0) },
      { trainAll: (_, y) => [scaled(y, Number.NaN), Number.NaN] },
    ],
  "The parameters are not numbers. Does w start as real zeros? `new Array(d)` holds nothing until you fill it, and `lr * dw` needs an index.":
    [Number.NaN, undefined].map((weight) => ({ trainAll: (X: Matrix) => [X[0].map(() => weight), Number.NaN] })),
  "The numbers are right, but not their packaging. Return the pair [w, b]: a flat list, then a number.": [
    (w: Vector, b: number): unknown => [b, w],
    (w: Vector, b: number): unknown => [...w, b],
    (w: Vector, b: number): unknown => [b, ...w],
    (w: Vector, b: number): unknown => ({ w, b }),
    (w: Vector): unknown => w,
  ].map((pack) => unfolded(trainFolded, pack)),
};
