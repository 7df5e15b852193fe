import type { Lab } from "@vecgrade/harness";
import { dotProduct, type Matrix, type Vector } from "@vecgrade/linalg";
import type { Problem } from "./problem.ts";

/** Whether b is a multiple of a: the same vector, its negative, or a copy divided by n. */
const parallel = (a: Vector, b: Vector): boolean =>
  String(a) === String(b) || Math.abs(dotProduct(a, b) ** 2 / (dotProduct(a, a) * dotProduct(b, b)) - 1) < 1e-9;

/** Where the loss comes from, in words. It should be dotProduct of a vector of n entries with itself. */
export function source(
  loss: (X: Matrix, y: Vector, w: Vector, b: number) => number,
  lab: Lab,
  { X, y, w, b }: Problem,
): string {
  const losses: number[] = [];
  const dots: Vector[][] = [];
  const isSquare = (u: Vector, v: Vector): boolean => u.length === y.length && parallel(u, v);
  const use = lab.useOf(
    "dotProduct",
    () => losses[losses.push(loss(X, y, w, b)) - 1],
    (u: Vector, v: Vector) => dots.push([u, v]) > 0 && isSquare(u, v),
  );
  if (use === "never called") return "the library's dotProduct is not called";
  if (use === "called on other arguments") {
    const onRows = dots.every((pair) => pair.some((u) => String(u).includes(String(w))));
    return `dotProduct is called ${onRows ? "only for the predictions" : "but not on one whole vector with itself"}`;
  }

  // A value that is wrong, at once or on a second call, need only move. The other checks will name its fault.
  const [plain] = losses;
  const mean = X.reduce((sum, row, i) => sum + (y[i] - dotProduct(row, w) - b) ** 2, 0) / y.length;
  const isRight = (value: number): boolean => Math.abs(value / mean - 1) < 1e-9;
  const wrongButMoves = (): boolean => (isRight(plain) ? !isRight(loss(X, y, w, b)) : losses.at(-1) !== plain);
  if (use === "used" || !Number.isFinite(Number(plain)) || wrongButMoves())
    return "the result comes from dotProduct(e, e)";
  return dots.some(([u, v]) => u.length === y.length && !isSquare(u, v))
    ? "dotProduct is called but not on one whole vector with itself"
    : "dotProduct(e, e) is called, but the result does not come from it";
}
