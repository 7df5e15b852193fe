import { printAs } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";

export type Gradient = (X: Matrix, y: Vector, w: Vector, b: number) => [Vector, number];

const MOST_ENTRIES = 100_000;

// Students can read this in a handout, so it is a loop, like the one in their stub. It is terse, so that an example fits a screen.
const SET_UP = `const gradientThen = (f) => (X, y, w, b) => {
  const e = (r, i) => r.reduce((p, x, j) => p + x * w[j], b - y[i]);
  const d = (j) => X.reduce((s, r, i) => s + e(r, i) * (r[j] ?? 1), 0);
  const n = X.length, dw = w.map((_, j) => (2 / n) * d(j));
  return f(dw, (2 / n) * d(-1), n); };`;

/**
 * A gradient that returns `result`, an expression in the right `dw` and `db` and the row count `n`.
 * It is made from text, so an example prints the very code that ran.
 */
export function candidate(result: string, onCall?: (features: number) => void): Gradient {
  const source = `gradientThen((dw, db${/\bn\b/.test(result) ? ", n" : ""}) => ${result})`;
  const gradient: Gradient = new Function(`${SET_UP} return ${source};`)();
  const heard: Gradient = (X, y, w, b) => {
    // This runs outside the sandbox, where no fuel would stop it.
    if (X.length * w.length > MOST_ENTRIES) throw new RangeError("This input is too large for a test");
    onCall?.(w.length);
    return gradient(X, y, w, b);
  };
  return printAs(source, heard, SET_UP);
}

/** A candidate with an operation such as "+ 1" or "* n" applied to every number. */
export const everywhere = (operation: string): Gradient =>
  candidate(`[dw.map((g) => g ${operation}), db ${operation}]`);
