import { type Curve, defineExercise, hiddenCheck, printAs, publicCheck, type Random } from "@vecgrade/harness";
import { dotProduct, type Matrix, type Vector } from "@vecgrade/linalg";
import { cosineSchedule, trainSgd } from "@vecgrade/regression";
import { mistakes } from "./mistakes/sgd.ts";
import { houses } from "./support/houses.ts";
import { problem, small } from "./support/problem.ts";

type Run = [X: Matrix, y: Vector, batches: number[][], stepSize: (t: number) => number];
type Subject = { trainSgd: typeof trainSgd };

const falling = (start: number): Run[3] => printAs(`(t) => ${start} / (t + 1)`, (t: number) => start / (t + 1));

/** Six rows, four batches of at most three, and two features, so that a division by the wrong count shows. */
const six = { X: [...small.X, [2, 1], [-1, -3], [4, 2]], y: [...small.y, 4, 9, -6] };
const smallRun: Run = [six.X, six.y, [[2, 0, 4], [1], [3, 0, 5], [4]], falling(0.06)];

/** Batches of any size, which may repeat a row or be longer than the data. */
function anyRun(random: Random): Run {
  const { X, y } = problem(random);
  const batch = (): number[] => Array.from({ length: random.int(1, 4) }, () => random.int(0, y.length - 1));
  const batches = Array.from({ length: [2, 1, 3, 5, 4, 3][random.case] }, batch);
  if (random.case === 0) batches[1] = [2, 0, 2];
  const start = random.decimal(0.01, 0.04);
  const pausing = printAs(`(t) => (t % 2) * ${start}`, (t: number) => (t % 2) * start);
  return [X, y, batches, random.case === 4 ? pausing : falling(start)];
}

/** Each point trains from the start, since trainSgd returns no models in between. */
function curve(s: Subject): Curve {
  const batches = Array.from({ length: 20 }, (_, t) => [(3 * t) % 10, (3 * t + 5) % 10]);
  return [1, 2, 3, 5, 8, 12, 20].map((updates) => {
    const [w, b] = s.trainSgd(houses.X, houses.y, batches.slice(0, updates), () => 0.08).last;
    const e = houses.X.map((row, i) => houses.y[i] - dotProduct(row, w) - b);
    return [updates, dotProduct(e, e) / e.length];
  });
}

export default defineExercise({
  title: "Stochastic gradient descent",
  reference: { cosineSchedule, trainSgd },
  hints: [
    "cosineSchedule returns a function of t. In trainSgd, how does one update differ from a step of trainAll?",
    "batch.map((i) => X[i]) and batch.map((i) => y[i]) make a small data set. Its gradient is already averaged over the batch.",
    "Update t uses batches[t] and stepSize(t). After each update, add the new w and b to running totals that start at zero.",
    "The average is those totals divided by batches.length. If you keep a list of models instead, store a copy of w each time.",
  ],
  totalFuel: 150,
  checks: {
    "the schedule falls, and then starts again": publicCheck(1).run((s) => {
      const stepSize = s.cosineSchedule(0.5, 0.1, 4);
      return [0, 1, 3, 4, 5, 10].map((t) => stepSize(t));
    }),
    "the last model, after four batches": publicCheck(1.5).run((s) => s.trainSgd(...smallRun).last),
    "the average model, after four batches": publicCheck(1).run((s) => s.trainSgd(...smallRun).average),
    "any schedule, asked in any order": publicCheck(0.5)
      .andHidden(1)
      .examples([5, 1, 12], (s, period, random) => {
        const stepSize = s.cosineSchedule(random.decimal(0.2, 0.9), [0.1, 0.02, 0][random.case], period);
        return [random.int(1, 4), 3 * period, random.int(100, 999)].map((t) => stepSize(t));
      }),
    "one update, on one row": hiddenCheck(1, { cases: 2 }).drawn(
      problem,
      (s, { X, y }) => s.trainSgd(X, y, [[1]], falling(0.03)).last,
    ),
    "the last model, for any batches": publicCheck(0.5, { cases: 6 })
      .andHidden(1.5)
      .drawn(anyRun, (s, run) => s.trainSgd(...run).last),
    "the average model, for any batches": publicCheck(0.5, { cases: 6 })
      .andHidden(1.5)
      .drawn(anyRun, (s, run) => s.trainSgd(...run).average),
  },
  curve,
  mistakes,
});
