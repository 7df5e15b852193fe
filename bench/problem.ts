import { seededRandom } from "@vecgrade/regression/pipeline";

/** n rows one after another, each of d features with deviation 1 and then a noisy linear target. */
export function randomRows(n: number, d: number, seed = "bench"): Float64Array {
  const random = seededRandom(seed);
  const rows = new Float64Array(n * (d + 1)).map(() => (random() - 0.5) * Math.sqrt(12));
  for (let start = 0; start < rows.length; start += d + 1) {
    for (let j = 0; j < d; j++) rows[start + d] += (j + 1) * rows[start + j];
  }
  return rows;
}

/** Throws unless two answers agree to nine digits of their largest entry. */
export function requireAgreement(who: string, answer: number[], expected: number[]): void {
  const size = expected.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
  const agrees = answer.length === expected.length && answer.every((x, i) => Math.abs(x - expected[i]) <= 1e-9 * size);
  if (!agrees) throw new Error(`The answer of ${who} differs from vecgrade's`);
}
