// Maps dotProduct over the rows.
import { add, colVector, dotProduct, flatten, type Matrix, matmul, ones, scale, subtract, transpose, type Vector } from "@vecgrade/linalg";

export function rowSums(X: Matrix): Vector {
  return flatten(matmul(X, ones(X[0].length, 1)));
}
export function columnSums(X: Matrix): Vector {
  return flatten(matmul(ones(1, X.length), X));
}
export function columnMeans(X: Matrix): Vector {
  return flatten(scale([columnSums(X)], 1 / X.length));
}
export function outer(a: Vector, b: Vector): Matrix {
  return matmul(colVector(a), [b]);
}
export function centre(X: Matrix): Matrix {
  return subtract(X, matmul(ones(X.length, 1), [columnMeans(X)]));
}
export function gram(X: Matrix): Matrix {
  return matmul(X, transpose(X));
}
export function squaredLengths(X: Matrix): Vector {
  return X.map((row) => dotProduct(row, row));
}
export function squaredDistances(A: Matrix, B: Matrix): Matrix {
  const aa = matmul(colVector(squaredLengths(A)), ones(1, B.length));
  const bb = matmul(ones(A.length, 1), [squaredLengths(B)]);
  return subtract(add(aa, bb), scale(matmul(A, transpose(B)), 2));
}
export function predictMany(X: Matrix, W: Matrix, b: Vector): Matrix {
  return add(matmul(X, W), matmul(ones(X.length, 1), [b]));
}
export function meanSquaredError(X: Matrix, y: Vector, w: Vector): number {
  const errors = flatten(subtract(matmul(X, colVector(w)), colVector(y)));
  return dotProduct(errors, errors) / errors.length;
}
