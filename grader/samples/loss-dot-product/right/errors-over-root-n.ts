// Divides the errors by the root of n first, and uses dotProduct for the predictions too.
import { colVector, dotProduct, flatten, matmul, transpose } from "@vecgrade/linalg";
export const lossAll = (X, y, w, b) => {
  const e = X.map((r, i) => (dotProduct(r, w) + b - y[i]) / Math.sqrt(y.length));
  return Math.abs(dotProduct(e, e));
};
