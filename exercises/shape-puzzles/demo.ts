import { transpose } from "@vecgrade/linalg";
import { FEATURES, houses } from "../demo-support/houses.ts";
import { lossByLoop } from "../demo-support/loops.ts";
import { rawHouses } from "../demo-support/made-up.ts";
import { fixed, same, upTo } from "../demo-support/numbers.ts";
import type { Point, Stage } from "../demo-support/stage.ts";
import { centre, columnMeans, gram, meanSquaredError, squaredDistances } from "./shape-puzzles.ts";

export default function demo({ say, table, plot, confirm }: Stage): void {
  confirm(
    "After centring, every column of 200 raw houses has the mean 0.",
    same(columnMeans(centre(rawHouses(200, 1).X)), [0, 0, 0, 0]),
  );

  const { X, y } = houses;
  say("For scaled features, the Gram matrix of the columns, over n, says how closely each pair moves together.");
  table([
    ["", ...FEATURES],
    ...gram(transpose(X)).map((row, j) => [FEATURES[j], ...row.map((sum) => fixed(sum / X.length, 2))]),
  ]);

  const byLoops = X.flatMap((a) => X.map((b) => a.reduce((sum, x, j) => sum + (x - b[j]) ** 2, 0)));
  confirm(
    "Your 100 distances between the ten houses match those from three nested loops.",
    same(squaredDistances(X, X).flat(), byLoops),
  );

  const areas = { X: X.map(([area]) => [area]), y: y.map((price) => price - 306) };
  const stretched = (w: number): number =>
    areas.X.reduce((sum, row) => sum + lossByLoop({ X: y.map(() => row), y: areas.y }, [w], 0), 0) / y.length;
  const weights = upTo(15).map((i) => 10 * i - 30);
  const yours = weights.map((w) => meanSquaredError(areas.X, areas.y, [w]));
  plot({
    title: "The loss along the weight of the living area",
    x: { label: "weight" },
    y: { label: "loss" },
    series: [
      { label: "with the bug", mark: "·", points: weights.map((w): Point => [w, stretched(w)]), joined: true },
      { label: "yours", mark: "*", points: weights.map((w, i): Point => [w, yours[i]]), joined: true },
    ],
  });
  say(
    "Both are smooth bowls, and descent would go down either. The one with the bug is lowest at a weight of 0, where the model ignores the house.",
  );
  confirm(
    "Your loss is the true one.",
    same(
      yours,
      weights.map((w) => lossByLoop(areas, [w], 0)),
    ),
  );
}
