// 5-9.5: takes a deviation under 1e-8 for none, though the task says "however small".
import { dotProduct, type Matrix, transpose, type Vector } from "@vecgrade/linalg";

/** One mean and one deviation for each feature. */
export type Scaler = { mean: Vector; std: Vector };

/** Each column's mean and population deviation. A column of equal entries gets std 1. Shapes: n×d → d, d. */

/** Any rows, scaled with the figures in `scaler`. Shapes: m×d → m×d. */

/** The model [w, b] that predicts from raw features what the given one predicts from scaled features. */
export function fitScaler(X: Matrix): Scaler { const C=transpose(X),n=X.length; const mean=C.map(c=>c.reduce((a,b)=>a+b)/n); return {mean,std:C.map((c,j)=>{const s=Math.sqrt(c.reduce((s,x)=>s+(x-mean[j])**2,0)/n); return s<1e-8?1:s})}; }
export function applyScaler(X: Matrix, {mean,std}: Scaler): Matrix { return X.map(r=>r.map((x,j)=>(x-mean[j])/std[j])); }
export function unscaleModel(w: Vector, b: number, {mean,std}: Scaler): [Vector, number] { const v=w.map((x,j)=>x/std[j]); return [v,b-dotProduct(v,mean)]; }
