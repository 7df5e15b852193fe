/** Descent moved away from the best fit. */
export class DivergenceError extends RangeError {
  override name = "DivergenceError";
  readonly stepSize: number;

  constructor(stepSize: number, steps: number) {
    super(`Descent diverged: the loss had grown by step ${steps}, so the step size ${stepSize} is too large`);
    this.stepSize = stepSize;
  }
}

/** No useful run passes through a loss this many times that of the zero model. */
const HOPELESS = 1e12;

/** A rise below this share of the zero model's loss may be rounding. */
const ROUNDING = 1e-9;

/** Noisy updates that end with a loss this many times the zero model's have been thrown off, not merely jostled. */
const THROWN_OFF = 10;

/** Follows the losses of one run, and throws once they show that it diverges. */
export class DivergenceWatch {
  private readonly start: number;
  private lowest = Number.POSITIVE_INFINITY;
  private largestStep = 0;
  private steps = 0;

  /** `start` is the loss of the zero model on all rows. */
  constructor(start: number) {
    if (!Number.isFinite(start)) throw new RangeError("The targets are too large to train on: their squares overflow");
    this.start = start;
  }

  /** Takes the size of each of the next `count` updates, and the loss before it. */
  follow(rates: Float64Array, losses: Float64Array, count: number): void {
    const hopeless = HOPELESS * this.start;
    let { lowest, largestStep } = this;
    for (let t = 0; t < count; t++) {
      if (!(losses[t] <= hopeless)) throw new DivergenceError(largestStep, this.steps + t);
      if (losses[t] < lowest) lowest = losses[t];
      if (rates[t] > largestStep) largestStep = rates[t];
    }
    this.lowest = lowest;
    this.largestStep = largestStep;
    this.steps += count;
  }

  /** Takes the final loss on all rows. Updates on all rows never raise it, unless they are too large. */
  finish(loss: number, noisy: boolean): void {
    const allowed = noisy ? THROWN_OFF * this.start : this.lowest + ROUNDING * this.start;
    if (!(loss <= allowed)) throw new DivergenceError(this.largestStep, this.steps);
  }
}
