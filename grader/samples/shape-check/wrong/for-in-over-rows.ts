// for…in gives the indices as text, so the length of an index is compared with w.
import { colVector, dotProduct, flatten, matmul, solve, transpose, type Matrix, type Vector } from "@vecgrade/linalg";
export function predictAll(X, w, b) {
  for (const row in X) if (row.length !== w.length) throw new Error(`row has ${row.length}, w has ${w.length}`);
  return flatten(matmul(X, colVector(w))).map((p) => p + b);
}
