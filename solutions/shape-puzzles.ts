// @given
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
  return flatten(matmul(X, ones(X[0].length, 1)));
}

/** The sum of each column. Shapes: n×d → d. */
export function columnSums(X: Matrix): Vector {
  return flatten(matmul(ones(1, X.length), X));
}

/** The mean of each column. Shapes: n×d → d. */
export function columnMeans(X: Matrix): Vector {
  return flatten(scale([columnSums(X)], 1 / X.length));
}

/** Entry [i][j] is a[i] × b[j]. Shapes: n, m → n×m. */
export function outer(a: Vector, b: Vector): Matrix {
  return matmul(colVector(a), [b]);
}

/** X with each column's mean subtracted from its entries. Shapes: n×d → n×d. */
export function centre(X: Matrix): Matrix {
  return subtract(X, matmul(ones(X.length, 1), [columnMeans(X)]));
}

/** Entry [i][j] is the dot product of rows i and j. Shapes: n×d → n×n. */
export function gram(X: Matrix): Matrix {
  return matmul(X, transpose(X));
}

/** The dot product of each row with itself. Shapes: n×d → n. */
export function squaredLengths(X: Matrix): Vector {
  return rowSums(multiplyEntries(X, X));
}

/** Entry [i][j] is the squared distance from row i of A to row j of B. Shapes: n×d, m×d → n×m. */
export function squaredDistances(A: Matrix, B: Matrix): Matrix {
  const fromA = matmul(colVector(squaredLengths(A)), ones(1, B.length));
  const fromB = matmul(ones(A.length, 1), [squaredLengths(B)]);
  return subtract(add(fromA, fromB), scale(matmul(A, transpose(B)), 2));
}

/** Entry [i][j] is the prediction for row i by the model with column j of W and b[j]. Shapes: n×d, d×m, m → n×m. */
export function predictMany(X: Matrix, W: Matrix, b: Vector): Matrix {
  const biases = matmul(ones(X.length, 1), [b]);
  return add(matmul(X, W), biases);
}

// @given
/** A − v as NumPy works it out: v is subtracted from each row, after a lone column is stretched to v's length. */
function looseMinus(A: Matrix, v: Vector): Matrix {
  return A.map((row) => v.map((value, j) => (row[j] ?? row[0]) - value));
}

/** The mean squared error of the predictions Xw. Shapes: n×d, n, d → one number. */
export function meanSquaredError(X: Matrix, y: Vector, w: Vector): number {
  // @stub // This runs, and its result looks like a loss. Mend it.
  // @stub const errors = flatten(looseMinus(matmul(X, colVector(w)), y));
  const errors = flatten(looseMinus(transpose(matmul(X, colVector(w))), y));
  // @given
  return dotProduct(errors, errors) / errors.length;
}
