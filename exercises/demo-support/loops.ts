// The model as plain loops: the working code that the matrix forms are compared with.
import type { Vector } from "@vecgrade/linalg";
import type { Data } from "./made-up.ts";

export function predictOne(row: Vector, w: Vector, b: number): number {
  let p = b;
  for (let j = 0; j < w.length; j++) p += row[j] * w[j];
  return p;
}

export function lossByLoop({ X, y }: Data, w: Vector, b: number): number {
  let total = 0;
  for (let i = 0; i < X.length; i++) total += (y[i] - predictOne(X[i], w, b)) ** 2;
  return total / X.length;
}

export function gradientByLoop({ X, y }: Data, w: Vector, b: number): [Vector, number] {
  const dw = w.map(() => 0);
  let db = 0;
  for (let i = 0; i < X.length; i++) {
    const row = X[i];
    const share = (-2 / X.length) * (y[i] - predictOne(row, w, b));
    for (let j = 0; j < w.length; j++) dw[j] += share * row[j];
    db += share;
  }
  return [dw, db];
}
