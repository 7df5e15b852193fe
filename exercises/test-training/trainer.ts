// The code under test. Read it, but leave it as it is: grading uses its own copy.

/** Batch gradient descent on the mean squared error. README.md says what it promises. */
export function trainAll(X: number[][], y: number[], lr = 0.1, steps = 100, tolerance = 0): [number[], number] {
  if (y.length !== X.length) throw new Error(`X has ${X.length} rows, but y has ${y.length} targets`);
  const d = X[0].length;
  // The weights, and last the bias.
  const model = new Float64Array(d + 1);
  for (let step = 0; step < steps; step++) {
    const slopes = new Float64Array(d + 1);
    for (let i = 0; i < X.length; i++) {
      let error = y[i] - model[d];
      for (let j = 0; j < d; j++) error -= model[j] * X[i][j];
      for (let j = 0; j <= d; j++) slopes[j] -= (2 / X.length) * error * (j < d ? X[i][j] : 1);
    }
    if (slopes.every((slope) => Math.abs(slope) < tolerance)) break;
    for (let j = 0; j <= d; j++) model[j] -= lr * slopes[j];
  }
  return [[...model.subarray(0, d)], model[d]];
}
