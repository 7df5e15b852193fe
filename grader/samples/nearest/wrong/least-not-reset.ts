// The least distance carries over to the next new row.
import type { Matrix, Vector } from "@vecgrade/linalg";

export function predictNearest(X: Matrix, y: Vector, newX: Matrix): Vector {
  const out: Vector = [];
  let least = Infinity;
  for (const row of newX) {
    let best = 0;
    for (let i = 0; i < X.length; i++) {
      let distance = 0;
      for (let j = 0; j < row.length; j++) distance += (row[j] - X[i][j]) ** 2;
      if (distance < least) [least, best] = [distance, i];
    }
    out.push(y[best]);
  }
  return out;
}
export function leaveOneOutError(X: Matrix, y: Vector): number {
  let total = 0;
  for (let i = 0; i < X.length; i++) {
    const [p] = predictNearest(X.filter((_, k) => k !== i), y.filter((_, k) => k !== i), [X[i]]);
    total += (y[i] - p) ** 2;
  }
  return total / X.length;
}
