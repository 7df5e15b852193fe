import type { Matrix, Vector } from "../matrix.ts";
import { DivergenceWatch } from "./divergence.ts";
import { type UpdateArguments, withKernels } from "./kernels.ts";
import { type Batches, type Examples, examplesOf, fullBatchLayout, miniBatchLayout } from "./layouts.ts";

export type DescentPlan = {
  /** Exactly this many updates. */
  steps: number;
  /** One size for every update, or the size of update t, counted from 0. */
  stepSize: number | ((t: number) => number);
  /** The rows of each update. Without it, every update uses all rows. */
  batches?: Batches;
  /** The first update that counts towards `average`. Without it, only the last counts. */
  averageFrom?: number;
  /** Called often, with the loss before each update from `first` on, on its own rows. The array is reused. */
  onLosses?: (losses: Float64Array, first: number) => void;
};

/** The weights and bias after the final update, and their mean over the updates that count. */
export type Descent = { last: [Vector, number]; average: [Vector, number] };

/** Short calls let progress show, and let the engine swap in optimised code, which it does only between calls. */
const ENTRIES_PER_CALL = 2 ** 20;
const MOST_STEPS_PER_CALL = 2048;

/** The course's `trainAll` on the tuned kernels. Where the plain one would blow up, this throws a DivergenceError. */
export function trainAll(X: Matrix, y: Vector, lr = 0.1, steps = 20000): [Vector, number] {
  return descend(examplesOf(X, y), { steps, stepSize: lr }).last;
}

/** Gradient descent on the mean squared error, from zero. */
export function descend(examples: Examples, plan: DescentPlan): Descent {
  const { d, y } = examples;
  const { steps, stepSize, batches, averageFrom = Math.max(0, steps - 1), onLosses } = plan;
  checkPlan(examples, plan);

  const perCall = Math.min(MOST_STEPS_PER_CALL, Math.ceil(ENTRIES_PER_CALL / (d * (batches?.size ?? y.length))));
  const layout = batches ? miniBatchLayout(examples, batches, perCall) : fullBatchLayout(examples);
  // The kernels read the weights two or four at a time, so zeros follow them.
  const lengths = {
    data: layout.length,
    weights: d + 3,
    gradient: 2 * d,
    sums: d + 1,
    rates: perCall,
    losses: perCall,
  };
  return withKernels(lengths, (kernels, { data, weights, gradient, sums, rates, losses }) => {
    const { update, lossOf } = layout.load(kernels, data, losses);
    let bias = 0;
    const run = (b: number, summed: boolean, count: number): UpdateArguments => {
      const sumsAt = summed ? sums.byteOffset : 0;
      return [d, weights.byteOffset, b, gradient.byteOffset, sumsAt, rates.byteOffset, losses.byteOffset, count];
    };

    const watch = new DivergenceWatch(meanSquare(y));
    for (let done = 0; done < steps; ) {
      const summed = done >= averageFrom;
      const count = Math.min(perCall, (summed ? steps : averageFrom) - done);
      const largestStep = writeSizes(rates.subarray(0, count), stepSize, done);
      bias = update(run(bias, summed, count));
      watch.follow(losses.subarray(0, count), largestStep);
      onLosses?.(losses.subarray(0, count), done);
      done += count;
    }

    const last: [Vector, number] = [Array.from(weights.subarray(0, d)), bias];
    const mean = Array.from(sums, (sum) => sum / Math.max(1, steps - averageFrom));
    const average: [Vector, number] = [mean.slice(0, d), mean[d]];
    const [w, b] = batches ? average : last;
    weights.set(w);
    rates[0] = 0; // An update of size 0 measures the loss and moves nothing.
    watch.finish(lossOf(run(b, false, 1)), batches !== undefined);
    return { last, average };
  });
}

function meanSquare(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
  return sum / values.length;
}

/** The kernels check nothing, so whatever could lead them astray is refused here. */
function checkPlan({ d, y }: Examples, { steps, batches, averageFrom = 0 }: DescentPlan): void {
  requireWhole("The number of rows", y.length, 1);
  requireWhole("The number of features", d, 1);
  requireWhole("The number of steps", steps, 0);
  requireWhole("The first step of the average", averageFrom, 0);
  if (batches) requireWhole("The batch size", batches.size, 1);
  if (averageFrom > 0 && averageFrom >= steps) {
    throw new RangeError(`The average cannot start at step ${averageFrom}, because the last is ${steps - 1}`);
  }
}

/** Writes the sizes of the updates from `first` on, and returns the largest. */
function writeSizes(rates: Float64Array, stepSize: DescentPlan["stepSize"], first: number): number {
  if (typeof stepSize !== "function") return rates.fill(validSize(stepSize))[0];
  let largest = 0;
  for (let t = 0; t < rates.length; t++) {
    rates[t] = validSize(stepSize(first + t));
    if (rates[t] > largest) largest = rates[t];
  }
  return largest;
}

function validSize(stepSize: number): number {
  if (stepSize >= 0 && stepSize < Number.POSITIVE_INFINITY) return stepSize;
  throw new RangeError(`A step size must be a finite number that is not negative, but is ${stepSize}`);
}

function requireWhole(what: string, value: number, least: number): void {
  if (!Number.isSafeInteger(value) || value < least) {
    throw new RangeError(`${what} must be a whole number of at least ${least}, but is ${value}`);
  }
}
