import type { Matrix, Vector } from "@vecgrade/linalg";

/** A with a number added to every entry, or a vector to every row. Shapes: n×d, and one number or d → n×d. */
export function addBroadcast(A: Matrix, b: number | Vector): Matrix {
  if (typeof b === "number") return A.map((row) => row.map((entry) => entry + b));
  const columns = A[0].length;
  if (b.length !== columns) throw new Error(`b has length ${b.length}, but A has ${columns} columns`);
  return A.map((row) => row.map((entry, j) => entry + b[j]));
}
