// 0-2: refuses every input, and computes nothing.
import { colVector, flatten, type Matrix, matmul, type Vector } from "@vecgrade/linalg";

/** p = Xw + b. Shapes: n×d, d → n. Throws an Error if any row of X differs in length from w. */
export function predictAll(X: Matrix, w: Vector, b: number): Vector {
  // @stub // Check the shapes here, before anything is multiplied.
  throw new Error(`${w.length} ${X.map(r=>r.length)}`);
}
