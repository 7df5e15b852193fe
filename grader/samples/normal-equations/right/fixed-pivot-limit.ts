// Gauss-Jordan elimination by hand, which takes any pivot below a fixed 1e-12 for 0.
export function solveNormal(X: number[][], y: number[]): number[] {
  const rows = X.map((row, i) => [1, ...row, y[i]]);
  const m = X[0].length + 1;
  const M = Array.from({ length: m }, (_, i) => rows[0].map((_, j) => rows.reduce((sum, r) => sum + r[i] * r[j], 0)));
  for (let k = 0; k < m; k++) {
    let best = k;
    for (let i = k; i < m; i++) if (Math.abs(M[i][k]) > Math.abs(M[best][k])) best = i;
    [M[k], M[best]] = [M[best], M[k]];
    if (Math.abs(M[k][k]) < 1e-12) throw new Error("singular");
    for (let i = 0; i < m; i++) {
      const factor = M[i][k] / M[k][k];
      if (i !== k) M[i] = M[i].map((x, j) => x - factor * M[k][j]);
    }
  }
  return M.map((row, i) => row[m] / row[i]);
}
