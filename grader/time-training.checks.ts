import { defineExercise, publicCheck, type Random } from "@vecgrade/harness";
import { timeTraining } from "../solutions/time-training.ts";
import { mistakes } from "./mistakes/time-training.ts";
import { small } from "./support/problem.ts";
import {
  AGES,
  agreement,
  apart,
  argumentsSeen,
  duration,
  MODEL,
  type Model,
  mirrored,
  race,
  standIn,
  type Trainer,
} from "./support/race.ts";

/** Date counts whole milliseconds, and each reading of the clock moves it a little. */
const tolerance = { absolute: 1.5 };

/** Each pace is the milliseconds that a step takes: the loop's, then the matrix form's. */
const RUNS = [
  { pace: [1, 3], steps: 40 },
  { pace: [2, 0.5], steps: 70 },
  { pace: [30, 6], steps: 180 },
];
const PACES = Object.values({
  loopWins: [1, 2],
  matrixWins: [2, 1],
  // 135 ms comes before 45 ms as text.
  loopWinsByADigit: [1, 3],
  matrixWinsByADigit: [3, 1],
});

/** Each is compared with MODEL, which is [[2, -3], 6]. */
const OTHER_MODELS = Object.values<Model>({
  same: MODEL,
  rounded: [[2.000000000001, -3], 6],
  lastWeightHigher: [[2, -2], 6],
  firstWeightLower: [[1, -3], 6],
  biasHigher: [[2, -3], 7],
  bothWeightsLower: [[1, -4], 6],
  allDiffer: [[3, -4], 7],
});

/** Two models, apart by this much in each of three weights and the bias. */
const GAPS = Object.values<(random: Random) => Model[]>({
  biasJustInside: (random) => apart(random, [0, 0, 0, 9e-7]),
  allJustInside: (random) => apart(random, [-9e-7, 9e-7, -9e-7, -9e-7]),
  firstWeight: (random) => apart(random, [1.1e-6, 0, 0, 0]),
  middleWeight: (random) => apart(random, [0, -1.1e-6, 0, 0]),
  lastWeight: (random) => apart(random, [0, 0, 1.1e-6, 0]),
  biasHigher: (random) => apart(random, [0, 0, 0, 1.1e-6]),
  biasLower: (random) => apart(random, [0, 0, 0, -1.1e-6]),
  smallBesideItsWeight: (random) => apart(random, [0, 0, 2e-3, 0], 10000),
  oppositeSigns: mirrored,
});

export default defineExercise({
  title: "Time the two trainers",
  reference: { timeTraining },
  hints: [
    "performance.now() is a reading of a clock, in milliseconds. How do two readings make a duration?",
    "Read the clock just before and just after each trainer. Pass X, y, 0.1 and steps, and keep the model that comes back.",
    "Flatten each model with [b, ...w]. They agree when every pair has Math.abs(a - b) <= 1e-6, which is false for NaN, as it should be.",
  ],
  // Enough for a thousand warm-up calls before each run.
  totalFuel: 2100,
  checks: {
    "each run is timed in milliseconds": publicCheck(1, { tolerance }).examples(RUNS, (s, { pace, steps }, _, lab) => {
      lab.advanceClock(2 * AGES);
      const { loopMs, matrixMs } = race(s, lab, pace, steps);
      return { loopMs: duration(loopMs), matrixMs: duration(matrixMs) };
    }),
    "the faster one is named": publicCheck(1).examples(PACES, (s, pace, _, lab) => ({
      faster: race(s, lab, pace, 45).faster,
    })),
    "close models agree, and others do not": publicCheck(1).examples(OTHER_MODELS, (s, model, _, lab) =>
      agreement(s, lab, [MODEL, model]),
    ),
    "any pace and any number of steps": publicCheck(0.5, { cases: 4, tolerance })
      .andHidden(1)
      .needs("each run is timed in milliseconds")
      .run((s, random, lab) => {
        // Far apart in the first two cases, and within 1% in the others.
        const pace = random.case < 2 ? [random.int(2, 4), random.int(11, 14)] : [0.3, 0.303];
        const steps = random.case < 2 ? random.int(10, 20) : random.int(2100, 2900);
        const { loopMs, matrixMs, faster } = race(s, lab, random.case % 2 ? pace.toReversed() : pace, steps);
        return { loopMs, matrixMs, faster };
      }),
    "every parameter must match within an absolute 1e-6": publicCheck(0.5)
      .andHidden(2)
      .examples(GAPS, (s, gap, random, lab) => agreement(s, lab, gap(random))),
    "NaN never matches": publicCheck(0.5)
      .andHidden(0.5)
      .needs("every parameter must match within an absolute 1e-6")
      .examples([1, 3, 0], (s, place, random, lab) => {
        const [sound, broken] = apart(random, [0, 0, 0, 0].with(place, Number.NaN));
        return agreement(s, lab, [random.case === 0 ? sound : broken, random.case === 1 ? sound : broken]);
      }),
    "the models that are compared come from a full run": publicCheck(0.5)
      .needs("close models agree, and others do not")
      .explain("These two trainers give the same model after a warm-up, and different ones after `steps` steps.")
      .run((s, _, lab) => {
        const loop = standIn(lab, 1, MODEL);
        const matrix: Trainer = (X, y, lr, steps) =>
          standIn(lab, 2, steps === 37 ? [[2, -3], 7] : MODEL)(X, y, lr, steps);
        return s.timeTraining(loop, matrix, small.X, small.y, 37).agree;
      }),
    "steps may be 0": publicCheck(0.5)
      .needs("any pace and any number of steps")
      .run((s, _, lab) => {
        // Even no steps take some time, so that an answer which repeats until a deadline comes to an end.
        const [loop, matrix] = [1, 2].map(
          (pace): Trainer =>
            (X, y, lr, steps = 20000) =>
              standIn(lab, pace, MODEL)(X, y, lr, steps + 50),
        );
        return s.timeTraining(loop, matrix, small.X, small.y, 0).loopMs > 10000;
      }),
    "the trainers get X, y and a step size of 0.1": publicCheck(0.5)
      .needs("each run is timed in milliseconds")
      .explain("Call each trainer as trainer(X, y, 0.1, steps).")
      .run((s, _, lab) => argumentsSeen(s, lab)),
    "it times 20,000 steps unless told otherwise": publicCheck(0.5)
      .needs("each run is timed in milliseconds")
      .explain("Keep `steps = 20000` in the signature, and pass it on.")
      .run((s, _, lab) => {
        const [loop, matrix] = [2, 3].map((msPerStep) => standIn(lab, msPerStep, MODEL));
        return Math.abs(s.timeTraining(loop, matrix, small.X, small.y).loopMs - 40000) < 1.5;
      }),
  },
  mistakes,
  equivalent: {
    "timeTraining: loop.ms < matrix.ms → loop.ms <= matrix.ms": "There are no ties.",
    "timeTraining: Math.abs(value - matrix.parameters[j]) <= 1e-6 → Math.abs(value - matrix.parameters[j]) < 1e-6":
      "A difference of exactly 1e-6 may count either way.",
  },
});
