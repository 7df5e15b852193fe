import fc from "fast-check";

fc.configureGlobal({ seed: 1, numRuns: 100 });

/** Numbers uniform on [−1, 1), from a stream that `seed` fixes. */
export function source(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const number = () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x85ebca6b) + 0.3) / 2 ** 31;
  };
  const vector = (n) => Array.from({ length: n }, number);
  const matrix = (n, d) => Array.from({ length: n }, () => vector(d));
  return { number, vector, matrix };
}

export const sources = fc.integer().map(source);
export const size = (max, min = 1) => fc.integer({ min, max });

/** The largest difference between the entries of two nested lists. NaN if their shapes differ. */
export function distance(a, b) {
  if (typeof a === "number") return Math.abs(a - b);
  return a.length === b.length ? a.reduce((most, x, i) => Math.max(most, distance(x, b[i])), 0) : Number.NaN;
}
