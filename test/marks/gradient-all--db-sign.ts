// 4-8: dw is right and comes from one matmul, and db has the wrong sign.
import { colVector, flatten, type Matrix, matmul, transpose, type Vector } from "@vecgrade/linalg";

/** p = Xw + b. Shapes: n×d, d → n. */
export function predictAll(X: Matrix, w: Vector, b: number): Vector {
  return flatten(matmul(X, colVector(w))).map((p) => p + b);
}

/** [dw, db], where dw = −(2/n) Xᵀe, db = −(2/n) Σe and e = y − p. Shapes: n×d, n, d → d, one number. */
export function gradientAll(X: Matrix, y: Vector, w: Vector, b: number): [Vector, number] { const p=predictAll(X,w,b); const e=y.map((v,i)=>v-p[i]); const n=y.length; return [flatten(matmul(transpose(X),colVector(e))).map(v=>-2/n*v), 2/n*e.reduce((a,c)=>a+c)]; }
