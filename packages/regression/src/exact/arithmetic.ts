const BLOCK = 256;

/** 2²⁷ + 1, which cuts a float64 into two halves whose products are exact (Dekker). */
const SPLITTER = 134217729;

/** a·b, summed in blocks so that the rounding error does not grow with the length. */
export function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  let lost = 0;
  for (let start = 0; start < a.length; start += BLOCK) {
    const end = Math.min(start + BLOCK, a.length);
    let even = 0;
    let odd = 0;
    let i = start;
    for (; i + 3 < end; i += 4) {
      even += a[i] * b[i] + a[i + 2] * b[i + 2];
      odd += a[i + 1] * b[i + 1] + a[i + 3] * b[i + 3];
    }
    for (; i < end; i++) even += a[i] * b[i];
    const block = even + odd;
    lost += sumError(total, block);
    total += block;
  }
  return total + lost;
}

/** Exactly what rounding drops from a + b. */
export function sumError(a: number, b: number): number {
  const sum = a + b;
  const fromB = sum - a;
  return a - (sum - fromB) + (b - fromB);
}

/** Exactly what rounding drops from a × b. */
export function productError(a: number, b: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** The x with Rx = v, where `R[k]` is column k of an upper triangle, down to the diagonal. */
export function solveUpper(R: Float64Array[], v: Float64Array): Float64Array {
  const x = v.slice();
  for (let k = R.length - 1; k >= 0; k--) {
    const column = R[k];
    const amount = x[k] / column[k];
    x[k] = amount;
    for (let i = 0; i < k; i++) x[i] -= amount * column[i];
  }
  return x;
}

/** The x with Rᵀx = v. */
export function solveUpperTransposed(R: Float64Array[], v: Float64Array): Float64Array {
  const x = v.slice();
  for (let k = 0; k < R.length; k++) {
    for (let i = 0; i < k; i++) x[k] -= R[k][i] * x[i];
    x[k] /= R[k][k];
  }
  return x;
}
