import type { Vector } from "@vecgrade/linalg";
import { gradientAll, predictAll } from "@vecgrade/regression";
import type { Gradient } from "../support/candidates.ts";
import { houses } from "../support/houses.ts";
import type { Problem } from "../support/problem.ts";

export type Close = (actual: number, expected: number) => boolean;

/** The parts of a test of a gradient, so that each mistake can get one of them wrong. */
export interface Parts {
  inputs: Problem[];
  oracle: Gradient;
  sameLength(actual: number, expected: number): boolean;
  weights(actual: Vector, expected: Vector): boolean;
  bias: Close;
}

export const within =
  (limit: number): Close =>
  (a, b) =>
    Math.abs(a - b) <= limit;
export const near = within(1e-6);
export const every =
  (close: Close): Parts["weights"] =>
  (actual, expected) =>
    expected.every((g, j) => close(actual[j], g));

/** One house for each error, with four features and targets that leave just these errors. */
export function withErrors(errors: Vector): Problem {
  const X = houses.X.slice(0, errors.length);
  const w = [2, -3, 1, 4];
  return { X, y: predictAll(X, w, 6).map((p, i) => p + errors[i]), w, b: 6 };
}

const RIGHT: Parts = {
  inputs: [withErrors([1, -2, 5])],
  oracle: gradientAll,
  sameLength: (actual, expected) => actual === expected,
  weights: every(near),
  bias: near,
};

export function testWith(change: Partial<Parts>): { isCorrectGradient(candidate: Gradient): boolean } {
  const { inputs, oracle, sameLength, weights, bias } = { ...RIGHT, ...change };
  return {
    isCorrectGradient: (candidate) =>
      inputs.every(({ X, y, w, b }) => {
        const [actual, expected] = [candidate(X, y, w, b), oracle(X, y, w, b)];
        return (
          sameLength(actual[0].length, expected[0].length) &&
          weights(actual[0], expected[0]) &&
          bias(actual[1], expected[1])
        );
      }),
  };
}

/** One faulty comparison, used for dw and db, for dw alone, and for db alone. */
export const comparingBy = (close: Close): ReturnType<typeof testWith>[] =>
  [{ weights: every(close), bias: close }, { weights: every(close) }, { bias: close }].map(testWith);
