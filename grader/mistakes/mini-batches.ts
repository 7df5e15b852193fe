import type { Mistake } from "@vecgrade/harness";
import { type Random, sampledBatch, shuffledBatches } from "@vecgrade/regression";
import type { Mistakes } from "./table.ts";

type Exports = { sampledBatch: typeof sampledBatch; shuffledBatches: typeof shuffledBatches };
type Wrong = Mistake<Exports>;
type Shuffle = (n: number, random: Random) => number[];

const { ceil, floor, min, round } = Math;
const upTo = (n: number): number[] => Array.from({ length: n }, (_, i) => i);
const fair: Shuffle = (n, random) => shuffledBatches(n, n, random).flat();
const cut = (order: number[], size: number): number[][] =>
  upTo(ceil(order.length / size)).map((k) => order.slice(k * size, (k + 1) * size));

/** Chance from somewhere else: it goes on from call to call, whatever `random` is given. */
let elsewhere = 0.5;
function otherChance(): number {
  elsewhere = ((floor(elsewhere * 2147483647) * 16807) % 2147483647) / 2147483647;
  return elsewhere;
}

const sampling = (index: (draw: number, n: number, size: number) => number): Wrong => ({
  sampledBatch: (n, size, random) => upTo(size).map(() => index(random(), n, size)),
});
const shuffling = (shuffle: Shuffle): Wrong => ({
  shuffledBatches: (n, size, random) => cut(shuffle(n, random), size),
});
const cutting = (batches: (order: number[], size: number) => unknown): Wrong => ({
  shuffledBatches: (n, size, random) => batches(fair(n, random), size),
});

/** Swaps each of `places` in turn with its partner. */
const swapping = (
  places: (n: number, random: Random) => number[],
  partner: (draw: number, i: number, n: number) => number,
): Wrong =>
  shuffling((n, random) => {
    const order = upTo(n);
    for (const i of places(n, random)) {
      const j = partner(random(), i, n);
      [order[i], order[j]] = [order[j], order[i]];
    }
    return order;
  });
const downwards = (n: number): number[] => upTo(n).slice(1).reverse();
/** The ways in which a loop may run over the places. */
const LOOPS = [
  upTo,
  downwards,
  (n: number): number[] => upTo(n).reverse(),
  (n: number): number[] => upTo(n).slice(0, -1),
];
const settled = (draw: number, i: number): number => floor(draw * (i + 1));
const anyRow = (draw: number, _: number, n: number): number => floor(draw * n);

/** Takes the rows one at a time out of those that are left. */
const fromHat = (choice: (draw: number, left: number) => number): Wrong =>
  shuffling((n, random) => {
    const left = upTo(n);
    return upTo(n).flatMap(() => left.splice(choice(random(), left.length), 1));
  });

/** Puts each row in among the rows before it. */
const inserting = (place: (draw: number, length: number) => number): Wrong =>
  shuffling((n, random) => upTo(n).reduce<number[]>((order, i) => order.toSpliced(place(random(), i), 0, i), []));

/** A sort whose comparison is a coin, as the sandbox sorts a short list. */
const coinSort: Shuffle = (n, random) => {
  const order: number[] = [];
  for (const row of upTo(n)) {
    let place = order.length;
    while (place > 0 && random() > 0.5) place--;
    order.splice(place, 0, row);
  }
  return order;
};

function drawUntilDistinct(size: number, draw: () => number): number[] {
  const rows = new Set<number>();
  while (rows.size < size) rows.add(draw());
  return [...rows];
}

