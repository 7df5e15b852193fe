import { printAs } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";

export type Gradient = (X: Matrix, y: Vector, w: Vector, b: number) => [Vector, number];

const MOST_ENTRIES = 100_000;

// Students can read this in a handout, so it is a loop, like the one in their stub. It is terse, so that an example fits a
// screen of 80×24 with no line wrapped.
const setUp = (name: string, result: string): string => `const ${name} = (f) => (X, y, w, b, n = X.length) => {
  const e = (r, i) => r.reduce((p, x, j) => p + x * w[j], b - y[i]);
  const t = (j) => (s, r, i) => s + e(r, i) * (r[j] ?? 1);
  const d = (j) => (2 / n) * X.reduce(t(j), 0);
  return ${result}; };`;

const GRADIENT_THEN = setUp("gradientThen", "f(w.map((_, j) => d(j)), d(-1), n)");
const EACH_ENTRY = setUp("eachEntry", "[w.map((_, j) => f(d(j), n)), f(d(-1), n)]");

/** A gradient that is made from text, so that an example prints the very code that ran. */
function fromText(helper: string, source: string, onCall?: (features: number) => void): Gradient {
  const gradient: Gradient = new Function(`${helper} return ${source};`)();
  const heard: Gradient = (X, y, w, b) => {
    // This runs outside the sandbox, where no fuel would stop it.
    if (X.length * w.length > MOST_ENTRIES) throw new RangeError("This input is too large for a test");
    onCall?.(w.length);
    return gradient(X, y, w, b);
  };
  return printAs(source, heard, helper);
}

const withRowCount = (code: string): string => (/\bn\b/.test(code) ? ", n" : "");

/** A gradient that returns `result`, an expression in the right `dw` and `db` and the row count `n`. */
export const candidate = (result: string, onCall?: (features: number) => void): Gradient =>
  fromText(GRADIENT_THEN, `gradientThen((dw, db${withRowCount(result)}) => ${result})`, onCall);

/** The right gradient, with any operation such as "+ 1" or "* n" applied to every number. */
export const everywhere = (operation = ""): Gradient =>
  fromText(EACH_ENTRY, `eachEntry((g${withRowCount(operation)}) => ${`g ${operation}`.trim()})`);
