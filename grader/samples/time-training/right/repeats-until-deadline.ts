// Repeats each run until a second has passed, and reports the mean.
function run(f, X, y, steps) {
  const t0 = performance.now();
  let m,
    k = 0;
  do {
    m = f(X, y, 0.1, steps);
    k++;
  } while (performance.now() - t0 < 1000);
  return [(performance.now() - t0) / k, m];
}
const close = (a, b) => Math.abs(a - b) <= 1e-6;
export function timeTraining(L, M, X, y, steps = 20000) {
  const [loopMs, a] = run(L, X, y, steps);
  const [matrixMs, c] = run(M, X, y, steps);
  const u = a.flat(),
    v = c.flat();
  return { loopMs, matrixMs, faster: loopMs < matrixMs ? "loop" : "matrix", agree: u.every((x, j) => close(x, v[j])) };
}
