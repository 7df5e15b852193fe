import { type Matrix, transpose, type Vector } from "@vecgrade/linalg";
import { addOnesColumn, type Model } from "../matrix-form.ts";
import { largest, unitScale } from "../scaling.ts";
import { productError, solveUpper, solveUpperTransposed, sumError } from "./arithmetic.ts";
import { applyQ, applyQTransposed, DependentColumnsError, factor, type Qr } from "./householder.ts";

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

/** Min ‖y − Ax‖, where column j of A is `columns[j]` times `scales[j]`. */
type ScaledProblem = { columns: Float64Array[]; scales: number[]; y: Float64Array };

/** Each round gains about three digits or more on any matrix that passes as independent. */
const MOST_ROUNDS = 12;

/**
 * Solves r + Ax = y and Aᵀr = 0 together, then solves again for what the answer misses (Björck's refinement).
 * Correcting the residual r along with x is what keeps every digit when the fit is poor.
 */
function solveRefined(problem: ScaledProblem, { R, reflectors }: Qr): Float64Array {
  const d = R.length;
  const x = new Float64Array(d);
  const r = new Float64Array(problem.y.length);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const [f, g] = round === 0 ? [problem.y.slice(), new Float64Array(d)] : misses(problem, x, r);
    const h = solveUpperTransposed(R, g);
    applyQTransposed(reflectors, f);
    const inSpan = h.map((value, j) => f[j] - value);
    const dx = solveUpper(R, inSpan);
    for (let j = 0; j < d; j++) x[j] += dx[j];
    if (round > 0 && largest(dx) <= Number.EPSILON * largest(x)) break;
    f.set(h);
    applyQ(reflectors, f);
    for (let i = 0; i < r.length; i++) r[i] += f[i];
  }
  return x;
}

/** f = y − r − Ax and g = −Aᵀr, worked out in twice the precision of a float64, since nearly everything cancels. */
function misses({ columns, scales, y }: ScaledProblem, x: Float64Array, r: Float64Array): [Float64Array, Float64Array] {
  const f = y.map((target, i) => target - r[i]);
  const lost = y.map((target, i) => sumError(target, -r[i]));
  for (const [j, column] of columns.entries()) addMultiple(f, lost, column, scales[j], -x[j]);
  for (let i = 0; i < f.length; i++) f[i] += lost[i];
  return [f, x.map((_, j) => -preciseDot(columns[j], scales[j], r))];
}

function addMultiple(sums: Float64Array, lost: Float64Array, column: Float64Array, scale: number, by: number): void {
  for (let i = 0; i < column.length; i++) {
    const a = column[i] * scale;
    lost[i] += productError(a, by) + sumError(sums[i], a * by);
    sums[i] += a * by;
  }
}

function preciseDot(column: Float64Array, scale: number, r: Float64Array): number {
  let sum = 0;
  let lost = 0;
  for (let i = 0; i < column.length; i++) {
    const a = column[i] * scale;
    lost += productError(a, r[i]) + sumError(sum, a * r[i]);
    sum += a * r[i];
  }
  return sum + lost;
}
