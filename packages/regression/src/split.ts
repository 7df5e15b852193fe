import { type Random, rowIndices, shuffle } from "./batches.ts";

/** Row indices, each list in rising order. */
export type Split = { train: Int32Array; test: Int32Array };

/** Holds out a random `testFraction` of n rows, rounded to the nearest row. */
export function splitRows(n: number, testFraction: number, random: Random): Split {
  if (!(testFraction >= 0 && testFraction < 1)) {
    throw new RangeError(`The test fraction must be at least 0 and below 1, but is ${testFraction}`);
  }
  const held = Math.round(n * testFraction);
  if (testFraction > 0 && (held === 0 || held === n)) {
    throw new RangeError(
      `A test fraction of ${testFraction} of ${n} rows leaves none to ${held ? "train" : "test"} on`,
    );
  }
  const rows = rowIndices(n);
  if (held > 0) shuffle(rows, random);
  return { train: rows.slice(held).sort(), test: rows.slice(0, held).sort() };
}
