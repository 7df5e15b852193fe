// Stacks rows with a spread, and takes means with a matrix of 1/n.
import { add, dotProduct, type Matrix, matmul, multiplyEntries, ones, scale, transpose, type Vector } from "@vecgrade/linalg";

const filled = (n: number, d: number, k: number): Matrix => Array(n).fill(Array(d).fill(k));
export const columnSums = (X: Matrix): Vector => matmul(filled(1, X.length, 1), X)[0];
export const rowSums = (X: Matrix): Vector => columnSums(transpose(X));
export const columnMeans = (X: Matrix): Vector => matmul(filled(1, X.length, 1 / X.length), X).flat();
export const outer = (a: Vector, b: Vector): Matrix => transpose(matmul(transpose([b]), [a]));
export const centre = (X: Matrix): Matrix => add(X, matmul(filled(X.length, X.length, -1 / X.length), X));
export const gram = (X: Matrix): Matrix => matmul(X, transpose(X));
export const squaredLengths = (X: Matrix): Vector => columnSums(transpose(multiplyEntries(X, X)));
export function squaredDistances(A: Matrix, B: Matrix): Matrix {
  const left = transpose([...transpose(scale(A, -2)), squaredLengths(A), Array(A.length).fill(1)]);
  return matmul(left, [...transpose(B), Array(B.length).fill(1), squaredLengths(B)]);
}
export const predictMany = (X: Matrix, W: Matrix, b: Vector): Matrix =>
  matmul(transpose([...transpose(X), ...ones(1, X.length)]), [...W, b]);
export const meanSquaredError = (X: Matrix, y: Vector, w: Vector): number =>
  X.reduce((sum, row, i) => sum + (dotProduct(row, w) - y[i]) ** 2 / y.length, 0);
