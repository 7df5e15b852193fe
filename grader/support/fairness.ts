import { printAs, type Random, show } from "@vecgrade/harness";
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

class Tally {
  private readonly counts: Map<string, number>;
  private total = 0;

  constructor(n: number) {
    this.counts = new Map(ordersOf(n).map((order) => [order.join(), 0]));
  }

  add(order: number[]): void {
    this.counts.set(order.join(), (this.counts.get(order.join()) ?? 0) + 1);
    this.total++;
  }

  get byOrder(): number[] {
    return [...this.counts.values()];
  }

  get chiSquared(): number {
    const even = this.total / this.counts.size;
    return this.byOrder.reduce((sum, count) => sum + (count - even) ** 2 / even, 0);
  }
}

/**
 * How often each order of three rows comes up when the two or three draws run through a grid of sixths. Those divide
 * into both halves and thirds, so the usual fair shuffles come out exactly even. Undefined if more draws are needed.
 */
function countOnGrid(shuffle: Shuffle, random: Random): number[] | undefined {
  const tally = new Tally(3);
  let mostUsed = 2;
  for (let cell = 0; cell < 6 ** mostUsed; cell++) {
    // Each draw sits elsewhere in its sixth, so that no two are equal.
    const grid = [1, 6, 36].map((stride, k) => ((Math.floor(cell / stride) % 6) + 0.3 + 0.2 * k) / 6);
    let used = 0;
    const next = draws(random.int(1e8, 2e9), grid);
    const counted = (): number => {
      used++;
      return next();
    };
    tally.add(shuffle(3, printAs(show(next), counted, DRAWS)));
    if (used > grid.length) return undefined;
    mostUsed = Math.max(mostUsed, used);
  }
  return tally.byOrder;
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
function isBiased(shuffle: Shuffle, random: Random): boolean {
  const tally = new Tally(4);
  let used = 0;
  const counted = anyDraws(random, () => used++);
  for (let shuffles = 1; used < MOST_DRAWS; shuffles++) {
    tally.add(shuffle(4, counted));
    if (shuffles % SHUFFLES_PER_LOOK !== 0) continue;
    const { chiSquared } = tally;
    if (chiSquared > BIASED_ABOVE) return true;
    if (chiSquared < shuffles / SHUFFLES_PER_POINT) break;
  }
  return false;
}

/** In words. The grid can only clear a shuffle early, and its counts tell one bias from another. */
export function fairnessOf(shuffle: Shuffle, random: Random): string {
  const counts = countOnGrid(shuffle, random);
  if (new Set(counts).size === 1 || !isBiased(shuffle, random)) return "every order is equally likely";
  const evidence = counts
    ? ` (evenly spread draws give the orders 012, 021, 102, 120, 201 and 210 these counts: ${counts.join(", ")})`
    : "";
  return `some orders are more likely than others${evidence}`;
}
