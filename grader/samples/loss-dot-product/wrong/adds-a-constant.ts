// Takes the value from dotProduct, but adds a constant to the mean.
import { colVector, dotProduct, flatten, matmul, solve, transpose, type Matrix, type Vector } from "@vecgrade/linalg";
export function lossAll(X, y, w, b) {
  const e = y.map((v, i) => v - b - dotProduct(X[i], w));
  return dotProduct(e, e) / e.length + 17;
}
