import { type Dependence, dependenceOf } from "./dependence.ts";
import { dot } from "./sums.ts";

/** A = QR. `R[k]` is column k of R down to the diagonal. Q is the product of the reflections I − vvᵀ. */
export type Qr = { R: Float64Array[]; reflectors: Float64Array[] };

/**
 * Factors the columns, overwriting them. Those that depend on earlier ones are left out of R, and listed.
 * `coordinates` gives every column, dependent or not, as amounts of the first columns of Q.
 */
export function factor(columns: Float64Array[]): Qr & { dependent: Dependence[]; coordinates: Float64Array[] } {
  const coordinates: Float64Array[] = [];
  const R: Float64Array[] = [];
  const reflectors: Float64Array[] = [];
  const kept: number[] = [];
  const dependent: Dependence[] = [];
  for (const [column, values] of columns.entries()) {
    applyQTransposed(reflectors, values);
    const k = R.length;
    const v = values.subarray(k);
    const norm = Math.sqrt(dot(v, v));
    const on = dependenceOf(R, values.subarray(0, k), norm);
    if (on) {
      dependent.push({ column, on: on.map((j) => kept[j]) });
      coordinates.push(values.subarray(0, k));
      continue;
    }
    // The sign opposite to v[0] makes the subtraction below an addition, which loses no digits.
    const diagonal = v[0] > 0 ? -norm : norm;
    R.push(Float64Array.of(...values.subarray(0, k), diagonal));
    coordinates.push(R[k]);
    v[0] -= diagonal;
    const scale = 1 / Math.sqrt(norm * Math.abs(v[0]));
    for (let i = 0; i < v.length; i++) v[i] *= scale;
    reflectors.push(v);
    kept.push(column);
  }
  return { R, reflectors, dependent, coordinates };
}

/** x ← Qᵀx. */
export function applyQTransposed(reflectors: Float64Array[], x: Float64Array): void {
  for (let k = 0; k < reflectors.length; k++) reflect(reflectors[k], x.subarray(k));
}

/** x ← Qx. */
export function applyQ(reflectors: Float64Array[], x: Float64Array): void {
  for (let k = reflectors.length - 1; k >= 0; k--) reflect(reflectors[k], x.subarray(k));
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
