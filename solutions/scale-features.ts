// @given
import { dotProduct, type Matrix, transpose, type Vector } from "@vecgrade/linalg";

/** One mean and one deviation for each feature. */
export type Scaler = { mean: Vector; std: Vector };

function meanOf(values: Vector): number {
  return values.reduce((sum, x) => sum + x, 0) / values.length;
}

function deviationOf(column: Vector): number {
  // The entries are compared, because rounding can leave the deviation of equal ones just above 0.
  if (new Set(column).size === 1) return 1;
  const mean = meanOf(column);
  return Math.sqrt(meanOf(column.map((x) => (x - mean) ** 2)));
}

/** Each column's mean and population deviation. A column of equal entries gets std 1. Shapes: n×d → d, d. */
export function fitScaler(X: Matrix): Scaler {
  const columns = transpose(X);
  return { mean: columns.map(meanOf), std: columns.map(deviationOf) };
}

/** Any rows, scaled with the figures in `scaler`. Shapes: m×d → m×d. */
export function applyScaler(X: Matrix, scaler: Scaler): Matrix {
  return X.map((row) => row.map((x, j) => (x - scaler.mean[j]) / scaler.std[j]));
}

/** The model [w, b] that predicts from raw features what the given one predicts from scaled features. */
export function unscaleModel(w: Vector, b: number, scaler: Scaler): [Vector, number] {
  const raw = w.map((weight, j) => weight / scaler.std[j]);
  return [raw, b - dotProduct(raw, scaler.mean)];
}
