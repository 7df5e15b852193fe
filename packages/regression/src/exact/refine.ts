import { largest } from "../unit-scale.ts";
import { applyQ, applyQTransposed, type Qr } from "./householder.ts";
import { productError, sumError } from "./sums.ts";
import { solveUpper, solveUpperTransposed } from "./triangular.ts";

/** Min ‖y − Ax‖, where column j of A is `columns[j]` times `scales[j]`. */
export type ScaledProblem = { columns: Float64Array[]; scales: number[]; y: Float64Array };

/** Each round gains about three digits or more on any matrix that passes as independent. */
const MOST_ROUNDS = 12;

/**
 * Solves r + Ax = y and Aᵀr = 0 together, then solves again for what the answer misses (Björck's refinement).
 * Correcting the residual r along with x is what keeps every digit when the fit is poor.
 */
export function solveRefined(problem: ScaledProblem, { R, reflectors }: Qr): Float64Array {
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
