import { defineExercise } from "@vecgrade/harness";
import { trainAll } from "@vecgrade/regression";
import { mistakes } from "./mistakes/train-all.ts";
import { DEFAULT_STEPS_FUEL, defaultSteps } from "./support/default-steps.ts";
import { FULL_RUN_FUEL, fewHouses, repeatably } from "./support/first-training.ts";
import { houses } from "./support/houses.ts";
import { lossCurve } from "./support/loss-curve.ts";
import { anyTraining, tinyTraining } from "./support/training-inputs.ts";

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
      run: (s) => repeatably(() => s.trainAll(fewHouses.X, fewHouses.y, 0.03, 3)),
    },
    "the step size is 0.1 unless told otherwise": {
      public: true,
      points: 1,
      needs: "three steps on four houses",
      run: (s) => s.trainAll(houses.X, houses.y, undefined, 3),
    },
    "any shape, step size and number of steps": {
      points: 3.5,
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
    "a long run makes every update": {
      points: 0.5,
      needs: ["any shape, step size and number of steps", "tiny updates count too"],
      cases: 1,
      fuel: DEFAULT_STEPS_FUEL,
      // The step size is so small that the last update still shows.
      run: (s, random) => s.trainAll([[1]], [random.int(5, 9)], 1e-4, 1200),
    },
    "it takes 20,000 steps unless told otherwise": {
      points: 1,
      needs: "tiny updates count too",
      fuel: DEFAULT_STEPS_FUEL,
      explain: "Keep `steps = 20000` in the signature.",
      run: (s, _, lab) => defaultSteps(lab, "trainAll", (X, y, lr) => s.trainAll(X, y, lr)[1]) === 20000,
    },
  },
  curve: (s) =>
    lossCurve((X, y, lr, steps) => {
      const [w, b] = s.trainAll(X, y, lr, steps);
      return [b, ...w];
    }),
  mistakes,
});