export const mistakes: Mistakes<Exports> = {
  "The index n can come up, but the last row is n − 1. Math.round, Math.ceil and a + 1 all overshoot: use Math.floor(random() * n).":
    sampling((draw, n) => round(draw * n)),
  "The index is −1 when random() gives 0, which it may. Use Math.floor.": sampling((draw, n) => ceil(draw * n) - 1),
  "The indices are not whole numbers. Round them down with Math.floor.": sampling((draw, n) => draw * n),
  "The batch is full of holes, because map skips the empty places of new Array(size). Use Array.from({ length: size }, …).":
    { sampledBatch: (_, size) => new Array(size) },
  "The indices are drawn below `size`. There are n rows to choose from.": sampling((draw, _, size) =>
    floor(draw * size),
  ),
  "The last row is never drawn. random() is always below 1, so Math.floor(random() * n) needs no − 1.": sampling(
    (draw, n) => floor(draw * (n - 1)),
  ),
  "Row 0 is always drawn. Multiply by n inside the brackets, and round down afterwards.": sampling(() => 0),
  "Math.round gives an end row only half a share of the draws. Use Math.floor(random() * n).": [
    sampling((draw, n) => round(draw * (n - 1))),
    sampling((draw, n) => min(n - 1, round(draw * n))),
  ],
  "The draw is cut down to a few whole numbers, so it cannot reach every row evenly. Multiply random() by n itself.":
    sampling((draw, n) => floor(draw * 100) % n),
  "One draw fills the whole batch. Call random() again for each index.": {
    sampledBatch: (n, size, random) => new Array(size).fill(floor(random() * n)),
  },
  "The batch is a run of neighbouring rows. Draw each index by itself.": {
    sampledBatch(n, size, random): number[] {
      const start = floor(random() * n);
      return upTo(size).map((k) => (start + k) % n);
    },
  },
  "The batch has the wrong length. It holds exactly `size` indices.": [
    { sampledBatch: (n, _, random) => sampledBatch(n, n, random) },
    { sampledBatch: (n, size, random) => sampledBatch(n, size + 1, random) },
    { sampledBatch: (n, size, random) => sampledBatch(n, size - 1, random) },
  ],
  "The batch cannot be longer than n, or cannot hold a row twice. Drawing with replacement allows both: make `size` separate draws.":
    [
      { sampledBatch: (n, size, random) => fair(n, random).slice(0, size) },
      { sampledBatch: (n, size, random) => Array.from({ ...fair(n, random), length: size }) },
      { sampledBatch: (n, size, random) => drawUntilDistinct(size, () => floor(random() * n)) },
      {
        sampledBatch: (n, size, random) =>
          upTo(size)
            .flatMap(() => fair(n, random))
            .slice(0, size),
      },
    ],
  "The same draws give another result the second time. Take all chance from the `random` that is passed in: not from Math.random, nor from anything kept between calls.":
    [
      { sampledBatch: (n, size) => sampledBatch(n, size, otherChance) },
      { shuffledBatches: (n, size) => shuffledBatches(n, size, otherChance) },
    ],

  "Rows are repeated, and others are left out. An epoch is one shuffle of all the rows, cut up: do not draw or shuffle afresh for each batch, and do not overwrite a row when you swap.":
    shuffling((n, random) => sampledBatch(n, n, random)),
  "The shuffle reaches past the end of the list, and brings back undefined. The last place is n − 1: start the loop there, and choose with Math.floor.":
    [
      swapping(downwards, (draw, i) => round(draw * (i + 1))),
      swapping((n) => downwards(n + 1), settled),
      { shuffledBatches: (n, size, random) => cut(fair(n + 1, random), size).slice(0, ceil(n / size)) },
    ],
  "The rows are numbered from 1. They are 0 to n − 1.": shuffling((n, random) => fair(n, random).map((i) => i + 1)),
  "Some rows are in no batch. Check where each loop stops, and that a batch is slice(start, start + size): slice takes an end, not a length.":
    cutting((order, size) => cut(order, size).map((_, k) => order.slice(k * size, size))),
  "The batches overlap. Each starts `size` places after the one before, and slice leaves out its end.": cutting(
    (order, size) => cut(order, size).map((_, k) => order.slice(k * size, (k + 1) * size + 1)),
  ),
  "The short last batch is dropped, and its rows with it. Keep it.": cutting((order, size) =>
    cut(order, size).filter((batch) => batch.length === size),
  ),
  "The number of batches is rounded to the nearest, which can drop the last. Round it up.": cutting((order, size) =>
    cut(order, size).slice(0, round(order.length / size)),
  ),
  "An empty batch comes last when `size` divides n. Start a batch only if there are rows left.": cutting(
    (order, size) => [...cut(order, size), ...(order.length % size === 0 ? [[]] : [])],
  ),
  "The last batch is filled up to `size`. Leave it short, so that each row comes once.": cutting((order, size) =>
    cut(order, size).map((_, k) => upTo(size).map((i) => order[(k * size + i) % order.length])),
  ),
  "The rows that are left over join a full batch. They make a short batch of their own.": cutting((order, size) => {
    const start = size * Math.max(0, floor(order.length / size) - 1);
    return [...cut(order.slice(0, start), size), order.slice(start)];
  }),
  "`size` is the number of rows in a batch, not the number of batches.": [
    cutting((order, size) => cut(order, ceil(order.length / size))),
    cutting((order, size) => upTo(size).map((k) => order.filter((_, place) => place % size === k))),
  ],
  "The result is one flat list. Cut it into a list of batches.": cutting((order) => order),

  "The rows are never shuffled. Is the shuffled list the one that you cut up?": shuffling(upTo),
  "The rows are shuffled only within each batch, so every epoch has the same batches. Shuffle first, and then cut.": {
    shuffledBatches: (n, size, random) =>
      cut(upTo(n), size).map((batch) => fair(batch.length, random).map((k) => batch[k])),
  },
  "Whole batches are shuffled, so the same rows stay together in every epoch. Shuffle the rows, and then cut.": {
    shuffledBatches(n, size, random): number[][] {
      const batches = cut(upTo(n), size);
      const full = floor(n / size);
      return [...(full ? fair(full, random) : []).map((k) => batches[k]), ...batches.slice(full)];
    },
  },
  "The short batch is not always the last. Is the list of batches shuffled or reversed? Shuffle the rows, cut them from the front, and leave the batches in that order.":
    cutting((order, size) => cut(order, size).reverse()),
  "No row can stay where it is (this is Sattolo's shuffle). The place being filled must be among the choices for its swap: i + 1 of them, not i.":
    [
      swapping(downwards, (draw, i) => floor(draw * i)),
      swapping(
        (n) => [...downwards(n), 0],
        (draw, i) => floor(draw * i),
      ),
    ],
  "One end of the list is not mixed in. Check where the loop starts and stops, and that every place can be chosen: a choice among k is Math.floor(random() * k).":
    [
      swapping((n) => downwards(n).slice(1), settled),
      swapping((n) => downwards(n).slice(0, -1), settled),
      swapping(
        (n) => upTo(n).slice(0, -2),
        (draw, i, n) => i + floor(draw * (n - i)),
      ),
      swapping(
        (n) => upTo(n).slice(1),
        (draw, i, n) => i + floor(draw * (n - i)),
      ),
      inserting((draw, length) => floor(draw * length)),
      fromHat((draw, left) => floor(draw * (left - 1))),
    ],
  "Some orders can never come up. Each place must be open to every row that is left, by a draw of its own: not only to the front or the back, and not by following another list.":
    inserting((draw, length) => (draw < 0.5 ? length : 0)),
  "One draw is used for every swap. Call random() again for each.": shuffling((n, random) => {
    const draw = random();
    return fair(n, () => draw);
  }),
  "The rows are only reversed. A comparison that returns random() is never negative, so it always gives the same answer. Give each row a random key, and compare the keys.":
    shuffling((n) => upTo(n).reverse()),
  "Each batch is sorted again. Leave the rows in their shuffled order.": cutting((order, size) =>
    cut(order, size).map((batch) => batch.toSorted((a, b) => a - b)),
  ),
  "The list is only rotated, so neighbours stay neighbours. Every order must be possible.": shuffling((n, random) => {
    const start = floor(random() * n);
    return upTo(n).map((i) => (start + i) % n);
  }),
  "Each place is swapped with any place at all. For three rows that makes 27 equally likely runs (or 9), which 6 orders cannot share evenly. Choose only among the places that are not settled yet.":
    LOOPS.flatMap((places) => [swapping(places, anyRow), swapping(places, (draw, _, n) => round(draw * (n - 1)))]),
  "Math.round gives the first and last choices half the chance of the others. Choose among k places with Math.floor(random() * k).":
    [
      swapping(downwards, (draw, i) => round(draw * i)),
      swapping(upTo, (draw, i) => round(draw * i)),
      swapping(upTo, (draw, i, n) => i + round(draw * (n - 1 - i))),
      fromHat((draw, left) => round(draw * (left - 1))),
      inserting((draw, length) => round(draw * length)),
    ],
  "The random keys are whole numbers, so they often tie, and tied rows stay in order. Use random() itself as the key.":
    shuffling((n, random) => {
      const keys = sampledBatch(n, n, random);
      return upTo(n).sort((i, j) => keys[i] - keys[j]);
    }),
  "Sorting with a random comparison is biased, because sort expects consistent answers. Give each row one random key and sort by that, or fill one place at a time.":
    shuffling(coinSort),
  "The shuffle draws many numbers, yet it favours some orders or leaves a long list partly in order. Swaps of random pairs and random comparisons both do that. Fill one place at a time, from the rows that are left.":
    [(n: number): number => n, (): number => 20].map((swaps) =>
      swapping((n, random) => sampledBatch(n, swaps(n), random), anyRow),
    ),
};
