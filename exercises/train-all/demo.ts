import * as tuned from "@vecgrade/linalg/tuned";
import { houses, PARAMETERS } from "../demo-support/houses.ts";
import { lossByLoop } from "../demo-support/loops.ts";
import { fixed, same, sideBySide, upTo } from "../demo-support/numbers.ts";
import type { Point, Stage } from "../demo-support/stage.ts";
import { trainAll } from "./train-all.ts";

export default function demo({ say, table, plot, confirm }: Stage): void {
  const { X, y } = houses;
  const points = upTo(61).map((steps): Point => [steps, lossByLoop(houses, ...trainAll(X, y, 0.1, steps))]);
  plot({
    title: "Your trainAll on the ten houses",
    x: { label: "steps" },
    y: { label: "loss", log: true },
    series: [{ label: "step size 0.1", mark: "*", points, joined: true }],
  });

  const [w, b] = trainAll(X, y);
  const [tunedW, tunedB] = tuned.trainAll(X, y);
  table(sideBySide(PARAMETERS, { "your trainAll": [b, ...w], "the library's": [tunedB, ...tunedW] }));
  if (!confirm("After 20,000 steps your model equals the library's.", same([b, ...w], [tunedB, ...tunedW]))) return;

  const loss = lossByLoop(houses, w, b);
  say(
    `The loss is ${fixed(points[0][1], 0)} at the start, ${fixed(points[60][1], 1)} after 60 steps and ${fixed(loss, 1)} after 20,000. It never reaches 0, because no weights fit all ten prices: a typical one is missed by ${fixed(Math.sqrt(loss), 1)} thousand.`,
  );
}
