import { defineExercise, hiddenCheck, publicCheck } from "@vecgrade/harness";
import { lossHistory, pickStepSize } from "@vecgrade/regression";
import { mistakes } from "./mistakes/step-size.ts";
import { CONTESTS, contest, WITH_DIVERGENCE } from "./support/contests.ts";
import { houses } from "./support/houses.ts";
import { problem, small } from "./support/problem.ts";

const EXTREME_RUNS: Parameters<typeof lossHistory>[] = [
  [small.X, small.y, 1e30, 12],
  [small.X, small.y, 0.2, 6],
  [[[1]], [8], 0.25, 6],
];

export default defineExercise({
  title: "Choose the step size",
  reference: { lossHistory, pickStepSize },
  hints: [
    "Write the loop of trainAll again. Where must the loss be recorded, so that 3 steps give 4 losses?",
    "Record the loss at zero before the loop, and again after each update. For each candidate, only the last loss counts.",
    "NaN is neither lower nor higher than anything, and Math.min of a list with a NaN in it is NaN. Number.isFinite sorts them out.",
    "Keep bestLoss = Infinity and bestLr. For each candidate, take its final loss, and replace both only if that loss < bestLoss.",
  ],
  totalFuel: 200,
  checks: {
    "lossHistory for three steps": publicCheck(1.5).run((s) => s.lossHistory(small.X, small.y, 0.05, 3)),
    "the history is never cut short": publicCheck(0.5)
      .needs("lossHistory for three steps")
      .explain("There are always `steps + 1` losses, even if the run has converged or the loss is no longer finite.")
      .examples(EXTREME_RUNS, (s, run) => {
        const losses = s.lossHistory(...run);
        return { length: losses.length, endsFinite: Number.isFinite(losses.at(-1)) };
      }),
    "pickStepSize returns the candidate with the lowest final loss": publicCheck(1.5).examples(CONTESTS, (s, contest) =>
      s.pickStepSize(...contest),
    ),
    // The first wrong choice says more than a list of them, which would depend on how the candidates are compared.
    "a loss that is not finite never wins": publicCheck(1)
      .needs("pickStepSize returns the candidate with the lowest final loss")
      .run((s) => {
        for (const candidates of WITH_DIVERGENCE) {
          const picked = s.pickStepSize(small.X, small.y, candidates, 12);
          if (picked !== 0.05) return { picked };
        }
        return { picked: 0.05 };
      }),
    "lossHistory on any shape, for any number of steps": publicCheck(0.5)
      .andHidden(2)
      .drawn(problem, (s, { X, y }, random) =>
        s.lossHistory(X, y, random.decimal(0.01, 0.04), [2, 1, 0, 3, 4, 6, 2, 1][random.case]),
      ),
    "pickStepSize on any data": hiddenCheck(2)
      .needs("pickStepSize returns the candidate with the lowest final loss")
      .examples([2, 1, 3, 4, 6], (s, steps, random) =>
        s.pickStepSize(...contest(random, [0.004, 0.015, 0.05, 0.12, 3], steps)),
      ),
    "divergence on any data": hiddenCheck(0.5, { cases: 2 })
      .needs("a loss that is not finite never wins", "pickStepSize on any data")
      .run((s, random) => s.pickStepSize(...contest(random, [0.002, 0.01, 1e30], 12))),
    "a candidate is returned even when there is nothing to choose": publicCheck(0.5)
      .needs("pickStepSize returns the candidate with the lowest final loss")
      .explain("With one candidate, return it. With `steps` = 0 they all tie, and any of them will do.")
      .examples([[0.01], [0.01, 0.02]], (s, candidates, random) => {
        const { X, y } = problem(random);
        return { isACandidate: candidates.includes(s.pickStepSize(X, y, candidates, candidates.length > 1 ? 0 : 2)) };
      }),
  },
  curve: (s) => s.lossHistory(houses.X, houses.y, 0.1, 20).map((loss, step) => [step, loss]),
  mistakes,
});
