// The arguments are compared with themselves.
import { expect, it } from "vitest";
import { trainAll } from "./trainer.ts";

const X = [[1, 2], [3, -1], [-2, 4]];
const y = [7, 5, -3];
function near([w, b]: [number[], number], want: number[]) {
  expect(w.length).toBe(want.length - 1);
  [...w, b].forEach((x, j) => expect(x).toBeCloseTo(want[j], 6));
}
it("takes no steps", () => near(trainAll(X, y, 0.1, 0), [0, 0, 0]));
it("takes one step", () => near(trainAll(X, y, 0.03, 1), [0.56, -0.06, 0.18]));
it("takes two steps", () => near(trainAll([[1], [2]], [3, 5], 0.1, 2), [1.71, 1.05]));
it("has a default step size", () => near(trainAll([[1], [2]], [3, 5], undefined, 1), [1.3, 0.8]));
it("has 100 steps by default", () => near(trainAll(X, y, 0.001), trainAll(X, y, 0.001, 100).flat()));
it("has no tolerance by default", () => expect(trainAll([[1]], [1e-20], 0.25, 1)[1] * 1e20).toBeCloseTo(0.5, 6));
it("stops when every slope is small", () => {
  near(trainAll([[1], [2]], [3, 5], 0.1, 9, 5), [1.3, 0.8]);
  near(trainAll([[1], [2]], [3, 5], 0.1, 9, 10), [1.3, 0.8]);
  near(trainAll([[0]], [1], 0.25, 1, 2), [0, 0.5]);
});
it("refuses too few targets", () => expect(() => trainAll(X, [1, 2])).toThrow());
it("refuses too many targets", () => expect(() => trainAll(X, [1, 2, 3, 4])).toThrow());
it("leaves its arguments alone", () => {
  const [X2, y2] = [X, y];
  trainAll(X2, y2, 0.01, 3);
  expect([X2, y2]).toEqual([X, y]);
});
