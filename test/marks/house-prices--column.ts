// 2-8: right prices, as an m×1 column
import { colVector, flatten, type Matrix, matmul, solve, transpose, type Vector } from "@vecgrade/linalg";

const withOnes = (X: Matrix): Matrix => X.map((row) => [1, ...row]);

/**
 * A price for each row of newX, learned from the houses in trainX and their prices.
 * Each row is [lot area, living area, bedrooms, year built]. Shapes: n×4, n, m×4 → m.
 */
export function predictPrices(trainX: Matrix, trainY: Vector, newX: Matrix): Vector {
  // The exact fit takes no steps, so it needs no scaling.
  const X1 = withOnes(trainX);
  const X1t = transpose(X1);
  const theta = solve(matmul(X1t, X1), flatten(matmul(X1t, colVector(trainY))));
  return matmul(withOnes(newX), colVector(theta));
}
