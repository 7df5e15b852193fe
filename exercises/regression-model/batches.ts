// The task is in README.md, beside this file.
import type { Matrix, Vector } from "@vecgrade/linalg";

/** Some rows, each with its target. */
export type Batch = { X: Matrix; y: Vector };

/** One epoch: the rows in a fair shuffle, in batches of `size`. Only the last may be short. */
export function* epochOf(X: Matrix, y: Vector, size: number, random: () => number): Generator<Batch> {
  throw new Error("epochOf is not written yet");
}
