import type { Mistake } from "@vecgrade/harness";
import { type Matrix, transpose, type Vector } from "@vecgrade/linalg";
import { addOnesColumn, cosineSchedule, gradientFolded, type Schedule, trainSgd } from "@vecgrade/regression";
import { scaled } from "./gradient-scales.ts";
import type { Mistakes } from "./table.ts";
import { adapted } from "./table.ts";
import { wrongUpdateScales } from "./update-scales.ts";

type Exports = { cosineSchedule: typeof cosineSchedule; trainSgd: typeof trainSgd };
type Wrong = Mistake<Exports>;

/** All that one update could go by. */
interface Turn {
  X: Matrix;
  y: Vector;
  batches: number[][];
  batch: number[];
  t: number;
  stepSize: Schedule;
}

/** Update t from theta, on the rows in `batch` and the targets in `targets`. */
function step(theta: Vector, { X, y, batch, t, stepSize }: Turn, factor = 1, targets = batch): Vector {
  const gradient = gradientFolded(
    addOnesColumn(batch.map((i) => X[i])),
    targets.map((i) => y[i] ?? Number.NaN),
    theta,
  );
  return theta.map((value, j) => value - factor * stepSize(t) * gradient[j]);
}

const total = (thetas: Matrix): Vector => transpose(thetas).map((values) => values.reduce((sum, x) => sum + x));
const mean = (thetas: Matrix): Vector => scaled(total(thetas), 1 / thetas.length);
const unfolded = ([b, ...w]: Vector): unknown => [w, b];

type Update = (theta: Vector, turn: Turn) => Vector;
/** `after` holds theta after each update. */
type Average = (after: Matrix, zero: Vector, data: Pick<Turn, "X" | "batches">) => Vector;

const training = (update: Update, average: Average = mean, model = unfolded): Wrong => ({
  trainSgd(X, y, batches, stepSize): unknown {
    const zero = scaled([0, ...X[0]], 0);
    let theta = zero;
    const after = batches.map((batch, t) => {
      theta = update(theta, { X, y, batches, batch, t, stepSize });
      return theta;
    });
    return { last: model(theta), average: model(average(after, zero, { X, batches })) };
  },
});
const changing = (change: (turn: Turn) => Partial<Turn>): Wrong =>
  training((theta, turn) => step(theta, { ...turn, ...change(turn) }));
const dividingBy = (count: (turn: Turn) => number): Wrong =>
  training((theta, turn) => step(theta, turn, turn.batch.length / count(turn)));
const averaging = (average: Average): Wrong => training(step, average);
const lastOf = (after: Matrix): Vector => after[after.length - 1];

const wave = (share: (t: number, period: number) => number): Wrong => ({
  cosineSchedule: (max, min, period) => (t: number) => min + (max - min) * share(t, period),
});
const halfWave = (turns: number): number => (1 + Math.cos(Math.PI * turns)) / 2;
const phase = (t: number, period: number): number => (t % period) / period;

