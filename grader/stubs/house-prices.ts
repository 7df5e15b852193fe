// The task is in README.md, beside this file.
import type { Matrix, Vector } from "@vecgrade/linalg";

/**
 * A price for each row of newX, learned from the houses in trainX and their prices.
 * Each row is [lot area, living area, bedrooms, year built]. Shapes: n×4, n, m×4 → m.
 */
export function predictPrices(trainX: Matrix, trainY: Vector, newX: Matrix): Vector {
  throw new Error("predictPrices is not written yet");
}
