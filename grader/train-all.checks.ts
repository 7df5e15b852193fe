import { defineExercise } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import { gradientAll, trainAll, trainFolded } from "@vecgrade/regression";
import { DEFAULT_STEPS_FUEL, defaultSteps } from "./support/default-steps.ts";
import { FULL_RUN_FUEL, fewHouses, repeatably } from "./support/first-training.ts";
import { adapted, scaled, wrongGradientScales } from "./support/gradient-mistakes.ts";
import { houses } from "./support/houses.ts";
import { lossCurve } from "./support/loss-curve.ts";
import { anyTraining, tinyTraining } from "./support/training-inputs.ts";
import { type Trainer, trainingMistakes } from "./support/training-mistakes.ts";

const unfolded = (
  trainer: Trainer,
  pack = (w: Vector, b: number): unknown => [w, b],
): { trainAll(...args: Parameters<Trainer>): unknown } => ({
  trainAll(...args) {
    const [b, ...w] = trainer(...args);
    return pack(w, b);
  },
});

export default defineExercise({
  title: "Train by gradient descent",
  reference: { trainAll },
  hints: [
    "The gradient points to where the loss grows fastest. Which way should the parameters move, and how far?",
    "Start with one zero for each column of X, and b = 0. Inside the loop, call gradientAll once, at the current w and b.",
    "Each step is: const [dw, db] = gradientAll(X, y, w, b), then w = w.map((weight, j) => weight - lr * dw[j]), and the same for b.",
  ],
  checks: {
    "three steps on four houses": {
      public: true,
      points: 2,
      fuel: FULL_RUN_FUEL,
      run: (s) => repeatably(() => s.trainAll(fewHouses.X, fewHouses.y, 0.05, 3)),
    },
    "the step size is 0.1 unless told otherwise": {
      public: true,
      points: 1,
      needs: "three steps on four houses",
      run: (s) => s.trainAll(houses.X, houses.y, undefined, 3),
    },
    "any shape, step size and number of steps": {
      points: 4,
      needs: "three steps on four houses",
      run: (s, random) => s.trainAll(...anyTraining(random)),
    },
    "no steps means no update": {
      points: 1,
      needs: "three steps on four houses",
      cases: 1,
      fuel: DEFAULT_STEPS_FUEL,
      run: (s, random) => s.trainAll(fewHouses.X, fewHouses.y, random.decimal(0.02, 0.09), 0),
    },
    "tiny updates count too": {
      points: 1,
      needs: "three steps on four houses",
      cases: 1,
      tolerance: { absolute: 1e-22 },
      run: (s, random) => s.trainAll(...tinyTraining(random)),
    },
    "it takes 20,000 steps unless told otherwise": {
      points: 1,
      needs: "tiny updates count too",
      fuel: DEFAULT_STEPS_FUEL,
      explain: "Keep `steps = 20000` in the signature.",
      run: (s, _, lab) => defaultSteps(lab, "trainAll", (X, y, lr) => s.trainAll(X, y, lr)[1]),
    },
  },
  curve: (s) =>
    lossCurve((X, y, lr, steps) => {
      const [w, b] = s.trainAll(X, y, lr, steps);
      return [b, ...w];
    }),
  mistakes: {
    ...adapted(trainingMistakes, (trainers) => trainers.map((trainer) => unfolded(trainer))),
    "Each step is the wrong size by a constant factor. gradientAll already holds the −2/n, so multiply its result by `lr` and nothing else.":
      [
        (_: Matrix): number => 2,
        (X: Matrix): number => 2 / X.length,
        ...Object.values(wrongGradientScales).slice(1),
      ].map((scale) => unfolded((X, y, lr = 0.1, steps) => trainFolded(X, y, lr * scale(X), steps))),
    "w needs one entry for each column of X. X.length counts the rows, and X[0].length the columns.": [
      { trainAll: (X, y) => gradientAll(X, y, scaled(y, 0), 0) },
      { trainAll: (_, y) => [scaled(y, Number.NaN), Number.NaN] },
    ],
    "Everything is NaN. Does w start as real zeros? `new Array(d)` holds nothing, and `w - lr * dw` does not work on lists: use map.":
      [{ trainAll: (X) => [scaled(X[0], Number.NaN), Number.NaN] }],
    "The numbers are right, but not their packaging. Return the pair [w, b]: a flat list, then a number.": [
      (w: Vector, b: number): unknown => [b, w],
      (w: Vector, b: number): unknown => [...w, b],
      (w: Vector, b: number): unknown => [b, ...w],
      (w: Vector, b: number): unknown => ({ w, b }),
      (w: Vector): unknown => w,
    ].map((pack) => unfolded(trainFolded, pack)),
  },
});
