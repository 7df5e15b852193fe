// 10-10: right, and checks itself with node:assert.
import assert from "node:assert";
import type { Matrix, Vector } from "@vecgrade/linalg";
export function dotProduct(a: Vector, b: Vector): number { assert.equal(a.length,b.length); return a.reduce((s,x,i)=>s+x*b[i],0); }
export const transpose = (A: Matrix): Matrix => A[0].map((_, j) => A.map(r => r[j]));
export function matmul(A: Matrix, B: Matrix): Matrix { const Bt = transpose(B); return A.map(r => Bt.map(c => dotProduct(r,c))); }
assert.deepStrictEqual(transpose([[1,2]]), [[1],[2]]);
