import { type Matrix, matmul, solve, transpose, type Vector } from "@vecgrade/linalg";
import { addOnesColumn } from "./folded.ts";

/** The θ, bias first, with X₁ᵀX₁θ = X₁ᵀy. Throws when X₁ᵀX₁ cannot be inverted. */
export function solveNormal(X: Matrix, y: Vector): Vector {
  const X1 = addOnesColumn(X);
  return solve(matmul(transpose(X1), X1), matmul([y], X1)[0]);
}
