import type { Vector } from "@vecgrade/linalg";
import { scaledData } from "../demo-support/made-up.ts";
import { fixed, upTo } from "../demo-support/numbers.ts";
import type { Point, Stage } from "../demo-support/stage.ts";
import { leaveOneOutError, predictNearest } from "./nearest.ts";

const meanSquaredError = (predicted: Vector, y: Vector): number =>
  y.reduce((sum, target, i) => sum + (target - predicted[i]) ** 2, 0) / y.length;

export default function demo({ say, table, plot, confirm }: Stage): void {
  const { X, y } = scaledData(1500, [30], 300, 10);
  const grid = upTo(120).map((i) => [i / 30 - 2]);
  const steps = predictNearest(X.slice(0, 12), y.slice(0, 12), grid);
  plot({
    title: "Your predictions from twelve houses",
    x: { label: "living area, scaled" },
    y: { label: "price" },
    series: [
      { label: "your prediction", mark: "·", points: grid.map(([x], i): Point => [x, steps[i]]) },
      { label: "a house", mark: "*", points: upTo(12).map((i): Point => [X[i][0], y[i]]) },
    ],
  });

  const errors = [12, 100, 500].map((n) => {
    const [rows, targets] = [X.slice(0, n), y.slice(0, n)];
    const training = meanSquaredError(predictNearest(rows, targets, rows), targets);
    const test = meanSquaredError(predictNearest(rows, targets, X.slice(500)), y.slice(500));
    return { n, training, leftOut: leaveOneOutError(rows, targets), test };
  });
  table([
    ["houses", "training error", "leave-one-out error", "error on 1,000 unseen houses"],
    ...errors.map(({ n, training, leftOut, test }) => [
      n,
      ...[training, leftOut, test].map((error) => fixed(error, 0)),
    ]),
  ]);
  confirm(
    "The training error is always 0.",
    errors.every(({ training }) => training === 0),
  );
  const { leftOut, test } = errors[2];
  confirm("With 500 houses, leave-one-out comes within a fifth of the test error.", Math.abs(leftOut / test - 1) < 0.2);
  say(
    "These prices follow a straight line, give or take 10, so the best possible error is 100. A linear model gets near that. The nearest neighbour stays near 200, since it copies another house's chance.",
  );
}
