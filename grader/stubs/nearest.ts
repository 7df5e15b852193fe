// The task is in README.md, beside this file.
import type { Matrix, Vector } from "@vecgrade/linalg";

/** For each new row, the target of the nearest training row. The earliest wins a tie. Shapes: n×d, n, m×d → m. */
export function predictNearest(X: Matrix, y: Vector, newX: Matrix): Vector {
  throw new Error("predictNearest is not written yet");
}

/** The mean squared error when each row is predicted from all the others. Shapes: n×d, n → one number. */
export function leaveOneOutError(X: Matrix, y: Vector): number {
  throw new Error("leaveOneOutError is not written yet");
}
