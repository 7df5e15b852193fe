// Lets matmul throw, and then rewords the library's error.
import { colVector, dotProduct, flatten, matmul, transpose } from "@vecgrade/linalg";
export function predictAll(X, w, b) {
  try {
    return flatten(matmul(X, colVector(w))).map((p) => p + b);
  } catch (e) {
    throw new Error(`${X[0].length} vs ${w.length}`);
  }
}
