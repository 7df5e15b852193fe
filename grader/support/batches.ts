import { draws } from "./draws.ts";

function describeIndices(indices: number[], n: number): string {
  if (!indices.every((i) => typeof i === "number")) return "some are not numbers";
  if (!indices.every(Number.isInteger)) return "some are not whole numbers";
  if (indices.some((i) => i > n)) return "some are above n";
  if (indices.includes(n)) return "n is among them";
  return indices.some((i) => i < 0) ? "some are negative" : "all are from 0 to n − 1";
}

export const describeBatch = (batch: number[], n: number): { length: number; indices: string } => ({
  length: batch.length,
  indices: describeIndices(batch, n),
});

export function describeEpoch(batches: number[][], n: number): { indices: string; rows?: string } {
  const all = batches.flat();
  const indices = describeIndices(all, n);
  if (indices !== describeIndices([], n)) return { indices };
  const distinct = new Set(all).size;
  const faults = [distinct < all.length && "some are repeated", distinct < n && "some are missing"].filter(Boolean);
  return { indices, rows: faults.join(", and ") || "each comes once" };
}

export const sizesOf = (batches: number[][]): { sizes: number[] } => ({ sizes: batches.map((batch) => batch.length) });

const SEEDS = [314159265, 141421356, 173205080, 223606797, 264575131, 331662479];

/** The sizes of an epoch's batches. A short batch may come last by luck, so it must do so in several epochs. */
export function cutOf(epoch: (random: () => number) => number[][], size: number): { sizes: number[] | string } {
  let sizes: number[] = [];
  for (const seed of SEEDS) {
    sizes = sizesOf(epoch(draws(seed))).sizes;
    const odd = sizes.filter((length) => length !== size);
    if (odd.length !== 1 || sizes.length === 1 || !(odd[0] < size)) break;
    if (sizes.at(-1) === size) return { sizes: "a short batch comes before a full one" };
  }
  return { sizes };
}

/** The same draws, twice over. */
export function repeats(call: (random: () => number) => unknown): string {
  const [first, second] = ["", " /* again */"].map((note) => JSON.stringify(call(draws(271828182, [], note))));
  return first === second ? "the same result both times" : "two different results";
}

/** Thirty draws, one in each thirtieth of the range, in a mixed order. */
const EVENLY_SPREAD = Array.from({ length: 30 }, (_, k) => (((7 * k) % 30) + 0.5) / 30);

/**
 * The usual answers share evenly spread draws exactly among three rows. Any other gets 1,200 random ones, of which each
 * row has 400 ± 16. One is out by 112 with a probability below 1e-10.
 */
export function favouredRow(sample: (size: number, random: () => number) => number[]): string {
  const excessIn = (batch: number[]): number[] =>
    [0, 1, 2].map((row) => batch.filter((i) => i === row).length - batch.length / 3);
  const isExact = excessIn(sample(30, draws(161803398, EVENLY_SPREAD))).every((count) => count === 0);
  const excess = isExact ? [] : excessIn(sample(1200, draws(161803398)));
  if (excess.every((count) => Math.abs(count) < 112)) return "every row is equally likely";
  return `row ${excess.indexOf(Math.max(...excess))} is drawn more often than its share`;
}

export const MANY = 300;

/** About half of 150 fair picks are from the later rows. By Hoeffding's bound, 45 more or fewer has 4e-12. */
export const reachesLaterRows = (picks: number[]): boolean =>
  Math.abs(picks.filter((i) => i >= MANY / 2).length - 75) < 45;
