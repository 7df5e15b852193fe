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
    const onRows = dots.every((pair) => pair.some((u) => String(u).includes(String(w))));
    return `dotProduct is called ${onRows ? "only for the predictions" : "but not on one whole vector with itself"}`;
  }

  const nudged = (nudge: number): number => {
    lab.alter("dotProduct", (dot: number, u: Vector, v: Vector) => (isSquare(u, v) ? dot * (1 + nudge) : dot));
    try {
      return loss(X, y, w, b);
    } catch {
      return plain;
    }
  };
  // The tiny nudge passes an answer that checks itself against a loop, and the large one an answer that rounds.
  const follows = (): boolean =>
    [2 ** -42, 1].some((nudge) => Math.abs((nudged(nudge) / plain - 1) / nudge - 1) < 0.06);
  // A value that is wrong, at once or on a second call, need only move. The other checks will name its fault.
  const mean = X.reduce((sum, row, i) => sum + (y[i] - dotProduct(row, w) - b) ** 2, 0) / y.length;
  const isRight = (value: number): boolean => Math.abs(value / mean - 1) < 1e-9;
  const wrongButMoves = (): boolean => (isRight(plain) ? !isRight(nudged(0)) : nudged(1) !== plain);
  if (!Number.isFinite(Number(plain)) || follows() || wrongButMoves()) {
    return "the result comes from dotProduct(e, e)";
  }
  return dots.some(([u, v]) => u.length === y.length && !isSquare(u, v))
    ? "dotProduct is called but not on one whole vector with itself"
    : "dotProduct(e, e) is called, but the result does not come from it";
}
