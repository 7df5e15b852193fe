export type Vector = number[];

/** A list of rows, all of the same length. */
export type Matrix = number[][];

/** The length of v. Throws, in the name of `caller`, unless v is a flat list. */
export function lengthOf(v: Vector, caller: string): number {
  if (typeof v !== "object" || v?.length === undefined) {
    throw new TypeError(`${caller} needs a vector (a list of numbers), but got ${v === null ? v : typeof v}`);
  }
  if (Array.isArray(v[0])) throw new TypeError(`${caller} needs a vector (a list of numbers), but got a matrix`);
  return v.length;
}

/** The number of columns of A. Throws, in the name of `caller`, unless A is a rectangle with at least one row. */
export function columnsOf(A: Matrix, caller: string): number {
  const columns = A?.[0]?.length;
  if (columns === undefined) {
    const got = Array.isArray(A) ? (A.length > 0 ? "a vector" : "an empty list") : typeof A;
    throw new TypeError(`${caller} needs a matrix (a list of rows), but got ${got}`);
  }
  for (let i = 1; i < A.length; i++) {
    if (A[i]?.length !== columns) {
      throw new RangeError(`${caller}: row ${i} has length ${A[i]?.length}, but row 0 has length ${columns}`);
    }
  }
  return columns;
}

/** The sizes in n×m · m×p. Throws unless the two matrices can be multiplied. */
export function productShape(A: Matrix, B: Matrix): { n: number; m: number; p: number } {
  const m = columnsOf(A, "matmul");
  const p = columnsOf(B, "matmul");
  const n = A.length;
  if (m !== B.length) {
    throw new RangeError(`matmul: cannot multiply ${n}×${m} by ${B.length}×${p}, because the inner sizes differ`);
  }
  return { n, m, p };
}
