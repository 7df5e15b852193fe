import { dot, solveUpper } from "./arithmetic.ts";

/** A = QR. Q is the product of the reflections I − vvᵀ. */
export type Qr = {
  /** `R[k]` is column k of R down to the diagonal, and `lengths[k]` is its length. */
  R: Float64Array[];
  lengths: number[];
  reflectors: Float64Array[];
  /** At least the condition number of A, were each of its columns of length 1. */
  condition: number;
};

/** A column that is a linear combination of the earlier columns `on`. A column of zeros depends on none. */
type Dependence = { column: number; on: number[] };

/** What is left of a column is rounding error when it is this small beside the terms that cancelled to leave it. */
const ROUNDING = 1e-13;

/** Factors the columns, overwriting them. Those that depend on earlier ones are left out of R, and listed. */
export function factor(columns: Float64Array[]): Qr & { dependent: Dependence[] } {
  const R: Float64Array[] = [];
  const lengths: number[] = [];
  const reflectors: Float64Array[] = [];
  const kept: number[] = [];
  const dependent: Dependence[] = [];
  let inverseSquares = 0;
  for (const [column, values] of columns.entries()) {
    applyQTransposed(reflectors, values);
    const k = R.length;
    // Leaving out the zeros at the end makes short work of columns that are already a triangle.
    const v = values.subarray(k, values.findLastIndex((value) => value !== 0) + 1);
    const norm = Math.sqrt(dot(v, v));
    // The column is these multiples of the earlier ones, and a rest of length `norm`.
    const terms = solveUpper(R, values.subarray(0, k)).map((amount, j) => Math.abs(amount) * lengths[j]);
    const total = terms.reduce((sum, term) => sum + term, 0);
    if (!(norm > ROUNDING * total)) {
      dependent.push({ column, on: kept.filter((_, j) => terms[j] > 1e3 * ROUNDING * total) });
      continue;
    }
    // The sign opposite to v[0] makes the subtraction below an addition, which loses no digits.
    const diagonal = v[0] > 0 ? -norm : norm;
    R.push(Float64Array.of(...values.subarray(0, k), diagonal));
    lengths.push(Math.sqrt(dot(R[k], R[k])));
    inverseSquares += ((total + lengths[k]) / norm) ** 2;
    v[0] -= diagonal;
    const scale = 1 / Math.sqrt(norm * Math.abs(v[0]));
    for (let i = 0; i < v.length; i++) v[i] *= scale;
    reflectors.push(v);
    kept.push(column);
  }
  return { R, lengths, reflectors, condition: Math.sqrt(R.length * inverseSquares), dependent };
}

/** x ← Qᵀx. */
export function applyQTransposed(reflectors: Float64Array[], x: Float64Array): void {
  for (let k = 0; k < reflectors.length; k++) reflect(reflectors[k], x.subarray(k));
}

function reflect(v: Float64Array, x: Float64Array): void {
  const along = dot(v, x);
  // Four entries a turn, because V8 checks both arrays again on each.
  let i = 0;
  for (; i + 3 < v.length; i += 4) {
    x[i] -= along * v[i];
    x[i + 1] -= along * v[i + 1];
    x[i + 2] -= along * v[i + 2];
    x[i + 3] -= along * v[i + 3];
  }
  for (; i < v.length; i++) x[i] -= along * v[i];
}

/** No single best fit exists, because some columns repeat what others hold. */
export class DependentColumnsError extends RangeError {
  override name = "DependentColumnsError";
  /** The names of columns whose removal leaves a sound problem. */
  readonly columns: string[];

  constructor(dependent: Dependence[], names: string[]) {
    const reasons = dependent.map(({ column, on }) => `${names[column]} ${reason(on.map((j) => names[j]))}`);
    super(`The columns are linearly dependent, so there is no single best fit: ${reasons.join("; ")}`);
    this.columns = dependent.map(({ column }) => names[column]);
  }
}

function reason(others: string[]): string {
  if (others.length === 0) return "is all zeros";
  if (others.length === 1) return `is a multiple of ${others[0]}`;
  return `is a combination of ${others.slice(0, -1).join(", ")} and ${others.at(-1)}`;
}
