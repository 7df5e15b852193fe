import type { Matrix, Vector } from "@vecgrade/linalg";
import { timeTraining } from "../../solutions/time-training.ts";
import type { Model, Trainer } from "../support/race.ts";
import type { Mistakes } from "./table.ts";

const near = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-6;
const notFar = (a: number, b: number): boolean => !(Math.abs(a - b) > 1e-6);

/** The steps of a right answer, so that each mistake can get one of them wrong. */
const RIGHT = {
  now: (): number => performance.now(),
  run: (train: Trainer, X: Matrix, y: Vector, steps: number): Model => train(X, y, 0.1, steps),
  times: ([start, middle, end]: number[], _steps: number): number[] => [middle - start, end - middle],
  faster: (loopMs: number, matrixMs: number): unknown => (loopMs < matrixMs ? "loop" : "matrix"),
  agree: (a: Vector, b: Vector): unknown => a.every((value, j) => near(value, b[j])),
};

function wrong(change: Partial<typeof RIGHT>): { timeTraining: (...args: Parameters<typeof timeTraining>) => unknown } {
  const { now, run, times, faster, agree } = { ...RIGHT, ...change };
  return {
    timeTraining(trainLoop, trainAll, X, y, steps = 20000): unknown {
      const start = now();
      const first = run(trainLoop, X, y, steps).flat();
      const middle = now();
      const second = run(trainAll, X, y, steps).flat();
      const [loopMs, matrixMs] = times([start, middle, now()], steps);
      return { loopMs, matrixMs, faster: faster(loopMs, matrixMs), agree: agree(first, second) };
    },
  };
}

const timesScaled = (factor: (steps: number) => number): ReturnType<typeof wrong> =>
  wrong({ times: (clock, steps) => RIGHT.times(clock, steps).map((ms) => ms * factor(steps)) });
const agreeByPart = (weights: typeof near, bias: typeof near): ReturnType<typeof wrong> =>
  wrong({ agree: (a, b) => a.every((value, j) => (j < a.length - 1 ? weights : bias)(value, b[j])) });
const agreeBy = (close: typeof near): ReturnType<typeof wrong> => agreeByPart(close, close);

