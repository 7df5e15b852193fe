import { defineExercise, type Random } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import { lossHistory, pickStepSize } from "@vecgrade/regression";
import { houses } from "./support/houses.ts";
import { problem, small } from "./support/problem.ts";
import { stepSizeMistakes } from "./support/step-size-mistakes.ts";

type Contest = [X: Matrix, y: Vector, candidates: Vector, steps: number];

const CONTESTS: Contest[] = [
  [small.X, small.y, [0.01, 0.5, 0.07, 0.001, 0.095], 5],
  [small.X, small.y, [0.002, 0.085, 0.2, 0.04], 1],
  // 0.45 leads for five steps, and then its loss is the higher.
  [houses.X, houses.y, [0.03, 0.45, 0.1], 6],
  // Every loss is tiny, and then every loss is huge.
  [small.X, [7e-6, 5e-6, -3e-6], [0.002, 0.06, 0.02], 2],
  [small.X, [7e7, 5e7, -3e7], [0.003, 0.08, 0.03], 2],
  // 0.5 reaches a loss of exactly 0.
  [[[1], [-1]], [3, 1], [0.1, 0.5, 0.25, 0.9], 2],
];

/** In 12 steps, 1e30 takes the loss to NaN and 1e15 takes it to Infinity. 0.05 is the best. */
const WITH_DIVERGENCE = [
  [1e30, 0.001, 0.05],
  [0.001, 0.05, 1e30],
  [1e15, 0.05, 1e30, 0.001],
];

/** Drops each candidate that comes so near the winner that rounding might decide between them. */
function contest(random: Random, candidates: Vector, steps: number): Contest {
  const { X, y } = problem(random);
  const finalLoss = (lr: number): number => lossHistory(X, y, lr, steps)[steps];
  const best = pickStepSize(X, y, candidates, steps);
  const close = 1.01 * finalLoss(best) + 1e-9 * finalLoss(0);
  return [X, y, random.shuffle(candidates.filter((lr) => lr === best || !(finalLoss(lr) <= close))), steps];
}

export default defineExercise({
  title: "Choose the step size",
  reference: { lossHistory, pickStepSize },
  hints: [
    "Write the loop of trainAll again. Where must the loss be recorded, so that 3 steps give 4 losses?",
    "Record the loss at zero before the loop, and again after each update. For each candidate, only the last loss counts.",
    "NaN is neither lower nor higher than anything, and Math.min of a list with a NaN in it is NaN. Number.isFinite sorts them out.",
    "Keep bestLoss = Infinity and bestLr. For each candidate, take its final loss, and replace both only if that loss < bestLoss.",
  ],
  checks: {
    "lossHistory for three steps": { public: true, points: 1.5, run: (s) => s.lossHistory(small.X, small.y, 0.05, 3) },
    "the history is never cut short": {
      public: true,
      points: 0.5,
      needs: "lossHistory for three steps",
      cases: 3,
      explain: "There are always `steps + 1` losses, even if the run has converged or the loss is no longer finite.",
      run(s, random) {
        const runs: [Matrix, Vector, number, number][] = [
          [small.X, small.y, 1e30, 12],
          [small.X, small.y, 0.2, 6],
          [[[1]], [8], 0.25, 6],
        ];
        const losses = s.lossHistory(...runs[random.case]);
        return { length: losses.length, endsFinite: Number.isFinite(losses.at(-1)) };
      },
    },
    "pickStepSize returns the candidate with the lowest final loss": {
      public: true,
      points: 1.5,
      needs: "lossHistory for three steps",
      cases: CONTESTS.length,
      run: (s, random) => s.pickStepSize(...CONTESTS[random.case]),
    },
    "a loss that is not finite never wins": {
      public: true,
      points: 1,
      needs: "pickStepSize returns the candidate with the lowest final loss",
      // The first wrong choice says more than a list of them, which would depend on how the candidates are compared.
      run(s) {
        for (const candidates of WITH_DIVERGENCE) {
          const picked = s.pickStepSize(small.X, small.y, candidates, 12);
          if (picked !== 0.05) return { picked };
        }
        return { picked: 0.05 };
      },
    },
    "lossHistory on any shape, for any number of steps": {
      points: 2.5,
      run(s, random) {
        const { X, y } = problem(random);
        return s.lossHistory(X, y, random.decimal(0.01, 0.04), [2, 1, 0, 3, 4, 6, 2, 1][random.case]);
      },
    },
    "pickStepSize on any data": {
      points: 2,
      needs: "pickStepSize returns the candidate with the lowest final loss",
      cases: 5,
      run(s, random) {
        const candidates = [0.004, 0.015, 0.05, 0.12, 3];
        return s.pickStepSize(...contest(random, candidates, [2, 1, 3, 4, 6][random.case]));
      },
    },
    "divergence on any data": {
      points: 0.5,
      needs: ["a loss that is not finite never wins", "pickStepSize on any data"],
      cases: 2,
      run: (s, random) => s.pickStepSize(...contest(random, [0.002, 0.01, 1e30], 12)),
    },
    "a candidate is returned even when there is nothing to choose": {
      points: 0.5,
      needs: "pickStepSize returns the candidate with the lowest final loss",
      cases: 2,
      explain: "With one candidate, return it. With `steps` = 0 they all tie, and any of them will do.",
      run(s, random) {
        const { X, y } = problem(random);
        const [candidates, steps] = random.case === 0 ? [[0.01], 2] : [[0.01, 0.02], 0];
        return { isACandidate: candidates.includes(s.pickStepSize(X, y, candidates, steps)) };
      },
    },
  },
  curve: (s) => s.lossHistory(houses.X, houses.y, 0.1, 20).map((loss, step) => [step, loss]),
  mistakes: stepSizeMistakes,
});
