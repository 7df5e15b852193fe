// Expands the square as in shape-puzzles, and masks the diagonal.
import { dotProduct, type Matrix, matmul, transpose, type Vector } from "@vecgrade/linalg";

function squaredDistances(A: Matrix, B: Matrix): Matrix {
  return matmul(A, transpose(B)).map((row, i) => row.map((ab, j) => dotProduct(A[i], A[i]) + dotProduct(B[j], B[j]) - 2 * ab));
}
const argmin = (v: Vector) => v.indexOf(Math.min(...v));

export function predictNearest(X: Matrix, y: Vector, newX: Matrix): Vector {
  return squaredDistances(newX, X).map((row) => y[argmin(row)]);
}

export function leaveOneOutError(X: Matrix, y: Vector): number {
  const D = squaredDistances(X, X);
  for (let i = 0; i < X.length; i++) D[i][i] = Infinity;
  const e = D.map((row, i) => y[i] - y[argmin(row)]);
  return dotProduct(e, e) / e.length;
}
