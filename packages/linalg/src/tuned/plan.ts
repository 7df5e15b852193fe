import type { Examples } from "./examples.ts";
import type { Batches } from "./mini-batch.ts";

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

/** The kernels check nothing, so whatever could lead them astray is refused here. */
export function checkPlan({ d, y }: Examples, { steps, batches, averageFrom = 0 }: DescentPlan): void {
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
export function writeSizes(rates: Float64Array, stepSize: DescentPlan["stepSize"], first: number): number {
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
