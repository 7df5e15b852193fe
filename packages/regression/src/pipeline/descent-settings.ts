import type { Examples } from "@vecgrade/linalg/tuned";
import { cosineSchedule, exponentialSchedule, linearSchedule, type Schedule } from "../stochastic.ts";

/** Each falls from `lr` over the whole run. */
export const SCHEDULES = {
  constant: (lr: number): number => lr,
  linear: (lr: number, steps: number): Schedule => linearSchedule(lr, 0, steps),
  exponential: (lr: number, steps: number): Schedule => exponentialSchedule(lr, lr / 1000, steps),
  cosine: (lr: number, steps: number): Schedule => cosineSchedule(lr, 0, steps),
};

export const SAMPLINGS = ["shuffle", "replace"] as const;

/** The limit on a batch that is drawn with replacement and is larger than the data. */
const MOST_DRAWS = 1e6;

export type DescentSettings = {
  steps: number;
  /** The first step size, for features scaled to deviation 1. */
  lr: number;
  schedule: keyof typeof SCHEDULES;
  /** Whether the model is the mean of those in the second half of the run, in place of the last. */
  average: boolean;
  /** For stochastic descent only. */
  batchSize?: number;
  sampling?: (typeof SAMPLINGS)[number];
};

export type DescentOptions = Partial<DescentSettings>;

/** Fills in the options that were not given, with a step size that is small enough for the scaled data. */
export function settle(scaled: Examples, stochastic: boolean, options: DescentOptions): DescentSettings {
  const { average = false, schedule = stochastic ? "cosine" : "constant" } = options;
  if (!Object.hasOwn(SCHEDULES, schedule)) throw new RangeError(`There is no schedule named ${schedule}`);
  // Descent is stable below 1 / (the largest eigenvalue of XᵀX/n), and on scaled features that is at most d.
  if (!stochastic) return { steps: options.steps ?? 20000, lr: options.lr ?? stepBelow(scaled.d), schedule, average };

  const n = scaled.y.length;
  const { sampling = "shuffle", batchSize: asked = 32 } = options;
  if (!SAMPLINGS.includes(sampling)) throw new RangeError(`There is no sampling named ${sampling}`);
  if (!Number.isInteger(asked) || asked < 1) throw new RangeError(`A batch needs a whole number of rows, not ${asked}`);
  const batchSize = sampling === "shuffle" ? Math.min(asked, n) : asked;
  if (batchSize > Math.max(n, MOST_DRAWS)) {
    throw new RangeError(`A batch may draw up to ${Math.max(n, MOST_DRAWS)} rows, not ${batchSize}`);
  }
  const steps = options.steps ?? Math.max(20000, 20 * Math.ceil(n / batchSize));
  // One far-out row raises that eigenvalue for its batch by its squared length over the batch size.
  const lr = options.lr ?? stepBelow(scaled.d + longestRow(scaled) / batchSize);
  return { steps, lr, schedule, average, batchSize, sampling };
}

function stepBelow(curvature: number): number {
  return Math.min(0.1, Number((0.9 / curvature).toPrecision(2)));
}

function longestRow({ d, y, row }: Examples): number {
  let longest = 0;
  for (let i = 0; i < y.length; i++) {
    const x = row(i);
    let squares = 1;
    for (let j = 0; j < d; j++) squares += x[j] * x[j];
    longest = Math.max(longest, squares);
  }
  return longest;
}
