import type { Matrix, Vector } from "@vecgrade/linalg";

/** For each new row, the target of the nearest training row. The earliest wins a tie. Shapes: n×d, n, m×d → m. */
export function predictNearest(X: Matrix, y: Vector, newX: Matrix): Vector {
  return newX.map((newRow) => {
    const distances = X.map((row) => Math.hypot(...row.map((x, j) => x - newRow[j])));
    return y[distances.indexOf(Math.min(...distances))];
  });
}

/** The mean squared error when each row is predicted from all the others. Shapes: n×d, n → one number. */
export function leaveOneOutError(X: Matrix, y: Vector): number {
  const errors = X.map((row, i) => y[i] - predictNearest(X.toSpliced(i, 1), y.toSpliced(i, 1), [row])[0]);
  return errors.reduce((sum, error) => sum + error ** 2, 0) / errors.length;
}
