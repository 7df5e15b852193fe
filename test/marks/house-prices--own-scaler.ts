// 0-6: scales the new rows by their own figures.
import type { Matrix, Vector } from "@vecgrade/linalg";

/**
 * A price for each row of newX, learned from the houses in trainX and their prices.
 * Each row is [lot area, living area, bedrooms, year built]. Shapes: n×4, n, m×4 → m.
 */
import { fitScaler, applyScaler } from "../scale-features/scale-features.ts";
import { trainAll } from "../train-all/train-all.ts";
export function predictPrices(X: Matrix, y: Vector, N: Matrix): Vector { const [w,b]=trainAll(applyScaler(X,fitScaler(X)),y,0.1,3000); return applyScaler(N,fitScaler(N)).map(r=>r.reduce((a,x,j)=>a+x*w[j],b)); }
