import fc from "fast-check";
import { size, sources } from "../../linalg/test/random.ts";

export { distance, size, source, sources } from "../../linalg/test/random.ts";

/** Small problems of any shape, with a model to evaluate. */
export const problems = fc
  .tuple(sources, size(12), size(5))
  .map(([{ matrix, vector, number }, n, d]) => ({ X: matrix(n, d), y: vector(n), w: vector(d), b: number() }));

/** Made-up houses with correlated features of very different sizes. */
export function houses({ matrix, number }, n) {
  const X = matrix(n, 4).map(([a, b, c, d]) => [1e4 + 5e3 * a, 1500 + 500 * b + 400 * a, 3 + c + b, 1980 + 25 * d]);
  const y = X.map(
    ([lot, area, rooms, year]) => -9e5 + 2 * lot + 110 * area - 8000 * rooms + 480 * year + 2e4 * number(),
  );
  return { X, y };
}

/** The largest relative difference between two models, or any two nested lists. */
export function relativeError(found, expected) {
  const flat = found.flat();
  return Math.max(...expected.flat().map((value, j) => Math.abs(flat[j] / value - 1)));
}
