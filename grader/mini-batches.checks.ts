import { defineExercise, hiddenCheck, publicCheck, rows } from "@vecgrade/harness";
import { sampledBatch, shuffledBatches } from "@vecgrade/regression";
import { mistakes } from "./mistakes/mini-batches.ts";
import {
  cutOf,
  describeBatch,
  describeEpoch,
  favouredRow,
  MANY,
  reachesLaterRows,
  repeats,
  sizesOf,
} from "./support/batches.ts";
import { anyDraws, draws } from "./support/draws.ts";
import { ALL_SEEN, fairnessOf, neverSeen, ordersOf } from "./support/fairness.ts";

// Any fair use of `random` is right, so these checks look at properties and never at particular rows. Each limit
// names the probability that a right answer passes it by chance. Together they come to less than 2e-9.

/** The two ends of the range of `random`, where an index goes out of bounds. */
const ENDS = [0.9999, 0];

const PAIRS = [0, 1, 2, 3].flatMap((i) => [0, 1, 2, 3].slice(i).map((j) => [i, j]));

/** Enough for about 50,000 draws, so that a method which draws once for every pair of rows has room. */
const fuel = 800;

/** An order of three rows. Dropping a short batch costs its marks elsewhere, and not here too. */
const withLastRow = (order: number[]): number[] => (order.length === 2 ? [...order, 3 - order[0] - order[1]] : order);

export default defineExercise({
  title: "Draw mini-batches",
  reference: { sampledBatch, shuffledBatches },
  hints: [
    "random() is at least 0 and less than 1. What turns it into one of 0, 1, …, n − 1, each equally likely?",
    "Math.floor(random() * k) is a fair choice among k things. sampledBatch makes that choice `size` times.",
    "To shuffle, think of a hat: the first place gets any of the n rows, the next gets any of the n − 1 that are left, and so on.",
    "For i from n − 1 down to 1, swap entry i with entry Math.floor(random() * (i + 1)). Then cut with slice(start, start + size), for start = 0, size, 2·size and so on below n.",
  ],
  totalFuel: fuel,
  checks: {
    "sampledBatch returns `size` row indices": publicCheck(0.5).examples(rows([9, 4], [3, 8]), (s, [n, size]) =>
      describeBatch(s.sampledBatch(n, size, draws(314159265, ENDS)), n),
    ),
    "sampledBatch takes all its chance from `random`": publicCheck(0.5)
      .needs("sampledBatch returns `size` row indices")
      .run((s) => repeats((random) => s.sampledBatch(50, 8, random))),
    "sampledBatch can draw any rows, or one row twice": publicCheck(0.5, { cases: 1 })
      .needs("sampledBatch takes all its chance from `random`")
      .explain("It is called up to 480 times, and every pair of rows must come up.")
      .run((s, random) => neverSeen(PAIRS, 16, random, (source) => s.sampledBatch(4, 2, source).toSorted())),
    "sampledBatch favours no row": publicCheck(0.5, { fuel })
      .needs("sampledBatch can draw any rows, or one row twice")
      .run((s) => favouredRow((size, random) => s.sampledBatch(3, size, random))),
    "an epoch holds every row once": publicCheck(0.5).run((s) =>
      describeEpoch(s.shuffledBatches(12, 4, draws(314159265, ENDS)), 12),
    ),
    "only the last batch may be short": publicCheck(0.5)
      .needs("an epoch holds every row once")
      .examples(rows([13, 3], [6, 3], [3, 5]), (s, [n, size]) =>
        cutOf((draw) => s.shuffledBatches(n, size, draw), size),
      ),
    "shuffledBatches takes all its chance from `random`": publicCheck(0.5)
      .needs("an epoch holds every row once")
      .run((s) => repeats((random) => s.shuffledBatches(16, 4, random))),
    "every order of three rows can come up": publicCheck(1.5)
      .needs("shuffledBatches takes all its chance from `random`")
      .explain("It is called up to 180 times, and the batches are read one after another.")
      .examples([3, 2, 1], (s, size, random) =>
        neverSeen(ordersOf(3), 6, random, (source) => withLastRow(s.shuffledBatches(3, size, source).flat())),
      ),
    "the shuffle is fair": publicCheck(1.5, { cases: 1 })
      .needs("every order of three rows can come up")
      .explain("To see the bias, shuffle three or four rows 100,000 times and count each order.")
      .run((s, random) => fairnessOf((n, source) => s.shuffledBatches(n, n, source).flat(), random)),
    "sampledBatch for any n and size": publicCheck(0.25, { cases: 3 })
      .andHidden(0.25)
      .needs("sampledBatch returns `size` row indices")
      .run((s, random) => {
        const [n, size] = rows([1, random.int(2, 5)], [random.int(2, 9), 1], [5, 5])[random.case];
        return describeBatch(s.sampledBatch(n, size, draws(random.int(1e8, 2e9))), n);
      }),
    "shuffledBatches for any n and size": publicCheck(0.25, { cases: 4 })
      .andHidden(0.25)
      .needs("only the last batch may be short")
      .run((s, random) => {
        const [n, size] = rows([random.int(9, 11), 4], [1, 1], [random.int(2, 6), 1], [2, 7])[random.case];
        const batches = s.shuffledBatches(n, size, draws(random.int(1e8, 2e9)));
        return { ...sizesOf(batches), ...describeEpoch(batches, n) };
      }),
    "every order of four rows can come up": hiddenCheck(1, { cases: 1, practice: false })
      .needs("the shuffle is fair")
      .explain("shuffledBatches(4, 2, random) is called up to 720 times, and each of the 24 orders must come up.")
      .run((s, random) => ({
        allSeen: neverSeen(ordersOf(4), 24, random, (source) => s.shuffledBatches(4, 2, source).flat()) === ALL_SEEN,
      })),
    "sampledBatch reaches all of a large data set": publicCheck(0.5, { fuel, cases: 1 })
      .needs("sampledBatch favours no row")
      .explain(`About half of sampledBatch(${MANY}, 150, random) should be rows ${MANY / 2} and above.`)
      .run((s, random) => reachesLaterRows(s.sampledBatch(MANY, 150, anyDraws(random)))),
    "a large data set is shuffled right through": publicCheck(1, { fuel, cases: 1 })
      .needs("the shuffle is fair")
      .explain(
        `In shuffledBatches(${MANY}, 30, random), hardly any row should keep its place, and the early batches should hold as many late rows as early ones.`,
      )
      .run((s, random) => {
        const batches = s.shuffledBatches(MANY, 30, anyDraws(random));
        const order = batches.flat();
        // Fourteen or more rows keep their places with a probability below 1/14!, which is 1.2e-11.
        const moved = order.filter((row, place) => row === place).length < 14;
        return { ...describeEpoch(batches, MANY), mixed: moved && reachesLaterRows(order.slice(0, 150)) };
      }),
  },
  mistakes,
  equivalent: { "shuffledBatches: open > 1 → open >= 1": "The one row that is left is swapped with itself." },
});
