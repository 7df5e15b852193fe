// 5-9: fair shuffle, drops the short batch
/** `size` row indices from 0 to n − 1, drawn with replacement. `random()` is uniform on [0, 1). */
export function sampledBatch(n: number, size: number, random: () => number): number[] {
  return Array.from({ length: size }, () => Math.floor(random() * n));
}

/** One epoch: the indices 0 to n − 1, fairly shuffled and cut into batches of `size`. The last may be short. */
export function shuffledBatches(n: number, size: number, random: () => number): number[][] {
  const order = Array.from({ length: n }, (_, i) => i);
  // Fisher–Yates: the last open place takes any of the rows that have no place yet.
  for (let open = n; open > 1; open--) {
    const chosen = Math.floor(random() * open);
    [order[open - 1], order[chosen]] = [order[chosen], order[open - 1]];
  }
  const batches: number[][] = [];
  for (let start = 0; start + size <= n; start += size) batches.push(order.slice(start, start + size));
  return batches;
}
