// 5-9.5: right, but rounded to six decimals.
import { colVector, flatten, type Matrix, matmul, solve, transpose, type Vector } from "@vecgrade/linalg";

/** The theta with the least squared error, bias first. Throws if there is no single best one. Shapes: n×d, n → d+1. */
export function solveNormal(X: Matrix, y: Vector): Vector { const D=X.map(r=>[1,...r]),T=transpose(D); return solve(matmul(T,D),flatten(matmul(T,colVector(y)))).map(v=>+v.toFixed(6)); }
