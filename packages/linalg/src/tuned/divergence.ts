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

const STRIDE = 16;

/** Follows the losses of one run, and throws once they show that it diverges. */
export class DivergenceWatch {
  private readonly start: number;
  private lowest: number;
  private largestStep = 0;
  private steps = 0;

  /** `start` is the loss of the zero model on all rows. */
  constructor(start: number) {
    if (!Number.isFinite(start)) throw new RangeError("The targets are too large to train on: their squares overflow");
    this.start = start;
    this.lowest = start;
  }

  /** Takes the loss before each of the next updates, and the largest of their sizes. */
  follow(losses: Float64Array, largestStep: number): void {
    this.largestStep = Math.max(this.largestStep, largestStep);
    const hopeless = (loss: number): boolean => !(loss <= HOPELESS * this.start);
    // Divergence lasts, so a sample of the losses shows it, at a fraction of the cost of the shortest updates.
    for (let t = losses.length - 1; t >= 0; t -= STRIDE) {
      if (hopeless(losses[t])) throw new DivergenceError(this.largestStep, this.steps + losses.findIndex(hopeless));
      if (losses[t] < this.lowest) this.lowest = losses[t];
    }
    this.steps += losses.length;
  }

  /** Takes the final loss on all rows. Updates on all rows never raise it, unless they are too large. */
  finish(loss: number, noisy: boolean): void {
    const allowed = noisy ? THROWN_OFF * this.start : this.lowest + ROUNDING * this.start;
    if (!(loss <= allowed)) throw new DivergenceError(this.largestStep, this.steps);
  }
}
