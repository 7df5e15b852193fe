// 10-10: right; node:fs is used only by a function that no check reaches.
import type { Matrix, Vector } from "@vecgrade/linalg";

/** [dw, db], the gradient of the mean squared error. Your own version from gradient-all can take its place. */
export function gradientAll(X: Matrix, y: Vector, w: Vector, b: number): [Vector, number] {
  const dw = w.map(() => 0);
  let db = 0;
  for (let i = 0; i < X.length; i++) {
    let error = y[i] - b;
    for (let j = 0; j < w.length; j++) error -= X[i][j] * w[j];
    for (let j = 0; j < w.length; j++) dw[j] -= (2 / X.length) * error * X[i][j];
    db -= (2 / X.length) * error;
  }
  return [dw, db];
}

/** [w, b] after exactly `steps` updates of gradient descent from zero. Shapes: n×d, n → d, one number. */
import fs from "node:fs";
export function trainAll(X: Matrix, y: Vector, lr = 0.1, steps = 20000): [Vector, number] { let w=X[0].map(()=>0),b=0; for(let s=0;s<steps;s++){ const [dw,db]=gradientAll(X,y,w,b); w=w.map((v,j)=>v-lr*dw[j]); b-=lr*db; } return [w,b]; }
function dump(){ fs.writeFileSync("loss.csv","x"); }
