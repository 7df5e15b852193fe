import type { Vector } from "@vecgrade/linalg";
import { rawHouses } from "../demo-support/made-up.ts";
import { fixed, upTo } from "../demo-support/numbers.ts";
import type { Point, Stage } from "../demo-support/stage.ts";
import { predictPrices } from "./house-prices.ts";

const meanOf = (values: Vector): number => values.reduce((sum, x) => sum + x, 0) / values.length;
const rmse = (predicted: Vector, y: Vector): number =>
  Math.sqrt(meanOf(y.map((price, i) => (price - predicted[i]) ** 2)));

export default function demo({ say, table, plot, confirm }: Stage): void {
  const [known, unseen] = [rawHouses(200, 1), rawHouses(200, 2)];
  const predicted = predictPrices(known.X, known.y, unseen.X);
  plot({
    title: "Your prices for houses that the model has never seen",
    x: { label: "true price, in thousands of dollars" },
    y: { label: "your price" },
    series: [
      {
        label: "a perfect prediction",
        mark: "·",
        points: [
          [120, 120],
          [380, 380],
        ],
        joined: true,
        faint: true,
      },
      { label: "a house", mark: "*", points: upTo(80).map((i): Point => [unseen.y[i] / 1000, predicted[i] / 1000]) },
    ],
  });
  const [yours, guessed] = [
    rmse(predicted, unseen.y),
    rmse(
      unseen.y.map(() => meanOf(known.y)),
      unseen.y,
    ),
  ];
  const claim = `Your RMSE of ${fixed(yours, 0)} dollars is under half of the ${fixed(guessed, 0)} that guessing the mean price gives.`;
  if (!confirm(claim, yours < guessed / 2)) return;

  const rows = [8, 20, 200].map((n) => {
    const [X, y] = [known.X.slice(0, n), known.y.slice(0, n)];
    const prices = predictPrices(X, y, [...X, ...unseen.X]);
    return [n, fixed(rmse(prices, y), 0), fixed(rmse(prices.slice(n), unseen.y), 0)];
  });
  table([["houses learned from", "RMSE on those", "RMSE on unseen ones"], ...rows]);
  say(
    "These prices hold about 20,000 dollars of chance, which no model can predict. A training error below that means that the model has fitted the chance, and unseen houses show the cost.",
  );
}
