import { type Batches, descend, type Examples, examplesOf } from "@vecgrade/linalg/tuned";
import type { Model } from "../matrix-form.ts";
import { type Scaler, scalerOf, unscaleModel } from "../scaling.ts";
import { type Random, rowIndices, shuffle } from "../stochastic.ts";
import type { Threads } from "../threads/threads.ts";
import { type Dataset, scaledDesign } from "./dataset.ts";
import { type DescentOptions, type DescentSettings, SCHEDULES, settle } from "./descent-settings.ts";
import { coordinatesOf } from "./exact.ts";
import { inOnePart } from "./parts.ts";

export type StepListener = (done: number, steps: number) => void;

/** Batch or stochastic descent on scaled features. The model is in the data's own units. */
export function fitByDescent(
  data: Dataset,
  stochastic: boolean,
  options: DescentOptions & { onProgress?: StepListener },
  random: Random,
  threads: Threads,
): { model: Model; settings: DescentSettings; history: LossPoint[] } {
  const scaler = scalerOf(data.columns);
  const scaled = scaledExamples(data, scaler);
  const settings = settle(scaled, stochastic, options);
  const { steps, batchSize } = settings;
  const draw = settings.sampling === "replace" ? withReplacement : reshuffledEpochs;
  const curve = new LossCurve(stochastic);
  const examples = !stochastic && worthCondensing(scaled, steps) ? condense(data, scaler, threads) : scaled;
  const { average } = descend(examples, {
    steps,
    stepSize: SCHEDULES[settings.schedule](settings.lr, steps),
    batches: batchSize ? draw(data.y.length, batchSize, random) : undefined,
    averageFrom: settings.average ? Math.floor(steps / 2) : undefined,
    onLosses(losses, first) {
      curve.add(losses, first);
      options.onProgress?.(first + losses.length, steps);
    },
  });
  return { model: unscaleModel(...average, scaler), settings, history: curve.points };
}

function scaledExamples({ columns, y }: Dataset, { mean, std }: Scaler): Examples {
  const features = new Float64Array(columns.length);
  const row = (i: number): Float64Array => {
    for (let j = 0; j < features.length; j++) features[j] = (columns[j][i] - mean[j]) / std[j];
    return features;
  };
  return { d: columns.length, y, row };
}

/** Epoch after epoch, each a fresh shuffle of the n rows cut into batches. An epoch's last batch may be short. */
export function reshuffledEpochs(n: number, size: number, random: Random): Batches {
  const rows = rowIndices(n);
  const full = new Int32Array(Math.min(size, n));
  let at = n;
  const next = (): Int32Array => {
    if (at === n) {
      shuffle(rows, random);
      at = 0;
    }
    const batch = n - at < full.length ? full.subarray(0, n - at) : full;
    for (let k = 0; k < batch.length; k++) batch[k] = rows[at++];
    return batch;
  };
  return { size: full.length, next };
}

/** Batches whose rows are each drawn afresh from all n. */
export function withReplacement(n: number, size: number, random: Random): Batches {
  const batch = new Int32Array(size);
  const next = (): Int32Array => {
    for (let k = 0; k < size; k++) batch[k] = Math.floor(random() * n);
    return batch;
  };
  return { size, next };
}

/** Condensing costs less than 10·d updates on all rows. */
function worthCondensing({ d, y }: Examples, steps: number): boolean {
  return steps > 20 * d && y.length > 8 * (d + 1);
}

/**
 * 2(d + 1) made-up rows with the means and covariances of the scaled features and the target. The loss depends on
 * nothing else, so batch descent takes the same path on them as on the data, however many rows that has.
 */
function condense(data: Dataset, scaler: Scaler, threads: Threads): Examples {
  const scaled = { ...data, columns: scaledDesign(data, scaler).slice(1) };
  // Q's first column lies along the ones, so a column's first coordinate is its mean and the others its spread.
  const [ones, ...columns] = coordinatesOf(inOnePart(scaled), threads);
  const reach = Math.sqrt(columns.length / data.y.length);
  const rows = columns.flatMap((_, k) =>
    [reach, -reach].map((side) => columns.map((column) => column[0] / ones[0] + side * column[k + 1])),
  );
  return examplesOf(
    rows.map((row) => row.slice(0, -1)),
    rows.map((row) => row[row.length - 1]),
  );
}

/** The loss after `step` updates. */
export type LossPoint = { step: number; loss: number };

/** Each point stands for this share of the steps before it, so a billion steps make some 600 points. */
const SPAN = 1 / 32;

/** A loss curve that keeps every early step and ever fewer later ones. */
class LossCurve {
  readonly points: LossPoint[] = [];
  private readonly noisy: boolean;
  private next = 0;
  private sum = 0;
  private count = 0;

  /** The points of a `noisy` curve are means of the losses since the point before. */
  constructor(noisy: boolean) {
    this.noisy = noisy;
  }

  add(losses: Float64Array, first: number): void {
    for (let t = 0; t < losses.length; t++) {
      this.sum += losses[t];
      this.count++;
      const step = first + t;
      if (step < this.next) continue;
      this.points.push({ step, loss: this.noisy ? this.sum / this.count : losses[t] });
      this.next = step + 1 + Math.floor(step * SPAN);
      this.sum = 0;
      this.count = 0;
    }
  }
}
