import { defineExercise, hiddenCheck, publicCheck } from "@vecgrade/harness";
import { trainAll } from "@vecgrade/regression";
import { mistakes } from "./mistakes/train-all.ts";
import { houses } from "./support/houses.ts";
import { anyTraining, fewHouses, lossCurve, repeatably, takesDefaultSteps, tinyTraining } from "./support/training.ts";

/** Over three times what 20,000 steps on one house take in matrix form. */
const fuel = 1300;

export default defineExercise({
  title: "Train by gradient descent",
  reference: { trainAll },
  hints: [
    "The gradient points to where the loss grows fastest. Which way should the parameters move, and how far?",
    "Start with one zero for each column of X, and b = 0. Inside the loop, call gradientAll once, at the current w and b.",
    "Each step is: const [dw, db] = gradientAll(X, y, w, b), then w = w.map((weight, j) => weight - lr * dw[j]), and the same for b.",
  ],
  totalFuel: fuel,
  checks: {
    "three steps on four houses": publicCheck(1).run((s) => repeatably(() => s.trainAll(...fewHouses, 0.03, 3))),
    "the step size is 0.1 unless told otherwise": publicCheck(1)
      .needs("three steps on four houses")
      .run((s) => s.trainAll(houses.X, houses.y, undefined, 3)),
    // An answer that descends, though not by the very steps that were asked for, gets this much.
    "it settles at the best fit": hiddenCheck(3, { cases: 1, tolerance: { relative: 1e-4 } }).run((s, random) => {
      const k = random.int(2, 30);
      return s.trainAll([[-1], [2]], [2 * k, 7 * k], 0.1, 150);
    }),
    "the first update, on any shape": hiddenCheck(1.5, { cases: 4 }).drawn(anyTraining, (s, [X, y, lr]) =>
      s.trainAll(X, y, lr, 1),
    ),
    "any shape, step size and number of steps": publicCheck(0.5, { cases: 9 })
      .andHidden(0.5)
      .needs("three steps on four houses")
      .run((s, random) => s.trainAll(...anyTraining(random))),
    "no steps means no update": publicCheck(0.5)
      .needs("three steps on four houses")
      .run((s) => s.trainAll([[2]], [7], 0.05, 0)),
    "tiny updates count too": publicCheck(0.5, { cases: 1, tolerance: { absolute: 1e-22 }, partial: false })
      .needs("three steps on four houses")
      .run((s, random) => s.trainAll(...tinyTraining(random))),
    // The step size is so small that the last update still shows.
    "a long run makes every update": publicCheck(0.5, { cases: 1, fuel: 300 })
      .needs("tiny updates count too")
      .run((s, random) => s.trainAll([[1]], [random.int(5, 9)], 1e-4, 1200)),
    "it takes 20,000 steps unless told otherwise": publicCheck(1, { fuel })
      .needs("a long run makes every update")
      .explain("Keep `steps = 20000` in the signature, and make every one of the updates.")
      .run((s, _, lab) => takesDefaultSteps(lab, "trainAll", (X, y, lr) => s.trainAll(X, y, lr)[1])),
  },
  curve: (s) => lossCurve(s.trainAll),
  mistakes,
});
