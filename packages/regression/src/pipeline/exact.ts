import { solve, type Vector } from "@vecgrade/linalg";
import { ONES, solveColumns } from "../exact/least-squares.ts";
import { dot } from "../exact/sums.ts";
import type { Model } from "../matrix-form.ts";
import { scalerOf, unscaleModel } from "../scaling.ts";
import { type Dataset, scaledDesign } from "./dataset.ts";

/** QR works on the data as it is: scaling would round it, and so lose digits that refinement can keep. */
export function fitByQr({ names, columns, y }: Dataset): Model {
  const [b, ...w] = solveColumns([new Float64Array(y.length).fill(1), ...columns], y, [ONES, ...names]);
  return [w, b];
}

/** XᵀXθ = Xᵀy on scaled features. */
export function fitByNormalEquations(data: Dataset): Model {
  const scaler = scalerOf(data.columns);
  const design = scaledDesign(data, scaler);
  const lower = design.map((column, i) => design.slice(0, i + 1).map((other) => dot(column, other)));
  const gram = lower.map((row, i) => lower.map((below, j) => row[j] ?? below[i]));
  const moments = design.map((column) => dot(column, data.y));
  let theta: Vector;
  try {
    theta = solve(gram, moments);
  } catch (cause) {
    fitByQr(data); // This throws the better error when it can name the dependent columns.
    throw new RangeError("The features are too nearly dependent for the normal equations, but QR can fit them", {
      cause,
    });
  }
  return unscaleModel(theta.slice(1), theta[0], scaler);
}
