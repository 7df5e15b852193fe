// Puts the row itself in the message, and not its length.
import { colVector, dotProduct, flatten, matmul, transpose } from "@vecgrade/linalg";
export function predictAll(X, w, b) {
  for (const [i, r] of X.entries()) if (r.length !== w.length) throw new Error(`row ${i} has ${r}, w has ${w.length}`);
  return flatten(matmul(X, colVector(w))).map((p) => p + b);
}
