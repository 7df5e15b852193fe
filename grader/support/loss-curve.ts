import type { Curve } from "@vecgrade/harness";
import { dotProduct, type Matrix, type Vector } from "@vecgrade/linalg";
import { houses } from "./houses.ts";

/** The loss on the ten houses after more and more steps of a trainer that returns theta, bias first. */
export function lossCurve(train: (X: Matrix, y: Vector, lr: number, steps: number) => Vector): Curve {
  return [0, 1, 2, 4, 7, 12].map((steps) => {
    const theta = train(houses.X, houses.y, 0.1, steps);
    const e = houses.X.map((row, i) => houses.y[i] - dotProduct([1, ...row], theta));
    return [steps, dotProduct(e, e) / e.length];
  });
}
