import type { Matrix, Vector } from "@vecgrade/linalg";

export const grid = (rows: number, columns: number, entry: (i: number, j: number) => number): Matrix =>
  Array.from({ length: rows }, (_, i) => Array.from({ length: columns }, (_, j) => entry(i, j)));

export const sumOver = (count: number, term: (k: number) => number): number =>
  Array.from({ length: count }, (_, k) => term(k)).reduce((sum, x) => sum + x, 0);

type Bound = (n: number, m: number, p: number) => number;

/** The three loops of n×m · m×p, so that each mistake can get one of them wrong. */
export interface Loops {
  rows: Bound;
  columns: Bound;
  terms: Bound;
  entry(terms: number, left: (k: number) => number, right: (k: number) => number): number;
}

const RIGHT: Loops = {
  rows: (n) => n,
  columns: (_n, _m, p) => p,
  terms: (_n, m) => m,
  entry: (terms, left, right) => sumOver(terms, (k) => left(k) * right(k)),
};

export function productBy(change: Partial<Loops>): (A: Matrix, B: Matrix) => Matrix {
  const { rows, columns, terms, entry } = { ...RIGHT, ...change };
  return (A, B) => {
    const sizes = [A.length, B.length, B[0].length] as const;
    return grid(rows(...sizes), columns(...sizes), (i, j) =>
      entry(
        terms(...sizes),
        (k) => A[i][k],
        (k) => B[k][j],
      ),
    );
  };
}

export const dot = (a: Vector, b: Vector): number => sumOver(a.length, (i) => a[i] * b[i]);
export const flip = (A: Matrix): Matrix => grid(A[0].length, A.length, (j, i) => A[i][j]);
