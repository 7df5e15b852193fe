// Compares with a second trainer, written from the formula.
import { describe, expect, it, test } from "vitest";
import { trainAll } from "./trainer.ts";

function byFormula(X, y, lr, steps, tolerance = 0) {
  let theta = [...X[0].map(() => 0), 0];
  const rows = X.map((row) => [...row, 1]);
  for (let k = 0; k < steps; k++) {
    const e = rows.map((row, i) => y[i] - row.reduce((p, x, j) => p + x * theta[j], 0));
    const g = theta.map((_, j) => (-2 / y.length) * e.reduce((sum, error, i) => sum + error * rows[i][j], 0));
    if (Math.max(...g.map(Math.abs)) < tolerance) break;
    theta = theta.map((t, j) => t - lr * g[j]);
  }
  return theta;
}
const data = () => [[[0.2, 0.1], [0.5, -0.3], [-0.1, 0.4], [0.3, 0.3]], [3, 5, -2, 4]];
const close = (actual, expected) => expected.forEach((x, j) => expect(actual.flat()[j]).toBeCloseTo(x, 7));

describe("trainAll", () => {
  test.each([0, 1, 2, 9])("%i steps", (steps) => close(trainAll(...data(), 0.05, steps), byFormula(...data(), 0.05, steps)));
  it("defaults", () => close(trainAll(...data()), byFormula(...data(), 0.1, 100)));
  it("no tolerance by default", () => expect(trainAll([[0]], [1e-9], 0.25, 1)[1] * 1e9).toBeCloseTo(0.5, 7));
  it("tolerance", () => close(trainAll(...data(), 0.1, 50, 2), byFormula(...data(), 0.1, 50, 2)));
  it.each([[[1]], [[1, 2, 3, 4, 5]]])("refuses %j", (y) => expect(() => trainAll(data()[0], y)).toThrow());
  it("is pure", () => {
    const [X, y] = data();
    trainAll(X, y);
    expect([X, y]).toEqual(data());
  });
});
