import { type Matrix, transpose, type Vector } from "@vecgrade/linalg";
import { addOnesColumn, type Model } from "../matrix-form.ts";
import { largest, unitScale } from "../scaling.ts";
import { productError, solveUpper, sumError } from "./arithmetic.ts";
import { applyQTransposed, DependentColumnsError, factor } from "./householder.ts";
import { type Moments, refine } from "./refine.ts";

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
  const called = names ?? numbered(A);
  if (y.length !== A.length) throw new RangeError(`X has ${A.length} rows, but y has ${y.length} entries`);
  requireRows(A.length, columns.length);
  columns.push(Float64Array.from(y));
  const scales = Float64Array.from(columns, (column, j) => unitScale(finiteSize(column, called[j] ?? "y")));
  for (const [j, column] of columns.entries()) for (let i = 0; i < column.length; i++) column[i] *= scales[j];
  const copies = columns.map((column) => column.slice());
  return solveScaled(copies, scales, called, (x, rests) => momentsOf(columns, x, rests));
}

/**
 * Householder QR, then iterative refinement. `columns` are those of A and then y, each times its scale, or any with the
 * same dot products, such as their R. They are overwritten. `moments` works on the scaled data itself.
 */
export function solveScaled(columns: Float64Array[], scales: Float64Array, names: string[], moments: Moments): Vector {
  const d = columns.length - 1;
  const { dependent, ...qr } = factor(columns.slice(0, d));
  if (dependent.length > 0) throw new DependentColumnsError(dependent, names);
  applyQTransposed(qr.reflectors, columns[d]);
  const x = solveUpper(qr.R, columns[d].subarray(0, d));
  refine(qr, x, moments);
  return Array.from(x, (value, j) => (value * scales[j]) / scales[d]);
}

export function requireRows(rows: number, parameters: number): void {
  if (rows < parameters) {
    throw new RangeError(`An exact fit of ${parameters} parameters needs at least as many rows, but has ${rows}`);
  }
}

/** What errors call columns that have no names. */
export function numbered(A: Matrix): string[] {
  return Array.from(A[0] ?? [], (_, j) => `column ${j}`);
}

/** The largest magnitude in a column. Throws if it is not finite. */
export function finiteSize(values: Float64Array, name: string): number {
  const size = largest(values);
  if (!Number.isFinite(size)) throw notFinite(name);
  return size;
}

export function notFinite(name: string): RangeError {
  return new RangeError(`Cannot fit: ${name} holds a value that is not a finite number`);
}

/** The `Moments` of the columns of A and then y. */
function momentsOf(columns: Float64Array[], x: Float64Array, rests: Float64Array): Float64Array {
  const errors = columns[x.length].slice();
  const lost = new Float64Array(errors.length);
  for (let j = 0; j < x.length; j++) addMultiple(errors, lost, columns[j], -x[j], -rests[j]);
  for (let i = 0; i < errors.length; i++) {
    const rounded = errors[i] + lost[i];
    lost[i] = sumError(errors[i], lost[i]);
    errors[i] = rounded;
  }
  return x.map((_, j) => preciseDot(columns[j], errors, lost));
}

/** sums + lost += column × (by + rest). */
function addMultiple(sums: Float64Array, lost: Float64Array, column: Float64Array, by: number, rest: number): void {
  for (let i = 0; i < column.length; i++) {
    const a = column[i];
    lost[i] += productError(a, by) + a * rest + sumError(sums[i], a * by);
    sums[i] += a * by;
  }
}

/** column · (values + rests). */
function preciseDot(column: Float64Array, values: Float64Array, rests: Float64Array): number {
  let sum = 0;
  let lost = 0;
  for (let i = 0; i < column.length; i++) {
    const a = column[i];
    lost += productError(a, values[i]) + a * rests[i] + sumError(sum, a * values[i]);
    sum += a * values[i];
  }
  return sum + lost;
}
