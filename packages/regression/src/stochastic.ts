import type { Matrix, Vector } from "@vecgrade/linalg";
import { afterUpdate, type Model, zeroModel } from "./matrix-form.ts";

/** A source of numbers that are uniform on [0, 1). */
export type Random = () => number;

/** `size` row indices below n, drawn with replacement. */
export function sampledBatch(n: number, size: number, random: Random): number[] {
  return Array.from({ length: size }, () => Math.floor(random() * n));
}

/** Puts the rows in a random order, in place, with every order equally likely (Fisher–Yates). */
export function shuffle(rows: number[] | Int32Array, random: Random): void {
  for (let i = rows.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    const moved = rows[i];
    rows[i] = rows[j];
    rows[j] = moved;
  }
}

/** One epoch: each index below n once, shuffled and cut into batches of `size`. The last may be short. */
export function shuffledBatches(n: number, size: number, random: Random): number[][] {
  if (!Number.isInteger(size) || size < 1) throw new RangeError(`A batch needs a whole number of rows, not ${size}`);
  const rows = Array.from({ length: n }, (_, i) => i);
  shuffle(rows, random);
  return Array.from({ length: Math.ceil(n / size) }, (_, k) => rows.slice(k * size, (k + 1) * size));
}

/** 0, 1, …, n − 1. */
export function rowIndices(n: number): Int32Array {
  return new Int32Array(n).map((_, i) => i);
}

/** The step size of update t, counted from 0. */
export type Schedule = (t: number) => number;

/** The same size at every update. */
export function constantSchedule(size: number): Schedule {
  return () => size;
}

/** A straight line from `max` at t = 0 to `min` at t = `steps`, and `min` from then on. */
export function linearSchedule(max: number, min: number, steps: number): Schedule {
  return (t) => min + (max - min) * Math.max(0, 1 - t / steps);
}

/** From `max` at t = 0 to `min` at t = `steps` by the same factor at each update, and `min` from then on. */
export function exponentialSchedule(max: number, min: number, steps: number): Schedule {
  return (t) => max * (min / max) ** Math.min(1, t / steps);
}

/** Half a cosine wave from `max` down to `min`, which starts again every `period` updates. */
export function cosineSchedule(max: number, min: number, period: number): Schedule {
  return (t) => min + ((max - min) * (1 + Math.cos((Math.PI * (t % period)) / period))) / 2;
}

/** The model after the final update, and the mean of the models after each update. */
export type SgdResult = { last: Model; average: Model };

/** Descent from zero with one update per batch of row indices, on the gradient averaged over that batch. */
export function trainSgd(X: Matrix, y: Vector, batches: number[][], stepSize: Schedule): SgdResult {
  if (batches.length === 0) throw new RangeError("trainSgd needs at least one batch");
  let last = zeroModel(X);
  let [wSum, bSum] = last;
  for (const [t, batch] of batches.entries()) {
    const rows = batch.map((i) => X[i]);
    const targets = batch.map((i) => y[i]);
    last = afterUpdate(rows, targets, last, stepSize(t));
    wSum = last[0].map((weight, j) => wSum[j] + weight);
    bSum += last[1];
  }
  return { last, average: [wSum.map((sum) => sum / batches.length), bSum / batches.length] };
}
