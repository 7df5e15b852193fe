// 10-10: right, with the lesson's throwing call left at the end.
import { colVector, flatten, type Matrix, matmul, type Vector } from "@vecgrade/linalg";

/** p = Xw + b. Shapes: n×d, d → n. Throws an Error if any row of X differs in length from w. */
export function predictAll(X: Matrix, w: Vector, b: number): Vector {
  for (const r of X) if (r.length!==w.length) throw new Error("row has "+r.length+", w has "+w.length);
  return flatten(matmul(X, colVector(w))).map((p) => p + b);
}
const w = [60, 5, -25, 10];
const house = [1, 2, 1];
console.log(predictAll([[1, 2, 1, 3], house], w, 300)); // → throws
