// Caps the number of updates at 1,000, whatever `steps` is.
function ref(X, y, w, b) {
  const d = w.map(() => 0);
  let c = 0;
  for (let i = 0; i < y.length; i++) {
    let e = y[i] - b;
    for (let j = 0; j < w.length; j++) e -= X[i][j] * w[j];
    e *= -2 / y.length;
    c += e;
    for (let j = 0; j < w.length; j++) d[j] += e * X[i][j];
  }
  return [d, c];
}
export function trainAll(X, y, lr = 0.1, steps = 2e4) {
  let w = X[0].map(() => 0),
    b = 0;
  for (let s = 0; s < Math.min(steps, 1000); s++) {
    const [d, c] = ref(X, y, w, b);
    w = d.map((g, j) => w[j] - lr * g);
    b -= lr * c;
  }
  return [w, b];
}
