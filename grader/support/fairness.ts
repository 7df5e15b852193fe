import { printAs, type Random, rows, show } from "@vecgrade/harness";
import { anyDraws, DRAWS, draws } from "./draws.ts";

type Shuffle = (n: number, random: () => number) => number[];

export const ALL_SEEN = "all of them come up";

/** Every order of the indices below n, from 0, 1, 2, … to its reverse. */
export function ordersOf(n: number): number[][] {
  if (n === 0) return [[]];
  const rests = ordersOf(n - 1);
  return [...Array(n).keys()].flatMap((first) =>
    rests.map((rest) => [first, ...rest.map((i) => (i < first ? i : i + 1))]),
  );
}

/**
 * Says which outcomes never come up. It stops as soon as all have. An outcome whose probability is at least 1 / `odds`
 * is missed with a probability below e⁻³⁰, which is 1e-13.
 */
export function neverSeen(
  outcomes: number[][],
  odds: number,
  random: Random,
  draw: (source: () => number) => number[],
): string {
  const source = anyDraws(random);
  const waiting = new Set(outcomes.map((outcome) => show(outcome)));
  for (let tries = 0; tries < 30 * odds && waiting.size > 0; tries++) waiting.delete(show(draw(source)));
  return waiting.size === 0 ? ALL_SEEN : `these never come up: ${[...waiting].join(", ")}`;
}

/** The order of three rows when the draws begin with `first`, and how many draws that took. */
function orderAfter(first: number[], shuffle: Shuffle): { order: string; used: number } {
  let used = 0;
  const next = draws(314159265, first);
  const counted = (): number => {
    used++;
    return next();
  };
  return { order: shuffle(3, printAs(show(next), counted, DRAWS)).join(), used };
}

/** Ways to rearrange draws, by an order of three, into draws that are just as likely. */
const REARRANGEMENTS: ((drawn: number[], by: number[]) => number[])[] = [
  // The first three change places, as the keys of a sort would.
  (drawn, by) => drawn.map((draw, k) => drawn[by[k]] ?? draw),
  // The thirds of the range change places, as the rows would in drawing until each has come up.
  (drawn, by) => drawn.map((draw) => (by[Math.floor(3 * draw)] + ((3 * draw) % 1)) / 3),
];
const [SETS_OF_DRAWS, DRAWS_IN_A_SET] = [20, 60];

/** A shuffle is fair if the six rearrangements of any draws give the six orders. */
function isSymmetric(shuffle: Shuffle, random: Random): boolean {
  return REARRANGEMENTS.some((rearranged) =>
    [...Array(SETS_OF_DRAWS).keys()].every(() => {
      const drawn = Array.from({ length: DRAWS_IN_A_SET }, anyDraws(random));
      const seen = new Set<string>();
      return ordersOf(3).every((by, i) => seen.add(orderAfter(rearranged(drawn, by), shuffle).order).size > i);
    }),
  );
}

/** Where each of three draws sits in its sixth of the range. No two are equal. */
const [MIDDLE, LOW_END, HIGH_END] = rows([0.3, 0.5, 0.7], [0.003, 0.002, 0.001], [0.998, 0.997, 0.999]);
const drawsIn = (cell: number, places: number[]): number[] =>
  places.map((place, k) => ((Math.floor(cell / 6 ** k) % 6) + place) / 6);
/** The same, short enough for an example to print. */
const roundDrawsIn = (cell: number, places: number[]): number[] =>
  drawsIn(cell, places).map((draw) => Number(draw.toFixed(4)));

/**
 * The orders of three rows as the two or three draws run through a grid of sixths. Those divide into both halves and
 * thirds, so the usual fair shuffles come out exactly even. Undefined if more draws are needed.
 */
function ordersOnGrid(shuffle: Shuffle): string[] | undefined {
  const orders: string[] = [];
  for (let mostUsed = 2; orders.length < 6 ** mostUsed; ) {
    const { order, used } = orderAfter(roundDrawsIn(orders.length, MIDDLE), shuffle);
    if (used > MIDDLE.length) return undefined;
    orders.push(order);
    mostUsed = Math.max(mostUsed, used);
  }
  return orders;
}

/**
 * If each cell of the grid has one order throughout, its counts are the true odds. The ends alone do not show that:
 * round numbers share their remainders, and keys that tie at both ends may not tie between them.
 */
function isExact(orders: string[], shuffle: Shuffle, random: Random): boolean {
  const anywhere = anyDraws(random);
  const holdsAt = (drawsOf: (cell: number) => number[]): boolean =>
    orders.every((order, cell) => orderAfter(drawsOf(cell), shuffle).order === order);
  return (
    holdsAt((cell) => drawsIn(cell, MIDDLE.map(anywhere))) &&
    [LOW_END, HIGH_END].every((end) => holdsAt((cell) => roundDrawsIn(cell, end)))
  );
}

/** With 23 degrees of freedom, a fair shuffle's χ² passes this with a probability of 1.4e-11. */
const BIASED_ABOVE = 100;
/**
 * Swapping each row with any row, the subtlest of the usual biases, adds 1 to χ² in every 34 shuffles of four rows.
 * A χ² below 1 in 80 rules that out. The two limits meet at 8,000 shuffles.
 */
const SHUFFLES_PER_POINT = 80;
const SHUFFLES_PER_LOOK = 240;
/** A shuffle that draws a great many numbers is given the benefit of the doubt before it takes seconds. */
const MOST_DRAWS = 50_000;

/** Shuffles four rows until χ² is clear either way. Over at most 34 looks, a false alarm has a probability below 1e-9. */
function isBiased(shuffle: Shuffle, random: Random, mostShuffles: number): boolean {
  const counts = new Map(ordersOf(4).map((order) => [order.join(), 0]));
  let used = 0;
  const counted = anyDraws(random, () => used++);
  for (let shuffles = 1; used < MOST_DRAWS && shuffles <= mostShuffles; shuffles++) {
    const order = shuffle(4, counted).join();
    counts.set(order, (counts.get(order) ?? 0) + 1);
    if (shuffles % SHUFFLES_PER_LOOK !== 0) continue;
    const even = shuffles / counts.size;
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
    if (chiSquared > BIASED_ABOVE) return true;
    if (chiSquared < shuffles / SHUFFLES_PER_POINT) break;
  }
  return false;
}

/**
 * In words. The usual shuffles are decided by symmetry or on the grid, whose counts also tell one bias from another.
 * Any other is counted, and is called fair if `mostShuffles` show no bias.
 */
export function fairnessOf(shuffle: Shuffle, random: Random, mostShuffles = Number.POSITIVE_INFINITY): string {
  const FAIR = "every order is equally likely";
  if (isSymmetric(shuffle, random)) return FAIR;
  const orders = ordersOnGrid(shuffle);
  const counts = orders && ordersOf(3).map((order) => orders.filter((other) => other === order.join()).length);
  // Code that yields no rows at all has equal counts too.
  if (new Set(counts).size === 1 && new Set(orders).size > 1) return FAIR;
  if (!(orders && isExact(orders, shuffle, random)) && !isBiased(shuffle, random, mostShuffles)) return FAIR;
  const evidence = counts
    ? ` (evenly spread draws give the orders 012, 021, 102, 120, 201 and 210 these counts: ${counts.join(", ")})`
    : "";
  return `some orders are more likely than others${evidence}`;
}
