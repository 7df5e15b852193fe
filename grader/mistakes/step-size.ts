import type { Mistake } from "@vecgrade/harness";
import { dotProduct, type Matrix, type Vector } from "@vecgrade/linalg";
import { errorsAll, lossAll, lossHistory, pickStepSize, trainAll } from "@vecgrade/regression";
import { scaled } from "./gradient-scales.ts";
import type { Mistakes } from "./table.ts";
import { adapted } from "./table.ts";
import { type Trainer, trainingMistakes } from "./training-loop.ts";
import { wrongUpdateScales } from "./update-scales.ts";

type Exports = { lossHistory: typeof lossHistory; pickStepSize: typeof pickStepSize };
type Wrong = Mistake<Exports>;

const edited = (edit: (losses: Vector, n: number) => unknown, extraSteps = 0): Wrong => ({
  lossHistory: (X, y, lr, steps) => edit(lossHistory(X, y, lr, steps + extraSteps), y.length),
});

/** Ends the history at the first loss that `stops`, with that loss and without it. */
const cutShort = (stops: (loss: number, before: number) => boolean): Wrong[] =>
  [0, 1].map((kept) =>
    edited((losses) => {
      const end = losses.findIndex((loss, step) => stops(loss, losses[step - 1]));
      return end < 0 ? losses : losses.slice(0, end + kept);
    }),
  );

const historyOf = (train: Trainer): Wrong => ({
  lossHistory: (X, y, lr, steps) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const [b, ...w] = train(X, y, lr, step);
      return lossAll(X, y, w, b);
    }),
});

/** The loop's mistakes in the update itself. Those in counting and stopping take another form in a history. */
const updateMistakes = Object.fromEntries(
  Object.entries(trainingMistakes).filter(([sentence]) =>
    /`lr`(?! and)|computed once|replaces the|one after another|starts? at 1|never updated/.test(sentence),
  ),
);

const last = (losses: Vector): number => losses[losses.length - 1];
const lowest = (scores: Vector): number => scores.indexOf(Math.min(...scores.filter(Number.isFinite)));

/** `choose` gets each candidate's score, which is its final loss unless `score` says otherwise. */
const picking = (choose: (scores: Vector, candidates: Vector, start: number) => unknown, score = last): Wrong => ({
  pickStepSize(X: Matrix, y: Vector, candidates: Vector, steps: number): unknown {
    const histories = candidates.map((lr) => lossHistory(X, y, lr, steps));
    return choose(histories.map(score), candidates, histories[0][0]);
  },
});
const scoredBy = (score: (losses: Vector) => number): Wrong => picking((scores, lrs) => lrs[lowest(scores)], score);

