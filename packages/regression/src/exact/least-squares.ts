import { type Matrix, transpose, type Vector } from "@vecgrade/linalg";
import { addOnesColumn } from "../folded.ts";
import type { Model } from "../matrix-form.ts";
import { largest, unitScale } from "../unit-scale.ts";
import { DependentColumnsError } from "./dependence.ts";
import { factor } from "./householder.ts";
import { solveRefined } from "./refine.ts";

/** What errors call the column that carries the bias. */
export const ONES = "the column of ones";

/** The weights and bias with the least squared error, right to the last digits. Throws on dependent columns. */
export function fitExact(X: Matrix, y: Vector): Model {
  const [b, ...w] = leastSquares(addOnesColumn(X), y, [ONES, ...numbered(X)]);
  return [w, b];
}

/** The x that minimises ‖y − Ax‖, with no bias added. `names` are what errors call the columns. */
export function leastSquares(A: Matrix, y: Vector, names?: string[]): Vector {
  const columns = transpose(A).map((column) => Float64Array.from(column));
  return solveColumns(columns, Float64Array.from(y), names ?? numbered(A));
}

/** `leastSquares` for data that is held column by column: Householder QR, then iterative refinement. */
export function solveColumns(columns: Float64Array[], y: Float64Array, names: string[]): Vector {
  const n = columns[0].length;
  if (y.length !== n) throw new RangeError(`X has ${n} rows, but y has ${y.length} entries`);
  if (n < columns.length) {
    throw new RangeError(`An exact fit of ${columns.length} parameters needs at least as many rows, but has ${n}`);
  }
  const scales = columns.map((column, j) => unitScale(finiteSize(column, names[j])));
  const yScale = unitScale(finiteSize(y, "y"));
  const qr = factor(columns.map((column, j) => times(column, scales[j])));
  if (qr.dependent.length > 0) throw new DependentColumnsError(qr.dependent, names);
  return Array.from(solveRefined({ columns, scales, y: times(y, yScale) }, qr), (x, j) => (x * scales[j]) / yScale);
}

/** What errors call columns that have no names. */
export function numbered(A: Matrix): string[] {
  return Array.from(A[0] ?? [], (_, j) => `column ${j}`);
}

/** The largest magnitude in a column. Throws if it is not finite. */
export function finiteSize(values: Float64Array, name: string): number {
  const size = largest(values);
  if (!Number.isFinite(size)) throw new RangeError(`Cannot fit: ${name} holds a value that is not a finite number`);
  return size;
}

function times(values: Float64Array, scale: number): Float64Array {
  const scaled = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) scaled[i] = values[i] * scale;
  return scaled;
}
