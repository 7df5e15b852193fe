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

/** a·b = Σ a[i] b[i], for two vectors of the same length. */
export function dotProduct(a: Vector, b: Vector): number {
  const n = lengthOf(a, "dotProduct");
  if (n !== lengthOf(b, "dotProduct")) throw new RangeError(`dotProduct: the lengths ${n} and ${b.length} differ`);
  let sum = 0;
  for (let i = 0; i < n; i++) sum += a[i] * b[i];
  return sum;
}

/** (AB)[i][j] = Σ A[i][k] B[k][j]. Shapes: n×m · m×p → n×p. */
export function matmul(A: Matrix, B: Matrix): Matrix {
  const { n, m, p } = productShape(A, B);
  const product: Matrix = [];
  for (let i = 0; i < n; i++) {
    const left = A[i];
    const row: Vector = [];
    for (let j = 0; j < p; j++) {
      let sum = 0;
      for (let k = 0; k < m; k++) sum += left[k] * B[k][j];
      row[j] = sum;
    }
    product[i] = row;
  }
  return product;
}

/** Aᵀ[j][i] = A[i][j]. Shapes: n×d → d×n. */
export function transpose(A: Matrix): Matrix {
  const d = columnsOf(A, "transpose");
  const n = A.length;
  const columns: Matrix = [];
  for (let j = 0; j < d; j++) {
    const column: Vector = [];
    for (let i = 0; i < n; i++) column[i] = A[i][j];
    columns[j] = column;
  }
  return columns;
}

/** A vector as a matrix with one column. Shapes: n → n×1. */
export function colVector(v: Vector): Matrix {
  const n = lengthOf(v, "colVector");
  const column: Matrix = [];
  for (let i = 0; i < n; i++) column[i] = [v[i]];
  return column;
}

/** The entries of A, row by row. Shapes: n×d → n·d. */
export function flatten(A: Matrix): Vector {
  const d = columnsOf(A, "flatten");
  const n = A.length;
  const entries: Vector = [];
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < d; j++) entries[i * d + j] = A[i][j];
  }
  return entries;
}
