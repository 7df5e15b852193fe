// A table of runs against an oracle, with frozen inputs and assert.
import { assert, describe, test } from "vitest";
import { trainAll } from "./trainer.ts";

const X = [[1, 2], [3, -1], [-2, 4]];
function oracle(y: number[], lr = 0.1, steps = 100, tolerance = 0) {
  let theta = [0, 0, 0];
  for (; steps > 0; steps--) {
    const e = X.map(([u, v], i) => y[i] - u * theta[0] - v * theta[1] - theta[2]);
    const g = theta.map((_, j) => (2 / 3) * e.reduce((s, x, i) => s + x * (X[i][j] ?? 1), 0));
    if (Math.max(...g.map(Math.abs)) < tolerance) break;
    theta = theta.map((t, j) => t + lr * g[j]);
  }
  return theta;
}
const runs: [number[], number?, number?, number?][] = [
  [[7, 5, -3], 0.03, 0], [[7, 5, -3], 0.03, 1], [[7, 5, -3], 0.03, 3], [[7, 5, -3], undefined, 2], [[7, 5, -3], 1e-4],
  [[7e-20, 5e-20, -3e-20], 0.03, 2],
  ...[0.5, 2, 5, 7, 10, 20].flatMap((t) => [[7, 5, -3], [-7, -5, 3], [-17, 11, 9], [-11, 7, 6], [3, -5, -6]].map((y) => [y, 0.03, 30, t + 0.01] as [number[], number, number, number])),
];
describe.each(runs.map((run) => ({ run })))("run %#", ({ run: [y, ...rest] }) => {
  test("matches the oracle", () => {
    const [X2, y2] = structuredClone([X, y] as const);
    const got = trainAll(X2, y2, ...rest).flat();
    assert.lengthOf(got, 3);
    oracle(y, ...rest).forEach((want, j) => assert.closeTo(got[j], want, Math.abs(want) * 1e-6));
    assert.deepEqual([X2, y2], [X, y]);
  });
});
test.each([2, 4])("refuses %i targets", (n) => assert.throws(() => trainAll(X, Array(n).fill(1))));
test("a slope equal to the tolerance is not smaller", () => assert.closeTo(trainAll([[1]], [1], 0.25, 1, 2)[1], 0.5, 1e-7));
test("the bias's slope counts", () => assert.closeTo(trainAll([[0]], [1], 0.25, 1, 1)[1], 0.5, 1e-7));
