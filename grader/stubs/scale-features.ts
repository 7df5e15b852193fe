// The task is in README.md, beside this file.
import { dotProduct, type Matrix, transpose, type Vector } from "@vecgrade/linalg";

/** One mean and one deviation for each feature. */
export type Scaler = { mean: Vector; std: Vector };

/** Each column's mean and population deviation. A column of equal entries gets std 1. Shapes: n×d → d, d. */
export function fitScaler(X: Matrix): Scaler {
  throw new Error("fitScaler is not written yet");
}

/** Any rows, scaled with the figures in `scaler`. Shapes: m×d → m×d. */
export function applyScaler(X: Matrix, scaler: Scaler): Matrix {
  throw new Error("applyScaler is not written yet");
}

/** The model [w, b] that predicts from raw features what the given one predicts from scaled features. */
export function unscaleModel(w: Vector, b: number, scaler: Scaler): [Vector, number] {
  throw new Error("unscaleModel is not written yet");
}
