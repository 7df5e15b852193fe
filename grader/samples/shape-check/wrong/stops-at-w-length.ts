// Checks only as many rows as w has entries.
import { colVector, dotProduct, flatten, matmul, transpose } from "@vecgrade/linalg";
export function predictAll(X, w, b) {
  for (const [i, r] of X.entries())
    if (i < w.length && r.length !== w.length) throw new Error(`row ${i} has ${r.length}, w has ${w.length}`);
  return flatten(matmul(X, colVector(w))).map((p) => p + b);
}
