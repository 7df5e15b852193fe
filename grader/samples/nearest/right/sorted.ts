// Expands |a − b|² into dot products, and ranks the rows with a stable sort.
import { dotProduct } from "@vecgrade/linalg";

const apart = (a, b) => dotProduct(a, a) + dotProduct(b, b) - 2 * dotProduct(a, b);
const ranked = (X, point) => [...X.keys()].sort((i, k) => apart(X[i], point) - apart(X[k], point));

export const predictNearest = (X, y, newX) => newX.map((point) => y[ranked(X, point)[0]]);
export const leaveOneOutError = (X, y) =>
  X.reduce((sum, row, i) => sum + (y[i] - y[ranked(X, row).find((k) => k !== i)]) ** 2 / y.length, 0);
