// The task is in README.md, beside this file.
/** `size` row indices from 0 to n − 1, drawn with replacement. `random()` is uniform on [0, 1). */
export function sampledBatch(n: number, size: number, random: () => number): number[] {
  throw new Error("sampledBatch is not written yet");
}

/** One epoch: the indices 0 to n − 1, fairly shuffled and cut into batches of `size`. The last may be short. */
export function shuffledBatches(n: number, size: number, random: () => number): number[][] {
  throw new Error("shuffledBatches is not written yet");
}
