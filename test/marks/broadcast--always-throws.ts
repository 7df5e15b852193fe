// 0-1.5: refuses every input, and computes nothing.
import type { Matrix, Vector } from "@vecgrade/linalg";

/** A with a number added to every entry, or a vector to every row. Shapes: n×d, and one number or d → n×d. */
export function addBroadcast(A: Matrix, b: number | Vector): Matrix {
throw new Error(`${b.length} ${A[0].length}`)}