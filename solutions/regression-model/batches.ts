import type { Matrix, Vector } from "@vecgrade/linalg";

/** Some rows, each with its target. */
export type Batch = { X: Matrix; y: Vector };

/** One epoch: the rows in a fair shuffle, in batches of `size`. Only the last may be short. */
export function* epochOf(X: Matrix, y: Vector, size: number, random: () => number): Generator<Batch> {
  const order = [...X.keys()];
  // Fisher–Yates: the last open place takes any of the rows that have no place yet.
  for (let open = order.length; open > 1; open--) {
    const chosen = Math.floor(random() * open);
    [order[open - 1], order[chosen]] = [order[chosen], order[open - 1]];
  }
  for (let start = 0; start < order.length; start += size) {
    const picks = order.slice(start, start + size);
    yield { X: picks.map((i) => X[i]), y: picks.map((i) => y[i]) };
  }
}
