import type { Lab, LibraryCall } from "@vecgrade/harness";
import type { Matrix } from "@vecgrade/linalg";
import type { Gradient } from "./candidates.ts";
import type { Problem } from "./problem.ts";

/** Where dw comes from, seen by scaling the result of each product that sums over the n rows. It needs n > d + 1. */
export function source(gradient: Gradient, lab: Lab, { X, y, w, b }: Problem): string {
  const calls = lab.watch("matmul");
  const [plain] = gradient(X, y, w, b);
  const sumsOverRows = ({ args, threw }: LibraryCall): boolean => !threw && (args[1] as Matrix).length === y.length;
  const products = [...new Set(calls.filter(sumsOverRows).map(({ args }) => String(args)))];
  if (calls.length === 0) return "the library's matmul is not called";
  if (products.length === 0) return "matmul is called, but not to sum over the rows";

  const follows = (product: string, nudge: number): boolean => {
    lab.alter("matmul", (result: Matrix, ...args: Matrix[]) =>
      String(args) === product ? result.map((row) => row.map((x) => x * (1 + nudge))) : result,
    );
    try {
      const [dw] = gradient(X, y, w, b);
      return plain.every((slope, j) => Math.abs((dw[j] / slope - 1) / nudge - 1) < 0.05);
    } catch {
      return false;
    }
  };
  // The tiny nudge passes an answer that checks itself against a loop, and the large one an answer that rounds.
  return products.some((product) => follows(product, 2 ** -42) || follows(product, 1))
    ? "all of dw comes from one matmul"
    : "matmul sums over the rows, but dw does not come from one such call";
}
