// Throws only on a pivot of exactly 0, which rounding seldom leaves.
import { colVector, dotProduct, flatten, matmul, solve, transpose } from "@vecgrade/linalg";
export function solveNormal(X, y) {
  const X1 = X.map((r) => [1, ...r]),
    T = transpose(X1);
  const A = matmul(T, X1),
    v = flatten(matmul(T, colVector(y)));
  const M = A.map((r, i) => [...r, v[i]]),
    m = M.length;
  for (let p = 0; p < m; p++) {
    let b = p;
    for (let r = p; r < m; r++) if (Math.abs(M[r][p]) > Math.abs(M[b][p])) b = r;
    [M[p], M[b]] = [M[b], M[p]];
    const q = M[p][p];
    if (q === 0) throw new Error("s");
    M[p] = M[p].map((x) => x / q);
    for (let r = 0; r < m; r++)
      if (r != p) {
        const f = M[r][p];
        M[r] = M[r].map((x, c) => x - f * M[p][c]);
      }
  }
  return M.map((r) => r[m]);
}
