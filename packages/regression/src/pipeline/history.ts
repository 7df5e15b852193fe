/** The loss after `step` updates. */
export type LossPoint = { step: number; loss: number };

/** Each point stands for this share of the steps before it, so a billion steps make some 600 points. */
const SPAN = 1 / 32;

/** A loss curve that keeps every early step and ever fewer later ones. */
export class LossCurve {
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
