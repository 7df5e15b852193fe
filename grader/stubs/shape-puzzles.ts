// The task is in README.md, beside this file.
import {
  add,
  colVector,
  dotProduct,
  flatten,
  type Matrix,
  matmul,
  multiplyEntries,
  ones,
  scale,
  subtract,
  transpose,
  type Vector,
} from "@vecgrade/linalg";

/** The sum of each row. Shapes: n×d → n. */
export function rowSums(X: Matrix): Vector {
  throw new Error("rowSums is not written yet");
}

/** The sum of each column. Shapes: n×d → d. */
export function columnSums(X: Matrix): Vector {
  throw new Error("columnSums is not written yet");
}

/** The mean of each column. Shapes: n×d → d. */
export function columnMeans(X: Matrix): Vector {
  throw new Error("columnMeans is not written yet");
}

/** Entry [i][j] is a[i] × b[j]. Shapes: n, m → n×m. */
export function outer(a: Vector, b: Vector): Matrix {
  throw new Error("outer is not written yet");
}

/** X with each column's mean subtracted from its entries. Shapes: n×d → n×d. */
export function centre(X: Matrix): Matrix {
  throw new Error("centre is not written yet");
}

/** Entry [i][j] is the dot product of rows i and j. Shapes: n×d → n×n. */
export function gram(X: Matrix): Matrix {
  throw new Error("gram is not written yet");
}

/** The dot product of each row with itself. Shapes: n×d → n. */
export function squaredLengths(X: Matrix): Vector {
  throw new Error("squaredLengths is not written yet");
}

/** Entry [i][j] is the squared distance from row i of A to row j of B. Shapes: n×d, m×d → n×m. */
export function squaredDistances(A: Matrix, B: Matrix): Matrix {
  throw new Error("squaredDistances is not written yet");
}

/** Entry [i][j] is the prediction for row i by the model with column j of W and b[j]. Shapes: n×d, d×m, m → n×m. */
export function predictMany(X: Matrix, W: Matrix, b: Vector): Matrix {
  throw new Error("predictMany is not written yet");
}

/** A − v as NumPy works it out: v is subtracted from each row, after a lone column is stretched to v's length. */
function looseMinus(A: Matrix, v: Vector): Matrix {
  return A.map((row) => v.map((value, j) => (row[j] ?? row[0]) - value));
}

/** The mean squared error of the predictions Xw. Shapes: n×d, n, d → one number. */
export function meanSquaredError(X: Matrix, y: Vector, w: Vector): number {
  // This runs, and its result looks like a loss. Mend it.
  const errors = flatten(looseMinus(matmul(X, colVector(w)), y));
  return dotProduct(errors, errors) / errors.length;
}
