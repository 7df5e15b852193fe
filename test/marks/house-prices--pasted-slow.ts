// 10-10: the last hint's method, with the lesson's long experiment left at the end.
import type { Matrix, Vector } from "@vecgrade/linalg";

/**
 * A price for each row of newX, learned from the houses in trainX and their prices.
 * Each row is [lot area, living area, bedrooms, year built]. Shapes: n×4, n, m×4 → m.
 */
import { fitScaler, applyScaler } from "../scale-features/scale-features.ts";
import { trainAll } from "../train-all/train-all.ts";
export function predictPrices(X: Matrix, y: Vector, N: Matrix): Vector { const s=fitScaler(X); const [w,b]=trainAll(applyScaler(X,s),y); return applyScaler(N,s).map(r=>r.reduce((a,x,j)=>a+x*w[j],b)); }
import { rawHouses } from "../demo-support/made-up.ts";
const known = rawHouses(200, 1);
const rmse = (prices: number[], y: number[]) =>
  Math.sqrt(y.reduce((sum, price, i) => sum + (price - prices[i]) ** 2, 0) / y.length);
const unseen = rawHouses(200, 2);
function trainingAndTestError(n: number) {
  const [X, y] = [known.X.slice(0, n), known.y.slice(0, n)];
  return [rmse(predictPrices(X, y, X), y) / 1000, rmse(predictPrices(X, y, unseen.X), unseen.y) / 1000];
}
console.log(trainingAndTestError(200)); // → [19.6, 19.6]