export const mistakes: Mistakes<{ timeTraining: typeof timeTraining }> = {
  "These times are in seconds. Return milliseconds.": timesScaled(() => 1e-3),
  "These times are in microseconds or nanoseconds. Return milliseconds: there are 1e6 nanoseconds in one.": [
    timesScaled(() => 1e3),
    timesScaled(() => 1e6),
  ],
  "These times are ten times too small. A millisecond is 1e6 nanoseconds, and 10e6 is ten million.": timesScaled(
    () => 0.1,
  ),
  "The total is divided by a count that is one off. Divide by the number of runs inside the timer, and keep any warm-up outside it.":
    [4 / 3, 6 / 5, 11 / 10, 4 / 5].map((factor) => timesScaled(() => factor)),
  "Both trainers run inside the first timer. Read the clock between them.": [0, 1].map((again) =>
    wrong({ times: ([start, , end]) => [end - start, again * (end - start)] }),
  ),
  "`getMilliseconds` goes back to 0 each second. `Date.now()` and `getTime` keep counting.": wrong({
    now: () => new Date().getMilliseconds(),
  }),
  "The times are negative. Subtract the start from the end.": timesScaled(() => -1),
  "This is the time of one step. Return the time of the whole run.": timesScaled((steps) => 1 / steps),
  "This is the total of several runs. Return the time of one: their mean, median or minimum.": [
    2, 3, 4, 5, 6, 7, 10, 20,
  ].map((repeats) => timesScaled(() => repeats)),
  "The second time includes the first run. Read the clock again before the second trainer starts.": wrong({
    times: ([start, middle, end]) => [middle - start, end - start],
  }),
  "The two times are swapped. The first trainer is the loop.": wrong({
    times: (clock, steps) => RIGHT.times(clock, steps).toReversed(),
  }),
  "Nothing is timed: the trainers do not run between the two readings of the clock.": wrong({ times: () => [0, 0] }),
  "The warm-up is inside the timer. Warm up first, and only then read the clock.": [
    5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000,
  ].map((warmUp) => wrong({ run: (train, X, y, steps) => train(X, y, 0.1, warmUp) && train(X, y, 0.1, steps) })),
  "The trainers never get `steps` as their fourth argument, so they run 20,000. Call them with (X, y, 0.1, steps).":
    wrong({
      run: (train, X, y) => train(X, y, 0.1, 20000),
    }),
  "The trainers must be called with a step size of 0.1.": [0.01, 0.001, 0.05, 1].map((lr) =>
    wrong({ run: (train, X, y, steps) => train(X, y, lr, steps) }),
  ),
  "The winner is always the same. Either trainer may be the faster, so compare the two times.": [
    wrong({ faster: () => "loop" }),
    wrong({ faster: () => "matrix" }),
  ],
  "This names the slower one. The faster trainer has the smaller time.": wrong({
    faster: (a, b) => RIGHT.faster(b, a),
  }),
  "The models must be exactly equal here, but two right trainers round differently. Allow a difference of 1e-6.": [
    agreeBy((a, b) => a === b),
    agreeByPart((a, b) => a === b, near),
  ],
  "The difference keeps its sign, so a gap in one direction always passes. Math.abs must go round the difference, and nothing else.":
    [
      agreeBy((a, b) => a - b <= 1e-6),
      agreeBy((a, b) => b - a <= 1e-6),
      agreeByPart(near, (a, b) => a - b <= 1e-6),
      agreeByPart((a, b) => a - b <= 1e-6, near),
    ],
  "The tolerance is too loose. Each difference itself, not its square or a mean of them, must be within 1e-6.": [
    1e-5, 1e-3,
  ].map((limit) => agreeBy((a, b) => Math.abs(a - b) <= limit)),
  "The test is too tight. A difference of up to 1e-6 is agreement, even between numbers that round apart.": [
    5e-7, 1e-9,
  ].map((limit) => agreeBy((a, b) => Math.abs(a - b) <= limit)),
  "The tolerance grows with the size of the parameter. Use an absolute 1e-6.": agreeBy(
    (a, b) => Math.abs(a - b) <= 1e-6 * Math.max(1, Math.abs(a)),
  ),
  "NaN slips through, because every comparison with NaN is false. Ask whether the difference is small, not whether it is large.":
    [agreeBy(notFar), agreeByPart(notFar, near), agreeByPart(near, notFar)],
  "Two NaNs count as equal here, as they do for Object.is and in text. NaN must never match.": agreeBy(
    (a, b) => Object.is(a, b) || near(a, b),
  ),
  "The biases are not compared. They must match as well as the weights.": wrong({
    agree: (a, b) => RIGHT.agree(a.slice(0, -1), b),
  }),
  "Only some of the weights are compared. Every one must match.": [
    wrong({ agree: (a, b) => near(a[0], b[0]) && near(a[a.length - 1], b[a.length - 1]) }),
    wrong({ agree: (a, b) => RIGHT.agree(a.slice(-2), b.slice(-2)) }),
  ],
  "One matching weight is enough here. Every one must match: you want `every`, not `some`.": [
    wrong({ agree: (a, b) => a.some((value, j) => near(value, b[j])) }),
    wrong({
      agree: (a, b) => a.slice(0, -1).some((value, j) => near(value, b[j])) && RIGHT.agree(a.slice(-1), b.slice(-1)),
    }),
  ],
  "`agree` is true whatever the models are. Is a model compared with itself, or does `return false` only leave a forEach callback?":
    wrong({ agree: () => true }),
  "`agree` is false even for equal models. Each model is [w, b] with w a list, so compare the entries of w, not the lists.":
    wrong({ agree: () => false }),
  "Only the biases count. Is a list of weights subtracted whole, or does `return false` only leave a forEach callback?":
    wrong({ agree: (a, b) => RIGHT.agree(a.slice(-1), b.slice(-1)) }),
  "`agree` is the wrong way round. It is true when the models match.": wrong({ agree: (a, b) => !RIGHT.agree(a, b) }),
  "The differences are added together. Each one may be up to 1e-6 by itself.": wrong({
    agree: (a, b) => a.reduce((sum, value, j) => sum + Math.abs(value - b[j]), 0) <= 1e-6,
  }),
  "Different weights pass as equal, because only their total or their sizes are compared. Take Math.abs of the difference of each pair.":
    [
      agreeBy((a, b) => near(Math.abs(a), Math.abs(b))),
      wrong({
        agree: (a, b) =>
          near(
            a.reduce((sum, value, j) => sum + value - b[j], 0),
            0,
          ),
      }),
    ],
  'The winner must be spelled exactly "loop" or "matrix".': [
    ["trainLoop", "trainAll"],
    ["Loop", "Matrix"],
    ["loop", "all"],
    ["loopMs", "matrixMs"],
    [true, false],
  ].map(([loop, matrix]) => wrong({ faster: (loopMs, matrixMs) => (loopMs < matrixMs ? loop : matrix) })),
  "A close race goes to the same trainer either way. The smaller time wins, however small the gap.": [0.95, 1.05].map(
    (margin) => wrong({ faster: (loopMs, matrixMs) => RIGHT.faster(loopMs, matrixMs * margin) }),
  ),
  "One trainer is run twice, and the other never. Time trainLoop, and then trainAll.": [
    { timeTraining: (trainLoop, _, ...rest) => timeTraining(trainLoop, trainLoop, ...rest) },
    { timeTraining: (_, trainAll, ...rest) => timeTraining(trainAll, trainAll, ...rest) },
  ],
  "This is a reading of a clock, not a duration. Read the same clock before and after the run, and subtract.": [
    wrong({ times: ([, middle, end]) => [middle, end] }),
  ],
  "The whole seconds are lost. process.hrtime() gives seconds and nanoseconds, and both count.": wrong({
    times: (clock, steps) => RIGHT.times(clock, steps).map((ms) => ms % 1000),
  }),
  "The times are not numbers. Call performance.now() with its brackets; console.time only prints, and a bigint needs Number().":
    [(): unknown => Number.NaN, (): unknown => undefined, (ms: number): unknown => BigInt(Math.round(ms))].map(
      (spoil) => wrong({ times: (clock, steps) => RIGHT.times(clock, steps).map(spoil) as number[] }),
    ),
  "`steps` and the step size have changed places. Call each trainer with (X, y, 0.1, steps).": wrong({
    run: (train, X, y, steps) => train(X, y, steps, 0.1),
  }),
  "Long runs are cut short. Time one run of all `steps` steps.": [500, 1000, 2000].map((limit) =>
    wrong({ run: (train, X, y, steps) => train(X, y, 0.1, Math.min(steps, limit)) }),
  ),
  "The models are taken from the warm-up. Compare the ones that come back after all `steps` steps.": {
    timeTraining: (trainLoop, trainAll, X, y, steps) => ({
      ...timeTraining(trainLoop, trainAll, X, y, steps),
      agree: timeTraining(trainLoop, trainAll, X, y, 5).agree,
    }),
  },
  "`steps || 20000` takes 0 for a missing value. Give the default in the signature instead.": {
    timeTraining: (trainLoop, trainAll, X, y, steps) => timeTraining(trainLoop, trainAll, X, y, steps || 20000),
  },
  "The default number of steps should be 20,000.": {
    timeTraining: (trainLoop, trainAll, X, y, steps = 1000) => timeTraining(trainLoop, trainAll, X, y, steps),
  },
};
