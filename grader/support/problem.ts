import { type Random, rows } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import { houses } from "./houses.ts";

export interface Problem {
  X: Matrix;
  y: Vector;
  w: Vector;
  b: number;
}

/** Small distinct whole numbers in 3×2, which show a missing transpose or 1/n and can be followed by hand. */
export const small: Problem = { X: rows([1, 2], [3, -1], [-2, 4]), y: [7, 5, -3], w: [2, -3], b: 6 };

export const threeThenTen: Problem[] = [small, { ...houses, w: [60, 5, -25, 10], b: 300 }];

/** Rows by columns, one for each case. The first is small but not degenerate; then come the edges. */
const SHAPES = rows([3, 2], [4, 1], [1, 3], [2, 4], [3, 3], [1, 1], [5, 3], [12, 5]);

/** Whole numbers in the first case and decimals after it, and never zero, which would hide a term. */
function entry(random: Random, size = 3): number {
  const magnitude = random.case === 0 ? random.int(1, size) : random.decimal(0.11, size);
  return random.pick([-1, 1]) * magnitude;
}

export function vector(random: Random, length: number, size?: number): Vector {
  return Array.from({ length }, () => entry(random, size));
}

export function matrix(random: Random, n: number, d: number, size?: number): Matrix {
  return Array.from({ length: n }, () => vector(random, d, size));
}

/** Data and a model, in a shape that depends on the case. */
export function problem(random: Random): Problem {
  const [n, d] = SHAPES[random.case % SHAPES.length];
  return { X: matrix(random, n, d), y: vector(random, n, 9), w: vector(random, d), b: entry(random) };
}

/** A longer vector with its first entry repeated at the end, which trips code that looks entries up by value. */
export const withRepeat = (v: Vector): Vector => (v.length > 3 ? v.with(-1, v[0]) : v);