export const mistakes: Mistakes<Exports> = {
  "The loss before any update is missing. Record it before the loop.": edited((losses) => losses.slice(1)),
  "The loss after the last update is missing. `steps` updates give `steps + 1` losses.": edited((losses) =>
    losses.slice(0, -1),
  ),
  "The first loss is recorded twice, so the rest lag a step behind. In the loop, measure after the update.": edited(
    (losses) => [losses[0], ...losses.slice(0, -1)],
  ),
  "This makes one update too many. Record the loss at zero, and then make exactly `steps` updates.": [
    edited((losses) => losses, 1),
    edited((losses) => losses.slice(1), 1),
  ],
  "The loss never changes. Are the new parameters thrown away, or is the loss measured at the old ones?": edited(
    (losses) => losses.map(() => losses[0]),
  ),
  "These are sums of squared errors. The loss is their mean, so divide by n.": edited(scaled),
  "These are CS229 costs, with a ½ in front. This course uses the plain mean squared error.": [
    edited((losses, n) => scaled(losses, n / 2)),
    edited((losses) => scaled(losses, 1 / 2)),
    { lossHistory: (X, y, lr, steps) => scaled(lossHistory(X, y, lr / 2, steps), 1 / 2) },
    { lossHistory: (X, y, lr, steps) => scaled(lossHistory(X, y, (lr * y.length) / 2, steps), y.length / 2) },
  ],
  "These are square roots of the loss. Record the mean squared error itself.": edited((losses) =>
    losses.map(Math.sqrt),
  ),
  "The history stops, or has gaps, where the loss blows up. Record every loss, and leave the judging to pickStepSize.":
    [...cutShort((loss) => !Number.isFinite(loss)), ...cutShort(Number.isNaN), ...cutShort((loss) => loss > 1e20)],
  "A loss that is not finite is recorded as an ordinary number. Record it as it is, so that it cannot pass for a result.":
    edited((losses) => losses.map((loss) => loss || 0)),
  "The history stops once the loss stops falling. Make exactly `steps` updates, whatever the loss does.": [
    ...cutShort((loss, before) => loss > before),
    ...cutShort((loss, before) => loss >= before),
    ...cutShort((loss, before) => Math.abs(loss - before) < 1e-9),
    ...cutShort((loss) => loss < 1e-9),
  ],
  ...adapted(wrongUpdateScales, (scale) => ({
    lossHistory: (X: Matrix, y: Vector, lr: number, steps: number) => lossHistory(X, y, lr * scale(X), steps),
  })),
  ...adapted(updateMistakes, (trainers) => trainers.map(historyOf)),

  "This is the position of the best candidate. Return the step size at that position.": picking(lowest),
  "This is the lowest loss. Return the step size that reached it.": picking((scores) => scores[lowest(scores)]),
  "The highest loss wins. Turn the comparison round.": scoredBy((losses) => -last(losses)),
  "A candidate wins by the lowest loss that it ever reached. Only the final loss counts, since a run can fall and then rise.":
    scoredBy((losses) => Math.min(...losses)),
  "The loss before the last update decides. There are `steps + 1` losses, so the final one is at index `steps`.": [
    scoredBy((losses) => losses[losses.length - 2]),
    picking(
      (scores, lrs) => lrs[scores.lastIndexOf(scores[lowest(scores)])],
      (losses) => losses[losses.length - 2],
    ),
  ],
  "The first candidate always wins. Compare the last entry of each history, since the first is the same for all, and start the best loss at Infinity.":
    picking((_, lrs) => lrs[0]),
  "A later candidate wins although its final loss is higher. Compare each final loss with the best so far, and remember the loss as well as the step size.":
    [
      picking((scores, lrs) => lrs[scores.findLastIndex(Number.isFinite)]),
      picking(
        (scores, lrs) =>
          lrs[
            Math.max(
              0,
              scores.findLastIndex((loss) => loss < scores[0]),
            )
          ],
      ),
    ],
  "The largest step size that does not blow up wins. Choose by the final loss: a step that is nearly too large is slow too.":
    [
      picking((scores, lrs, start) => Math.max(...lrs.filter((_, i) => scores[i] < start))),
      picking((scores, lrs) => Math.max(...lrs.filter((_, i) => Number.isFinite(scores[i])))),
    ],
  "Each candidate carries on from the model that the one before it left. Start every run from zero.": {
    pickStepSize(X, y, candidates, steps): number {
      // Going on from a model is the same as starting afresh on its errors.
      let errors = y;
      const finals = candidates.map((lr) => {
        errors = errorsAll(X, errors, ...trainAll(X, errors, lr, steps));
        return dotProduct(errors, errors);
      });
      return candidates[lowest(finals)];
    },
  },
  "Small losses all count as equal. Compare them as they are, with no rounding and no threshold.": scoredBy((losses) =>
    Math.max(last(losses), 1e-6),
  ),
  "The smallest step size wins. It is safe but slow: choose by the final loss.": picking((_, lrs) => Math.min(...lrs)),
  "The whole history is added up or averaged. Only the final loss counts.": scoredBy((losses) =>
    losses.reduce((sum, loss) => sum + loss),
  ),
  "The search stops at the first candidate that is no better. They come in any order, so try them all.": picking(
    (scores, lrs) => lrs[scores.findIndex((loss, i) => !(scores[i + 1] < loss))],
  ),
  "The candidates are not run for the `steps` that was passed in.": [100, 1000].map((steps) => ({
    pickStepSize: (X, y, candidates) => pickStepSize(X, y, candidates, steps),
  })),
  "The losses are sorted as text, where 10 comes before 9. Give sort a comparison: (a, b) => a - b.": picking(
    (scores, lrs) => lrs[scores.indexOf(scores.toSorted()[0])],
  ),
  "A loss of exactly 0 is taken for no loss at all, because 0 is falsy. It is the best there can be.": scoredBy(
    (losses) => last(losses) || Number.NaN,
  ),
  "No candidate beats the value that the best loss starts at. Start it at Infinity.": [
    picking(() => 0),
    ...[1e3, 1e10].flatMap((start) =>
      [(): unknown => undefined, (): unknown => 0, (lrs: Vector): unknown => lrs[0]].map((fallback) =>
        picking((scores, lrs) => (scores[lowest(scores)] < start ? lrs[lowest(scores)] : fallback(lrs))),
      ),
    ),
  ],
  "A candidate whose loss is NaN wins. Every comparison with NaN is false, so rule such losses out with Number.isFinite.":
    picking((scores, lrs) => lrs[scores.reduce((best, loss, i) => (loss < scores[best] ? i : best), 0)]),
  "One loss of NaN leaves no winner, as happens with Math.min. Pass over such losses, and compare the finite ones.":
    picking((scores, lrs) => lrs[scores.indexOf(Math.min(...scores))]),
  "A loss of NaN upsets the choice among the others. If you filter the losses, keep each with its candidate: the positions shift.":
    picking((scores, lrs) => lrs[lowest(scores.filter(Number.isFinite))]),
};
