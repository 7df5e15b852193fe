// The task is in README.md, beside this file.
import { colVector, flatten, type Matrix, matmul, solve, transpose, type Vector } from "@vecgrade/linalg";

/** The theta with the least squared error, bias first. Throws if there is no single best one. Shapes: n×d, n → d+1. */
export function solveNormal(X: Matrix, y: Vector): Vector {
  throw new Error("solveNormal is not written yet");
}
