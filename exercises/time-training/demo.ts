import { dotProduct, type Matrix, transpose, type Vector } from "@vecgrade/linalg";
import * as tuned from "@vecgrade/linalg/tuned";
import { houses } from "../demo-support/houses.ts";
import { gradientByLoop } from "../demo-support/loops.ts";
import { type Data, scaledData } from "../demo-support/made-up.ts";
import { fixed, upTo } from "../demo-support/numbers.ts";
import type { Stage } from "../demo-support/stage.ts";
import { type Trainer, timeTraining } from "./time-training.ts";

// A handout need not hold gradient-all.
const yours = (await import("../gradient-all/gradient-all.ts").catch(() => undefined))?.gradientAll;

const WHOSE = yours ? "Your" : "The";
const [LOOP, MATRIX, TUNED] = ["the loop", `${WHOSE.toLowerCase()} matrix form`, "the tuned kernels"];

/** Times that differ by less than this factor can change places from one run to the next. */
const NOISE = 1.2;

/** The two plain trainers differ only in their gradient. */
function trainerWith(gradient: (X: Matrix, y: Vector, w: Vector, b: number) => [Vector, number]): Trainer {
  return (X, y, lr, steps) => {
    const w = X[0].map(() => 0);
    let b = 0;
    for (let step = 0; step < steps; step++) {
      const [dw, db] = gradient(X, y, w, b);
      for (let j = 0; j < w.length; j++) w[j] -= lr * dw[j];
      b -= lr * db;
    }
    return [w, b];
  };
}

/** Stands in for your gradientAll: Xw and Xᵀe, a row at a time. */
function gradientByRows(X: Matrix, y: Vector, w: Vector, b: number): [Vector, number] {
  const shares = X.map((row, i) => (-2 / X.length) * (y[i] - dotProduct(row, w) - b));
  return [transpose(X).map((column) => dotProduct(column, shares)), shares.reduce((sum, share) => sum + share)];
}

const trainLoop = trainerWith((X, y, w, b) => gradientByLoop({ X, y }, w, b));
const trainAll = trainerWith(yours ?? gradientByRows);

/** The milliseconds of each trainer by your timeTraining: the best of three, since the first also warms the engine up. */
function measure({ X, y }: Data, steps: number): { ms: Record<string, number>; agree: boolean } {
  const plain = upTo(3).map(() => timeTraining(trainLoop, trainAll, X, y, steps));
  const fast = upTo(3).map(() => timeTraining(trainLoop, tuned.trainAll, X, y, steps));
  // A clock that counts whole milliseconds can read 0.
  const best = (times: number[]): number => Math.min(...times.map((ms) => (ms === 0 ? 1 : ms)));
  const ms = {
    [LOOP]: best(plain.map(({ loopMs }) => loopMs)),
    [MATRIX]: best(plain.map(({ matrixMs }) => matrixMs)),
    [TUNED]: best(fast.map(({ matrixMs }) => matrixMs)),
  };
  return { ms, agree: [...plain, ...fast].every(({ agree }) => agree) };
}

function transposingMs(X: Matrix, steps: number): number {
  const start = performance.now();
  for (let step = 0; step < steps; step++) transpose(X);
  return performance.now() - start;
}

const times = (ratio: number): string => `${fixed(ratio, 1)} times`;

function whyMatrix(ms: Record<string, number>, copyingMs: number): string {
  const ratio = ms[MATRIX] / ms[LOOP];
  if (ratio < 1 / NOISE)
    return `${WHOSE} matrix form beat the loop ${times(1 / ratio)} over. The multiplications are the same, so it spends less around them.`;
  if (ratio < NOISE) return `${WHOSE} matrix form tied with the loop: both do the same multiplications, one at a time.`;
  return `${WHOSE} matrix form took ${times(ratio)} as long as the loop. It does the same multiplications, and builds new arrays around them: transposing X at every step, with no arithmetic at all, takes ${fixed(copyingMs, 0)} ms here.`;
}

function whyTuned(ms: Record<string, number>): string {
  const ratio = ms[LOOP] / ms[TUNED];
  if (ratio < NOISE)
    return "The tuned kernels gained nothing on the loop: copying the data in cost as much as they saved.";
  return `The tuned kernels ran ${times(ratio)} as fast as the loop. They pack X once into one block of memory, build nothing between steps, and multiply two numbers with each instruction.`;
}

function race({ say, table, confirm }: Stage, data: Data, steps: number): boolean {
  const [n, d] = [data.X.length, data.X[0].length];
  const multiplications = 2 * n * d * steps;
  say(
    `${n}×${d} for ${steps.toLocaleString("en-US")} steps, which is ${multiplications / 1e6} million multiplications for each trainer:`,
  );
  const { ms, agree } = measure(data, steps);
  const ranked = Object.entries(ms).sort((a, b) => a[1] - b[1]);
  table([
    ["", "ms", "ns per multiplication"],
    ...ranked.map(([name, time]) => [name, fixed(time, 1), fixed((1e6 * time) / multiplications, 2)]),
  ]);
  const isSound = agree && ranked.every(([, time]) => time > 0 && Number.isFinite(time));
  if (!confirm("All three were timed, and reached the same model.", isSound)) return false;
  say(`Winner: ${ranked[0][0]}.\n${whyMatrix(ms, transposingMs(data.X, steps))}\n${whyTuned(ms)}`);
  return true;
}

export default function demo(stage: Stage): void {
  const large = scaledData(
    2000,
    upTo(100).map((j) => (j % 7) - 3),
    5,
    1,
  );
  if (!race(stage, houses, 20000) || !race(stage, large, 100)) return;
  stage.say(
    "Matrix notation saves no arithmetic. It pays because it names whole operations, which a library can then hand to tuned code.",
  );
}
