// Measures the slopes of the loss on one input, with no loop gradient at all.
const loss = (X, y, t) =>
  X.reduce((s, r, i) => s + (y[i] - r.reduce((p, x, j) => p + x * t[j + 1], t[0])) ** 2, 0) / y.length;
export const isCorrectGradient = (f) => {
  const X = [
      [1, 2, 0.5],
      [3, -1, 2],
      [0, 4, 1],
      [2, 2, -3],
    ],
    y = [1, 5, 2, 7],
    t = [0.3, 1, -2, 0.7];
  const [dw, db] = f(X, y, t.slice(1), t[0]);
  const g = [db, ...dw];
  return (
    g.length == 4 &&
    t.every((v, j) => Math.abs(g[j] - (loss(X, y, t.with(j, v + 1)) - loss(X, y, t.with(j, v - 1))) / 2) < 1e-6)
  );
};
