// Returns the average of the library's value and a sum made by hand.
import { colVector, dotProduct, flatten, matmul, solve, transpose, type Matrix, type Vector } from "@vecgrade/linalg";
export function lossAll(X, y, w, b) {
  const e = y.map((v, i) => v - b - dotProduct(X[i], w));
  return (dotProduct(e, e) + e.reduce((s, v) => s + v * v, 0)) / 2 / y.length;
}
