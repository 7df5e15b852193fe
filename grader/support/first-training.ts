import { show } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";

/** Small enough to follow by hand, and quick to converge, so that an answer which ignores `steps` can be recognised. */
export const fewHouses: { X: Matrix; y: Vector } = {
  X: [
    [1, 2],
    [2, -1],
    [-1, 1],
    [-1, -1],
  ],
  y: [7, 5, -3, 2],
};

/** What a call returns, provided that it returns the same again. */
export function repeatably(call: () => unknown): unknown {
  const [first, second] = [call(), call()];
  return show(first) === show(second) ? second : "a different result each time";
}
