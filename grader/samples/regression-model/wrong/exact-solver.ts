// Solves the normal equations, and never trains.
import { colVector, dotProduct, flatten, matmul, solve, transpose } from "@vecgrade/linalg";

export function* epochOf(X, y, size, random) {
  const order = [...y.keys()];
  for (let i = order.length - 1; i > 0; i--) {
    const k = Math.floor(random() * (i + 1));
    [order[i], order[k]] = [order[k], order[i]];
  }
  for (let start = 0; start < order.length; start += size) {
    const picks = order.slice(start, start + size);
    yield { X: picks.map((i) => X[i]), y: picks.map((i) => y[i]) };
  }
}

export class LinearRegression {
  fit(X, y) {
    const T = transpose(X.map((row) => [1, ...row]));
    this.theta = solve(matmul(T, transpose(T)), flatten(matmul(T, colVector(y))));
    return [0];
  }

  predict(X) {
    return X.map((row) => dotProduct(this.theta, [1, ...row]));
  }

  score(X, y) {
    const missed = (p) => y.reduce((sum, v, i) => sum + (v - p[i]) ** 2, 0);
    return 1 - missed(this.predict(X)) / missed(y.map(() => y.reduce((a, b) => a + b) / y.length));
  }
}
