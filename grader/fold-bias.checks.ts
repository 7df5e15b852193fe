import { defineExercise, publicCheck, rows } from "@vecgrade/harness";
import { type Matrix, transpose } from "@vecgrade/linalg";
import { addOnesColumn, gradientFolded, predictFolded, trainFolded } from "@vecgrade/regression";
import { mistakes } from "./mistakes/fold-bias.ts";
import { problem, small } from "./support/problem.ts";
import { anyTraining, fewHouses, lossCurve, repeatably, takesDefaultSteps, tinyTraining } from "./support/training.ts";

const smallX1 = rows([1, 1, 2], [1, 3, -1], [1, -2, 4]);
const smallTheta = [6, 2, -3];
/** Students can read this in a handout, so it does not show them the short way. */
const folded = (X: Matrix): Matrix => transpose([Array(X.length).fill(1), ...transpose(X)]);

/** Over three times what 20,000 steps on one house take in matrix form. */
const fuel = 1300;

export default defineExercise({
  title: "Fold the bias into the weights",
  reference: { addOnesColumn, predictFolded, gradientFolded, trainFolded },
  hints: [
    "b is the same as b × 1. Which feature would make the bias just another weight?",
    "[1, ...row] is a new row with a 1 in front. With it, the prediction is one matmul and no `+ b`.",
    "The gradient is matmul(transpose(X1), colVector(e)), flattened and multiplied by −2/n. Its first entry is db, with no extra work.",
    "In trainFolded, add the ones once and start from d + 1 zeros. Each step computes one gradient, then theta = theta.map((t, j) => t - lr * gradient[j]).",
  ],
  totalFuel: fuel,
  checks: {
    "addOnesColumn puts the ones first": publicCheck(0.5).examples([small.X, [[1], [1]]], (s, X) => s.addOnesColumn(X)),
    "predictFolded on three houses": publicCheck(0.5).run((s) => s.predictFolded(smallX1, smallTheta)),
    "gradientFolded on four houses": publicCheck(1).run((s) =>
      s.gradientFolded([...smallX1, [1, 5, 3]], [...small.y, 9], smallTheta),
    ),
    "trainFolded for three steps": publicCheck(1).run((s) => repeatably(() => s.trainFolded(...fewHouses, 0.03, 3))),
    "the step size is 0.1 unless told otherwise": publicCheck(0.5)
      .needs("trainFolded for three steps")
      .run((s) => s.trainFolded(...fewHouses, undefined, 1)),
    "addOnesColumn on any shape": publicCheck(0.25, { cases: 6 })
      .andHidden(0.25)
      .drawn(problem, (s, { X }) => s.addOnesColumn(X)),
    "predictFolded on any shape": publicCheck(0.25, { cases: 6 })
      .andHidden(0.25)
      .drawn(problem, (s, { X, w, b }) => s.predictFolded(folded(X), [b, ...w])),
    "gradientFolded on any shape": publicCheck(0.5)
      .andHidden(1.5)
      .drawn(problem, (s, { X, y, w, b }) => s.gradientFolded(folded(X), y, [b, ...w])),
    "trainFolded equals the unfolded model after any number of steps": publicCheck(0.5, { cases: 9 })
      .andHidden(1.5)
      .needs("trainFolded for three steps")
      .run((s, random) => s.trainFolded(...anyTraining(random))),
    "no steps means no update": publicCheck(0.5)
      .needs("trainFolded for three steps")
      .run((s) => s.trainFolded([[2]], [7], 0.05, 0)),
    "tiny updates count too": publicCheck(0.5, { cases: 1, tolerance: { absolute: 1e-22 }, partial: false })
      .needs("trainFolded for three steps")
      .run((s, random) => s.trainFolded(...tinyTraining(random))),
    "it takes 20,000 steps unless told otherwise": publicCheck(0.5, { fuel })
      .needs("tiny updates count too")
      .explain("Keep `steps = 20000` in the signature, and make every one of the updates.")
      .run((s, _, lab) => takesDefaultSteps(lab, "trainFolded", (X, y, lr) => s.trainFolded(X, y, lr)[0])),
  },
  curve: (s) => lossCurve(s.trainFolded),
  mistakes,
});
