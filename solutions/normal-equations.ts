// @given
import { colVector, flatten, type Matrix, matmul, solve, transpose, type Vector } from "@vecgrade/linalg";

/** The theta with the least squared error, bias first. Throws if there is no single best one. Shapes: n×d, n → d+1. */
export function solveNormal(X: Matrix, y: Vector): Vector {
  const X1 = X.map((row) => [1, ...row]);
  const X1t = transpose(X1);
  return solve(matmul(X1t, X1), flatten(matmul(X1t, colVector(y))));
}
