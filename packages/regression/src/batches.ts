/** A source of numbers that are uniform on [0, 1). */
export type Random = () => number;

/** `size` row indices below n, drawn with replacement. */
export function sampledBatch(n: number, size: number, random: Random): number[] {
  return Array.from({ length: size }, () => Math.floor(random() * n));
}

/** Puts the rows in a random order, in place, with every order equally likely (Fisher–Yates). */
export function shuffle<Rows extends number[] | Int32Array>(rows: Rows, random: Random): Rows {
  for (let i = rows.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    const moved = rows[i];
    rows[i] = rows[j];
    rows[j] = moved;
  }
  return rows;
}

/** One epoch: each index below n once, shuffled and cut into batches of `size`. The last may be short. */
export function shuffledBatches(n: number, size: number, random: Random): number[][] {
  if (!Number.isInteger(size) || size < 1) throw new RangeError(`A batch needs a whole number of rows, not ${size}`);
  const rows = Array.from({ length: n }, (_, i) => i);
  shuffle(rows, random);
  return Array.from({ length: Math.ceil(n / size) }, (_, k) => rows.slice(k * size, (k + 1) * size));
}

/** 0, 1, …, n − 1. */
export function rowIndices(n: number): Int32Array {
  return new Int32Array(n).map((_, i) => i);
}