export const mistakes: Mistakes<Exports> = {
  "The schedule climbs back smoothly. With t % period it jumps back to `max` instead.": wave((t, p) => halfWave(t / p)),
  "The schedule stays at `min` after one period. With t % period it starts again.": wave((t, p) =>
    halfWave(Math.min(1, t / p)),
  ),
  "Each period holds a whole wave, down and up again. It should hold half of one: π, not 2π.": [
    wave((t, p) => halfWave(2 * phase(t, p))),
  ],
  "The schedule rises from `min`. It should start at `max` and fall: check the order of the two, and the sign of the cosine.":
    wave((t, p) => 1 - halfWave(phase(t, p))),
  "This is a sine. The schedule follows a cosine, which starts at its top.": wave((t, p) =>
    halfWave(phase(t, p) - 1 / 2),
  ),
  "`min` is halved too. Divide only (max − min)(1 + cos(…)) by 2.": {
    cosineSchedule: (max, min, period) => cosineSchedule(max - min / 2, min / 2, period),
  },
  "The halving is missing. 1 + cos runs from 2 to 0, so divide it by 2.": wave((t, p) => 2 * halfWave(phase(t, p))),
  "Only the cosine is halved. Put brackets round 1 + cos(…).": wave((t, p) => halfWave(phase(t, p)) + 1 / 2),
  "The cosine runs from 1 to −1. Add 1 to it before you halve it.": [
    wave((t, p) => halfWave(phase(t, p)) - 1 / 2),
    wave((t, p) => 2 * halfWave(phase(t, p)) - 1),
  ],
  "The angle is wrong. Math.cos takes radians, and the angle is π × (t % period) / period.": [
    wave((t, p) => halfWave(phase(t, p) / Math.PI)),
    wave((t, p) => halfWave((180 * phase(t, p)) / Math.PI)),
    wave((t, p) => halfWave(t % p)),
    wave((t, p) => halfWave((t % p) / (p - 1))),
  ],
  "π is multiplied in before the remainder is taken. Put brackets round t % period.": wave((t, p) =>
    halfWave(phase(Math.PI * t, p) / Math.PI),
  ),
  "The schedule is a step out. t counts from 0, and t = 0 gives `max`.": [
    wave((t, p) => halfWave(phase(t + 1, p))),
    wave((t, p) => halfWave(phase(t - 1, p))),
  ],
  "`min` is not used as the formula has it. Start from `min`, and add a share of max − min.": [
    { cosineSchedule: (max, min, period) => cosineSchedule(max - min, 0, period) },
    { cosineSchedule: (max, min, period) => cosineSchedule(max + min, min, period) },
    { cosineSchedule: (max, _, period) => cosineSchedule(max, 0, period) },
  ],
  "The schedule counts its own calls. It must depend only on the t that it is given.": {
    cosineSchedule(...settings): Schedule {
      let calls = 0;
      return () => cosineSchedule(...settings)(calls++);
    },
  },

  ...adapted(wrongUpdateScales, (scale) =>
    training((theta, turn) => step(theta, turn, scale(turn.batch.map((i) => turn.X[i])))),
  ),
  "The gradient is divided by the number of rows in X. Average it over the batch: divide by batch.length.": dividingBy(
    ({ X }) => X.length,
  ),
  "The gradient is divided by the number of batches. Divide by the size of this batch.": dividingBy(
    ({ batches }) => batches.length,
  ),
  "Every gradient is divided by the size of the first batch. Batches differ in size, so use each one's own.":
    dividingBy(({ batches }) => batches[0].length),
  "Every update uses all of X. Use only the rows that its batch lists.": changing(({ X }) => ({
    batch: [...X.keys()],
  })),
  "Only the first row of each batch is used. Average the gradient over all of its rows.": changing(({ batch }) => ({
    batch: batch.slice(0, 1),
  })),
  "A row that a batch lists twice is used once. It counts as often as it is listed, so map over the batch instead of filtering X.":
    [
      changing(({ batch }) => ({ batch: [...new Set(batch)] })),
      training((theta, turn) => {
        const batch = [...new Set(turn.batch)];
        return step(theta, { ...turn, batch }, batch.length / turn.batch.length);
      }),
    ],
  "Positions in the batch are used as row numbers. Entry k of a batch stands for X[batch[k]] and y[batch[k]].": [
    training((theta, turn) => step(theta, turn, 1, [...turn.batch.keys()])),
    changing(({ batch }) => ({ batch: [...batch.keys()] })),
  ],
  "There is an update for each row. Make one for each batch, from the gradient averaged over its rows.": [
    (): number => 1,
    (size: number): number => 1 / size,
  ].map((factor) =>
    training((theta, turn) =>
      turn.batch.reduce((at, i) => step(at, { ...turn, batch: [i] }, factor(turn.batch.length)), theta),
    ),
  ),
  "The first update asks for stepSize(1). t counts from 0.": changing(({ t }) => ({ t: t + 1 })),
  "Every update uses stepSize(0). Ask again for each batch, with t = 0, 1, 2 and so on.": changing(() => ({ t: 0 })),
  "t counts rows. It should count updates, one for each batch.": changing(({ batches, t }) => ({
    t: batches.slice(0, t).flat().length,
  })),
  "The parameters move one after another, each from a newer gradient. Compute the gradient once, then move them all.": [
    training((theta, turn) => {
      const moved = step(theta, turn);
      return moved.with(0, step(moved.with(0, theta[0]), turn)[0]);
    }),
    training((theta, turn) => theta.reduce((at, _, j) => at.with(j, step(at, turn)[j]), theta)),
    training((theta, turn) =>
      theta.reduce((at, _, j) => at.with(j, step(j === 0 ? at : at.with(0, theta[0]), turn)[j]), theta),
    ),
  ],
  "Every batch starts from zero again. Carry w and b from each update to the next.": training((theta, turn) =>
    step(scaled(theta, 0), turn),
  ),
  "A batch is skipped. Make one update for every batch, from the first to the last.": [
    training((theta, turn) => (turn.t === 0 ? theta : step(theta, turn))),
    training((theta, turn) => (turn.t === turn.batches.length - 1 ? theta : step(theta, turn))),
  ],
  "The running total and w are one array, so adding to the total changes w. Give each its own zeros.": training(
    (theta, turn) => step(theta, turn).map((value, j) => (j === 0 ? value : 2 * value)),
  ),
  "The bias is never updated. It moves against its own gradient, just as the weights do.": training((theta, turn) =>
    step(theta, turn).with(0, 0),
  ),
  "The gradient is carried over from batch to batch. Start it at zero for each one.": {
    trainSgd(X, y, batches, stepSize): unknown {
      let carried = scaled([0, ...X[0]], 0);
      const update: Update = (theta, turn) => {
        carried = step(theta, { ...turn, stepSize: () => 1 }).map((value, j) => carried[j] + theta[j] - value);
        return theta.map((value, j) => value - stepSize(turn.t) * carried[j]);
      };
      return training(update).trainSgd?.(X, y, batches, stepSize);
    },
  },
  "Each model must be [w, b]: the list of weights, and then the bias.": [
    (theta: Vector): unknown => theta,
    ([b, ...w]: Vector): unknown => [b, w],
    ([b, ...w]: Vector): unknown => ({ w, b }),
  ].map((model) => training(step, mean, model)),
  "`last` holds the average. It should be the model after the final update.": {
    trainSgd(...run): unknown {
      const { last, average } = trainSgd(...run);
      return { last: average, average: last };
    },
  },

  "The average counts the zeros that training starts from. Count only the models after each update.": averaging(
    (after, zero) => mean([zero, ...after]),
  ),
  "The average is over the models before each update. Add each model to it after the update.": averaging(
    (after, zero) => mean([zero, ...after.slice(0, -1)]),
  ),
  "The average weights equal the last ones. If you store w and then change it in place, every entry is the same array: store a copy.":
    [averaging((after) => lastOf(after).with(0, mean(after)[0])), averaging(lastOf)],
  "The bias is not averaged as the weights are.": [
    averaging((after) => mean(after).with(0, lastOf(after)[0])),
    averaging((after) => mean(after).with(0, total(after)[0])),
  ],
  "The models are added up, but not divided by the number of updates, which is batches.length.": [
    averaging(total),
    averaging((after, _, { X }) => scaled(total(after), 1 / X.length)),
    averaging((after) => scaled(total(after), 1 / (after.length - 1))),
    averaging((after, _, { batches }) => scaled(total(after), 1 / batches.flat().length)),
  ],
  "Blending each model into the average by a fixed share gives the latest ones the most weight. Every model counts equally.":
    [
      averaging((after, zero) =>
        after.reduce((before, theta) => total([scaled(before, 0.9), scaled(theta, 0.1)]), zero),
      ),
      averaging((after, zero) => after.reduce((before, theta) => mean([before, theta]), zero)),
      averaging((after) => after.reduce((before, theta) => mean([before, theta]))),
    ],
  "The average is not finite, although the last model is right. Does a total start without zeros in it, or a running mean divide by t, which is 0 at first?":
    averaging((_, zero) => scaled(zero, Number.NaN)),
  "The average leaves out the early models. It is over the model after every update.": [
    averaging((after) => mean(after.slice(Math.floor(after.length / 2)))),
    averaging((after) => mean(after.slice(Math.min(1, after.length - 1)))),
  ],
  "Larger batches count for more in the average. Every update counts once.": averaging((after, _, { batches }) =>
    mean(after.flatMap((theta, t) => batches[t].map(() => theta))),
  ),
};
