import { dotProduct, type Matrix, transpose, type Vector } from "@vecgrade/linalg";
import type { Model } from "./matrix-form.ts";

/** The mean and the population deviation of each feature. */
export type Scaler = { mean: Vector; std: Vector };

/** The mean and the population deviation of one column. Equal entries get the deviation 1, so they scale to 0. */
export function spreadOf(column: ArrayLike<number>): { mean: number; std: number } {
  const n = column.length;
  // Offsets from the first entry are exactly 0 in a constant column, where the entries' own sum would be rounded.
  let offsets = 0;
  let reach = 0;
  for (let i = 0; i < n; i++) {
    offsets += column[i] - column[0];
    reach = Math.max(reach, Math.abs(column[i] - column[0]));
  }
  const mean = column[0] + offsets / n;
  if (reach === 0) return { mean, std: 1 };
  const unit = unitScale(reach);
  let squares = 0;
  for (let i = 0; i < n; i++) squares += ((column[i] - mean) * unit) ** 2;
  return { mean, std: Math.sqrt(squares / n) / unit };
}

/** Measures the columns of the training rows. */
export function fitScaler(X: Matrix): Scaler {
  return scalerOf(transpose(X));
}

/** `fitScaler` for data that is held column by column. */
export function scalerOf(columns: ArrayLike<number>[]): Scaler {
  const spreads = columns.map(spreadOf);
  return { mean: spreads.map(({ mean }) => mean), std: spreads.map(({ std }) => std) };
}

/** (x − mean) / std, for training rows and new rows alike. Shapes: n×d → n×d. */
export function applyScaler(X: Matrix, { mean, std }: Scaler): Matrix {
  return X.map((row, i) => {
    if (row.length !== mean.length) {
      throw new RangeError(`Row ${i} has ${row.length} features, but the scaler has ${mean.length}`);
    }
    return row.map((x, j) => (x - mean[j]) / std[j]);
  });
}

/** The model that predicts from raw features what (w, b) predicts from scaled ones. */
export function unscaleModel(w: Vector, b: number, { mean, std }: Scaler): Model {
  const raw = w.map((weight, j) => weight / std[j]);
  return [raw, b - dotProduct(raw, mean)];
}

/** The power of two that brings `size` near 1. Multiplying by it rounds nothing and keeps squares from overflowing. */
export function unitScale(size: number): number {
  return size === 0 ? 1 : 2 ** Math.min(1000, -Math.round(Math.log2(size)));
}

/** The largest magnitude among the values, or NaN if there is a NaN. */
export function largest(values: ArrayLike<number>): number {
  let most = 0;
  for (let i = 0; i < values.length; i++) most = Math.max(most, Math.abs(values[i]));
  return most;
}
