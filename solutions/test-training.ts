import { expect, it } from "vitest";
import { trainAll } from "../exercises/test-training/trainer.ts";

const near = (values: number[]): unknown[] => values.map((value) => expect.closeTo(value, 8));

/** Three rows and two features, on which nothing cancels. Each call makes new lists. */
const houses = (): [number[][], number[]] => [
  [
    [1, 2],
    [3, -1],
    [-2, 4],
  ],
  [7, 5, -3],
];

it("takes the steps that were worked out by hand", () => {
  expect(trainAll(...houses(), 0.03, 1).flat()).toEqual(near([0.56, -0.06, 0.18]));
  expect(trainAll(...houses(), 0.03, 2).flat()).toEqual(near([0.9452, -0.012, 0.3328]));
});

it("makes no update in no steps", () => {
  expect(trainAll(...houses(), 0.03, 0).flat()).toEqual(near([0, 0, 0]));
});

// With a feature of 0, each update leaves 1 − 2·lr of the bias's error.
it("has a step size of 0.1, 100 steps and no tolerance by default", () => {
  expect(trainAll([[0]], [1], undefined, 1)[1]).toBeCloseTo(0.2, 8);
  expect(trainAll([[0]], [1], 0.001)[1]).toBeCloseTo(1 - 0.998 ** 100, 8);
  // The slope is only −2e-6, and the update is still made.
  expect(trainAll([[0]], [1e-6], 0.25, 1)[1] * 1e6).toBeCloseTo(0.5, 8);
});

it("stops once every slope is within the tolerance", () => {
  // The bias's slope is −16, −8, −4, −2 and so on, and the weight's is always 0.
  expect(trainAll([[0]], [8], 0.25, 10, 3).flat()).toEqual(near([0, 7]));
});

it("refuses too few targets, and too many", () => {
  expect(() => trainAll([[1], [2]], [1])).toThrow();
  expect(() => trainAll([[1], [2]], [1, 2, 3])).toThrow();
});

it("leaves its arguments alone", () => {
  const data = houses();
  trainAll(...data, 0.03, 2);
  expect(data).toEqual(houses());
});
