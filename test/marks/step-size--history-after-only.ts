// 3-8: the history lacks its first loss, and pickStepSize is right.
// Records no loss before the first update.
function gradient(X: number[][], y: number[], w: number[], b: number): [number[], number] {
  const e = X.map((r, i) => y[i] - b - r.reduce((s, x, j) => s + x * w[j], 0));
  const k = -2 / X.length;
  return [w.map((_, j) => k * e.reduce((s, x, i) => s + x * X[i][j], 0)), k * e.reduce((s, x) => s + x, 0)];
}
const loss = (X: number[][], y: number[], w: number[], b: number) => X.reduce((s, r, i) => s + (y[i] - b - r.reduce((t, x, j) => t + x * w[j], 0)) ** 2, 0) / X.length;
export function lossHistory(X: number[][], y: number[], lr: number, steps: number) {
  let w = X[0].map(() => 0), b = 0;
  const out = [] as number[];
  for (let s = 0; s < steps; s++) {
    const [dw, db] = gradient(X, y, w, b);
    w = w.map((x, j) => x - lr * dw[j]);
    b -= lr * db;
    out.push(loss(X, y, w, b));
  }
  return out;
}
export function pickStepSize(X: number[][], y: number[], rates: number[], steps: number) {
  const ends = rates.map((lr) => lossHistory(X, y, lr, steps).at(-1)!);
  return rates[ends.indexOf(Math.min(...ends.filter(Number.isFinite)))];
}
