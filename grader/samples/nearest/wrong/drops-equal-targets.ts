// Leaves a target out by its value, so equal targets go with it.
import type { Matrix, Vector } from "@vecgrade/linalg";

function distance(a: Vector, b: Vector): number {
  let sum = 0;
  for (let j = 0; j < a.length; j++) sum += (a[j] - b[j]) ** 2;
  return sum;
}

export function predictNearest(X: Matrix, y: Vector, newX: Matrix): Vector {
  return newX.map((row) => {
    let best = 0;
    for (let i = 1; i < X.length; i++) {
      if (distance(X[i], row) < distance(X[best], row)) best = i;
    }
    return y[best];
  });
}

export function leaveOneOutError(X: Matrix, y: Vector): number {
  let total = 0;
  for (let i = 0; i < X.length; i++) {
    const otherX = X.filter((_, k) => k !== i);
    const otherY = y.filter((target) => target !== y[i]);
    total += (y[i] - predictNearest(otherX, otherY, [X[i]])[0]) ** 2;
  }
  return total / X.length;
}
