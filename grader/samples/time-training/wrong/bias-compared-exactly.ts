// Allows the weights a tolerance, but compares the biases with ===.
export function timeTraining(l, m, X, y, steps = 20000) {
  const [a, c] = [l, m].map((f) => {
    const s = Date.now(),
      r = f(X, y, 0.1, steps);
    return { r, t: Date.now() - s };
  });
  return {
    loopMs: a.t,
    matrixMs: c.t,
    faster: a.t < c.t ? "loop" : "matrix",
    agree: a.r[0].every((v, i) => Math.abs(v - c.r[0][i]) <= 1e-6) && a.r[1] === c.r[1],
  };
}
