// 3-8: two of three functions are right, and a pasted call reaches the third.
import type { Matrix, Vector } from "@vecgrade/linalg";
export function dotProduct(a: Vector, b: Vector): number { return a.reduce((s,x,i)=>s+x*b[i],0); }
export const transpose = (A: Matrix): Matrix => A[0].map((_, j) => A.map(r => r[j]));
export function matmul(A: Matrix, B: Matrix): Matrix { throw new Error("matmul is not written yet"); }
console.log(matmul([[1,2]],[[3],[4]]));
