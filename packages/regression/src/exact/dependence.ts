import { dot } from "./sums.ts";
import { solveUpper } from "./triangular.ts";

/** A column that is a linear combination of the earlier columns `on`. A column of zeros depends on none. */
export type Dependence = { column: number; on: number[] };

/** What is left of a column is rounding error when it is this small beside the terms that cancelled to leave it. */
const ROUNDING = 1e-13;

/**
 * The columns of R that a new column is made of, or undefined if it is independent of them.
 * `within` is its part inside their span, and `beyond` the length of the rest.
 */
export function dependenceOf(R: Float64Array[], within: Float64Array, beyond: number): number[] | undefined {
  const terms = solveUpper(R, within).map((amount, j) => Math.abs(amount) * Math.sqrt(dot(R[j], R[j])));
  const total = terms.reduce((sum, term) => sum + term, 0);
  if (beyond > ROUNDING * total) return undefined;
  return [...terms.keys()].filter((j) => terms[j] > 1e3 * ROUNDING * total);
}

/** No single best fit exists, because some columns repeat what others hold. */
export class DependentColumnsError extends RangeError {
  override name = "DependentColumnsError";
  /** The names of columns whose removal leaves a sound problem. */
  readonly columns: string[];

  constructor(dependent: Dependence[], names: string[]) {
    const reasons = dependent.map(({ column, on }) => `${names[column]} ${reason(on.map((j) => names[j]))}`);
    super(`The columns are linearly dependent, so there is no single best fit: ${reasons.join("; ")}`);
    this.columns = dependent.map(({ column }) => names[column]);
  }
}

function reason(others: string[]): string {
  if (others.length === 0) return "is all zeros";
  if (others.length === 1) return `is a multiple of ${others[0]}`;
  return `is a combination of ${others.slice(0, -1).join(", ")} and ${others.at(-1)}`;
}
