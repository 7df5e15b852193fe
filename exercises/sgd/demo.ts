import { trainAll } from "@vecgrade/linalg/tuned";
import { lossByLoop } from "../demo-support/loops.ts";
import { scaledData } from "../demo-support/made-up.ts";
import { fixed, same, upTo } from "../demo-support/numbers.ts";
import type { Point, Stage } from "../demo-support/stage.ts";
import { cosineSchedule, trainSgd } from "./sgd.ts";

const [ROWS, UPDATES, LR] = [60, 60, 0.06];

// One feature, so that a model is a point (w, b). It is off centre, which tilts the contours.
const centred = scaledData(ROWS, [4], 5, 1.5);
const data = { X: centred.X.map(([x]) => [x + 0.5]), y: centred.y };
const { X, y } = data;
const [[bestW], bestB] = trainAll(X, y);
const lowest = lossByLoop(data, [bestW], bestB);

/** The models whose loss is `rise` above the lowest. In every direction it rises as the square of the distance. */
function contour(rise: number): Point[] {
  return upTo(240).map((k) => {
    const [dw, db] = [Math.cos((k * Math.PI) / 120), Math.sin((k * Math.PI) / 120)];
    const distance = Math.sqrt(rise / (lossByLoop(data, [bestW + dw], bestB + db) - lowest));
    return [bestW + distance * dw, bestB + distance * db];
  });
}

function pathOf(batches: number[][]): Point[] {
  const models = batches.map((_, t) => trainSgd(X, y, batches.slice(0, t + 1), () => LR).last);
  return [[0, 0], ...models.map(([[w], b]): Point => [w, b])];
}

export default function demo({ say, table, plot, confirm }: Stage): void {
  const whole = upTo(UPDATES).map(() => upTo(ROWS));
  // The rows were made in random order, so they need no shuffle.
  const single = upTo(UPDATES).map((t) => [t % ROWS]);
  const smooth = pathOf(whole);
  plot({
    title: `${UPDATES} updates from (0, 0), on the contours of the loss`,
    x: { label: "w", range: [0, 7] },
    y: { label: "b", range: [0, 6] },
    series: [
      { label: "equal loss", mark: "·", points: [3, 12, 27].flatMap(contour), faint: true },
      { label: "SGD, one row for each update", mark: "o", points: pathOf(single), joined: true },
      { label: `batch descent, all ${ROWS} rows for each update`, mark: "*", points: smooth, joined: true },
      { label: "the best fit", mark: "X", points: [[bestW, bestB]] },
    ],
  });
  const [[w], b] = trainAll(X, y, LR, UPDATES);
  if (!confirm("With every row in every batch, your trainSgd is batch descent.", same(smooth[UPDATES], [w, b]))) return;
  say(
    `SGD gets near on 1/${ROWS} of the work, and then wanders, since each row pulls its own way. There are two cures:`,
  );

  const long = upTo(50 * ROWS).map((t) => [t % ROWS]);
  const steady = trainSgd(X, y, long, () => LR);
  const cooled = trainSgd(X, y, long, cosineSchedule(LR, 0, long.length));
  const [wandering, averaged, slowed] = [steady.last, steady.average, cooled.last].map(
    ([w, b]) => lossByLoop(data, w, b) - lowest,
  );
  table([
    [`after ${long.length} updates`, "loss above the lowest"],
    ["the last model", fixed(wandering, 4)],
    ["the average model", fixed(averaged, 4)],
    ["the last, with your cosine schedule", fixed(slowed, 4)],
  ]);
  confirm(
    "Averaging and a shrinking step both end closer to the best fit.",
    averaged < wandering && slowed < wandering,
  );
}
