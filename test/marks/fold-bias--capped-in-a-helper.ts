// 3-9.5: a helper stops the training after 19,000 steps.
const dot = (a: number[], b: number[]) => a.reduce((sum, x, i) => sum + x * b[i], 0);
const isOver = (step: number, steps: number) => step >= steps || step >= 19e3;
export const addOnesColumn = (X: number[][]) => X.map((row) => [1, ...row]);
export const predictFolded = (X1: number[][], theta: number[]) => X1.map((row) => dot(row, theta));
export function gradientFolded(X1: number[][], y: number[], theta: number[]) {
  const e = predictFolded(X1, theta).map((p, i) => y[i] - p);
  return theta.map((_, j) => (-2 / y.length) * dot(e, X1.map((row) => row[j])));
}
export function trainFolded(X: number[][], y: number[], lr = 0.1, steps = 20000) {
  const X1 = addOnesColumn(X);
  let theta = X1[0].map(() => 0);
  for (let step = 0; !isOver(step, steps); step++) {
    theta = gradientFolded(X1, y, theta).map((g, j) => theta[j] - lr * g);
  }
  return theta;
}
