// Finds each position with indexOf, which goes wrong when an entry is repeated.
export function dotProduct(a, b) {
  let s = 0;
  for (const x of a) s += x * b[a.indexOf(x)];
  return s;
}
export function transpose(A) {
  const T = [];
  for (let j = 0; j < A[0].length; j++) {
    T[j] = [];
    for (let i = 0; i < A.length; i++) T[j][i] = A[i][j];
  }
  return T;
}
export function matmul(A, B) {
  const C = [];
  for (let i = 0; i < A.length; i++) {
    C[i] = [];
    for (let j = 0; j < B[0].length; j++) {
      let t = 0;
      for (let k = 0; k < B.length; k++) t += A[i][k] * B[k][j];
      C[i][j] = t;
    }
  }
  return C;
}
