import { houses } from "../demo-support/houses.ts";
import { lossByLoop } from "../demo-support/loops.ts";
import { same, sideBySide, upTo } from "../demo-support/numbers.ts";
import type { Point, Stage } from "../demo-support/stage.ts";
import { lossAll } from "./loss-dot-product.ts";

export default function demo({ say, table, plot, confirm }: Stage): void {
  const { X, y } = houses;
  const b = 306;
  const only = (weight: number): number[] => [weight, 0, 0, 0];
  const weights = [0, 40, 80, 120];
  const yours = weights.map((weight) => lossAll(X, y, only(weight), b));
  const loop = weights.map((weight) => lossByLoop(houses, only(weight), b));
  say(`Price the ten houses by living area alone, with a bias of ${b}. Each weight has its loss:`);
  table(
    sideBySide(
      weights.map((weight) => `weight ${weight}`),
      { loop, "your lossAll": yours },
    ),
  );
  if (!confirm("Your loss equals the loop's, to six decimals.", same(yours, loop))) return;

  const points = upTo(161).map((weight): Point => [weight, lossAll(X, y, only(weight), b)]);
  plot({
    title: "The loss along one weight",
    x: { label: "weight on living area" },
    y: { label: "loss" },
    series: [{ label: "your lossAll", mark: "*", points }],
  });
  const [[best]] = points.toSorted((p, q) => p[1] - q[1]);
  say(
    `Squaring makes a bowl with one lowest point, here near ${best}. Training is the search for it, in every weight at once.`,
  );
}
