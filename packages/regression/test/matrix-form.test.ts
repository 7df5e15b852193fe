import fc from "fast-check";
import { expect, test } from "vitest";
import * as R from "../src/index.ts";
import { distance, problems, size } from "./problems.ts";

const X = [
  [1, 2],
  [3, -1],
  [2, 5],
];
const y = [4, 1, 7];

test("a small case worked out by hand", () => {
  expect(R.predictAll(X, [2, 1], 1)).toEqual([5, 6, 10]);
  expect(R.lossAll(X, y, [2, 1], 1)).toBeCloseTo(35 / 3, 12);
  expect(distance(R.gradientAll(X, y, [2, 1], 1), [[44 / 3, 8], 6])).toBeLessThan(1e-13);
  expect(distance(R.trainAll(X, y, 0.03, 1), [[0.42, 0.84], 0.24])).toBeLessThan(1e-13);
  expect(R.trainAll(X, y, 0.1, 0)).toEqual([[0, 0], 0]);
  expect(() => R.lossAll(X, [1], [2, 1], 1)).toThrow("3 rows, but y has 1");
});

test("the gradient matches a plain loop and finite differences", () => {
  fc.assert(
    fc.property(problems, ({ X, y, w, b }) => {
      const dw = w.map(() => 0);
      let db = 0;
      for (const [i, row] of X.entries()) {
        let error = y[i] - b;
        for (const [j, x] of row.entries()) error -= x * w[j];
        for (const [j, x] of row.entries()) dw[j] -= (2 * error * x) / X.length;
        db -= (2 * error) / X.length;
      }
      const slope = (loss) => (loss(1e-4) - loss(-1e-4)) / 2e-4;
      const slopes = w.map((_, j) => slope((h) => R.lossAll(X, y, w.with(j, w[j] + h), b)));
      const gradient = R.gradientAll(X, y, w, b);
      expect(distance(gradient, [dw, db])).toBeLessThan(1e-13);
      expect(distance(gradient, [slopes, slope((h) => R.lossAll(X, y, w, b + h))])).toBeLessThan(1e-9);
    }),
  );
});

test("folding in the bias changes nothing", () => {
  fc.assert(
    fc.property(problems, size(10, 0), ({ X, y, w, b }, steps) => {
      const X1 = R.addOnesColumn(X);
      expect(distance(R.predictFolded(X1, [b, ...w]), R.predictAll(X, w, b))).toBeLessThan(1e-13);
      let theta = X1[0].map(() => 0);
      for (let t = 0; t < steps; t++) theta = R.gradientFolded(X1, y, theta).map((g, j) => theta[j] - 0.1 * g);
      expect(distance(R.trainFolded(X, y, 0.1, steps), theta)).toBeLessThan(1e-13);
    }),
  );
});

test("the loss history starts before any update and ends at the trained model", () => {
  fc.assert(
    fc.property(problems, size(10, 0), ({ X, y }, steps) => {
      const expected = Array.from({ length: steps + 1 }, (_, t) => R.lossAll(X, y, ...R.trainAll(X, y, 0.1, t)));
      expect(R.lossHistory(X, y, 0.1, steps)).toEqual(expected);
    }),
  );
});

test("a diverging step size shows in the history, and is never picked", () => {
  expect(Number.isFinite(R.lossHistory(X, y, 5, 400).at(-1))).toBe(false);
  expect(R.pickStepSize(X, y, [5, 0.001, 0.02, 0.2], 400)).toBe(0.02);
  expect(() => R.pickStepSize(X, y, [5], 400)).toThrow("finite loss");
});

test("the error measures", () => {
  expect([R.mse([1, 5], [2, 2]), R.rmse([1, 5], [3, 3]), R.rSquared([1, 5], [2, 4])]).toEqual([5, 2, 0.75]);
  expect(R.rSquared([0.1, 0.1, 0.1], [0, 0, 0])).toBeNaN();
  expect(() => R.mse([1], [1, 2])).toThrow("1 targets with 2");
});

test("scaled columns have mean 0 and deviation 1, and the unscaled model predicts the same", () => {
  fc.assert(
    fc.property(problems, ({ X: small, w, b }) => {
      const X = small.map((row) => row.map((x, j) => (x + 3) * 100 ** j));
      const scaler = R.fitScaler(X);
      const scaled = R.applyScaler(X, scaler);
      const { mean, std } = R.fitScaler(scaled);
      expect(distance([mean, std], [w.map(() => 0), w.map(() => 1)])).toBeLessThan(1e-10);
      expect(distance(R.predictAll(X, ...R.unscaleModel(w, b, scaler)), R.predictAll(scaled, w, b))).toBeLessThan(1e-6);
    }),
  );
});

test("the deviation is the population's, and 1 for equal entries whose sum is rounded", () => {
  expect(R.fitScaler([[1], [5]])).toEqual({ mean: [3], std: [2] });
  expect(R.fitScaler([[0.1], [0.1], [0.1]])).toEqual({ mean: [0.1], std: [1] });
  expect(R.fitScaler([[-1e200], [1e200]]).std).toEqual([1e200]);
});
