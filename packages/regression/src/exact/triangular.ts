/** The x with Rx = v, where `R[k]` is column k of an upper triangle, down to the diagonal. */
export function solveUpper(R: Float64Array[], v: Float64Array): Float64Array {
  const x = v.slice();
  for (let k = R.length - 1; k >= 0; k--) {
    x[k] /= R[k][k];
    for (let i = 0; i < k; i++) x[i] -= x[k] * R[k][i];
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
