import { trainAll } from "@vecgrade/linalg/tuned";
import { lossByLoop, predictOne } from "../demo-support/loops.ts";
import { type Data, RAW_FEATURES, rawHouses } from "../demo-support/made-up.ts";
import { fixed, same, upTo } from "../demo-support/numbers.ts";
import type { Point, Stage } from "../demo-support/stage.ts";
import { thrownBy } from "../demo-support/thrown.ts";
import { applyScaler, fitScaler, unscaleModel } from "./scale-features.ts";

/** The largest power of ten that descent survives as a step size, and how far off the prices are after each step. */
function bestDescent(data: Data): { lr: string; points: Point[] } {
  const sizes = upTo(14).map((k) => `1e-${k + 1}`);
  const lr = sizes.find((size) => !thrownBy(() => trainAll(data.X, data.y, Number(size), 100))) ?? "0";
  const missAfter = (steps: number): number =>
    Math.sqrt(lossByLoop(data, ...trainAll(data.X, data.y, Number(lr), steps)));
  return { lr, points: upTo(61).map((steps) => [steps, missAfter(steps) / 1000]) };
}

export default function demo({ say, table, plot, confirm }: Stage): void {
  const { X, y } = rawHouses(200, 3);
  const scaler = fitScaler(X);
  const scaled = applyScaler(X, scaler);
  table([
    ["", "mean", "std", "first house", "scaled"],
    ...RAW_FEATURES.map((name, j) => [
      name,
      fixed(scaler.mean[j], 1),
      fixed(scaler.std[j], 1),
      X[0][j],
      fixed(scaled[0][j], 2),
    ]),
  ]);
  const moment = (power: number): number[] =>
    upTo(4).map((j) => scaled.reduce((sum, row) => sum + row[j] ** power, 0) / scaled.length);
  const isScaled = same(moment(1), [0, 0, 0, 0]) && same(moment(2), [1, 1, 1, 1]);
  if (!confirm("Every scaled column has mean 0 and deviation 1.", isScaled)) return;

  const [raw, tamed] = [bestDescent({ X, y }), bestDescent({ X: scaled, y })];
  plot({
    title: "Descent on 200 houses, at the largest power of ten that does not blow up",
    x: { label: "steps" },
    y: { label: "typical error, in thousands of dollars" },
    series: [
      { label: `raw features, step size ${raw.lr}`, mark: "o", points: raw.points, joined: true },
      { label: `scaled features, step size ${tamed.lr}`, mark: "*", points: tamed.points, joined: true },
    ],
  });
  say("On raw features the lot area forces a tiny step, and with it the other weights hardly move.");

  const [w, b] = trainAll(scaled, y);
  const [rawW, rawB] = unscaleModel(w, b, scaler);
  table([["one more unit of", "adds, in dollars"], ...RAW_FEATURES.map((name, j) => [name, fixed(rawW[j], 2)])]);
  const fresh = rawHouses(5, 2).X;
  confirm(
    "On new houses, the unscaled model predicts from raw features what the scaled one does.",
    same(
      fresh.map((row) => predictOne(row, rawW, rawB)),
      applyScaler(fresh, scaler).map((row) => predictOne(row, w, b)),
    ),
  );
}
