import type { Lab } from "@vecgrade/harness";
import { dotProduct, type Matrix, type Vector } from "@vecgrade/linalg";
import type { Problem } from "./problem.ts";

/** Whether b is a multiple of a: the same vector, its negative, or a copy divided by n. */
const parallel = (a: Vector, b: Vector): boolean =>
  String(a) === String(b) || Math.abs(dotProduct(a, b) ** 2 / (dotProduct(a, a) * dotProduct(b, b)) - 1) < 1e-9;

/** Where the loss comes from, seen by scaling what dotProduct returns for a vector of n entries with itself. */
export function source(
  loss: (X: Matrix, y: Vector, w: Vector, b: number) => number,
  lab: Lab,
  { X, y, w, b }: Problem,
): string {
  const calls = lab.watch("dotProduct");
  const plain = loss(X, y, w, b);
  const isSquare = (u: Vector, v: Vector): boolean => u.length === y.length && parallel(u, v);
  const dots = calls.map((call) => call.args as [Vector, Vector]);
  if (dots.length === 0) return "the library's dotProduct is not called";
  if (!dots.some(([u, v]) => isSquare(u, v))) {
    const onRows = dots.every(([u]) => u.length === w.length);
    return `dotProduct is called ${onRows ? "only for the predictions" : "but not on one whole vector with itself"}`;
  }

  const change = (nudge: number): number => {
    lab.alter("dotProduct", (dot: number, u: Vector, v: Vector) => (isSquare(u, v) ? dot * (1 + nudge) : dot));
    try {
      return (loss(X, y, w, b) / plain - 1) / nudge;
    } catch {
      return 0;
    }
  };
  // The tiny nudge passes an answer that checks itself against a loop, and the large one an answer that rounds.
  // A half is a square root and a two is a square, which the other checks will name.
  const follows = (ratio: number): boolean => [0.45, 1, 2].some((power) => Math.abs(ratio - power) < 0.06);
  // A result that is no number at all is left to them too.
  if (!Number.isFinite(Number(plain)) || follows(change(2 ** -42)) || follows(change(1))) {
    return "the result comes from dotProduct(e, e)";
  }
  return dots.some(([u, v]) => u.length === y.length && !isSquare(u, v))
    ? "dotProduct is called but not on one whole vector with itself"
    : "dotProduct(e, e) is called, but the result does not come from it";
}
