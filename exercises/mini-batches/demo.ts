import { descend, examplesOf } from "@vecgrade/linalg/tuned";
import { lossByLoop } from "../demo-support/loops.ts";
import { type Data, scaledData, seeded } from "../demo-support/made-up.ts";
import { fixed, same, upTo } from "../demo-support/numbers.ts";
import type { Point, Stage } from "../demo-support/stage.ts";
import { sampledBatch, shuffledBatches } from "./mini-batches.ts";

const [ROWS, SIZE, EPOCHS] = [200, 10, 3];
const BATCHES = ROWS / SIZE;

/** As a file might come: cheapest first. */
function sortedData(): Data {
  const { X, y } = scaledData(ROWS, [20], 100, 40);
  const order = upTo(ROWS).sort((i, j) => y[i] - y[j]);
  return { X: order.map((i) => X[i]), y: order.map((i) => y[i]) };
}

/** The loss on all the rows after each update. */
function lossesWith(data: Data, batches: number[][]): Point[] {
  return upTo(batches.length + 1).map((steps) => {
    let t = 0;
    const plan = { steps, stepSize: 0.1, batches: { size: SIZE, next: () => batches[t++] } };
    return [steps, lossByLoop(data, ...descend(examplesOf(data.X, data.y), plan).last)];
  });
}

export default function demo({ say, table, plot, confirm }: Stage): void {
  const random = seeded(2);
  const epochs = upTo(EPOCHS).map(() => shuffledBatches(ROWS, SIZE, random));
  const isWhole = (epoch: number[][]): boolean =>
    epoch.every(({ length }) => length === SIZE) &&
    same(
      epoch.flat().sort((i, j) => i - j),
      upTo(ROWS),
    );
  if (!confirm(`Each shuffled epoch holds all ${ROWS} rows once, in batches of ${SIZE}.`, epochs.every(isWhole)))
    return;

  const data = sortedData();
  const inOrder = upTo(EPOCHS * BATCHES).map((t) => upTo(SIZE).map((k) => (t * SIZE + k) % ROWS));
  const [unshuffled, shuffled] = [lossesWith(data, inOrder), lossesWith(data, epochs.flat())];
  plot({
    title: "Three epochs on rows that are sorted by price",
    x: { label: "updates" },
    y: { label: "loss on all rows", range: [1000, 6000] },
    series: [
      { label: "batches in file order", mark: "o", points: unshuffled, joined: true },
      { label: "your shuffled batches", mark: "*", points: shuffled, joined: true },
    ],
  });
  const [stuck, settled] = [unshuffled, shuffled].map((points) => points[EPOCHS * BATCHES][1]);
  say("In file order the model chases the cheap rows, then the dear ones, and ends each epoch fitted to the dearest.");
  confirm(`Shuffling ends with the lower loss: ${fixed(settled, 0)} against ${fixed(stuck, 0)}.`, settled < stuck);

  const draws = upTo(BATCHES).flatMap(() => sampledBatch(ROWS, SIZE, random));
  const counts = upTo(ROWS).map((row) => draws.filter((drawn) => drawn === row).length);
  const rowsSeen = (times: number): number => counts.filter((count) => Math.min(count, 3) === times).length;
  table([
    [`rows seen in ${ROWS} draws`, "never", "once", "twice", "more"],
    ["shuffled", 0, ROWS, 0, 0],
    ["sampled", ...upTo(4).map(rowsSeen)],
  ]);
  const [missed, expected] = [(100 * rowsSeen(0)) / ROWS, 100 * (1 - 1 / ROWS) ** ROWS];
  confirm(
    `Sampling misses about ${fixed(expected, 0)}% of the rows in an epoch's worth of draws. Yours missed ${fixed(missed, 0)}%.`,
    Math.abs(missed - expected) < 12,
  );
}
