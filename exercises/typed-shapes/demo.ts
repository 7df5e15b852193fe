import { houses } from "../demo-support/houses.ts";
import { gradientByLoop } from "../demo-support/loops.ts";
import { same } from "../demo-support/numbers.ts";
import type { Stage } from "../demo-support/stage.ts";
import { thrownBy } from "../demo-support/thrown.ts";
import { matmul, matrixOf, subtract, transpose } from "./typed-shapes.ts";

export default function demo({ say, table, confirm }: Stage): void {
  const weights = [60, 5, -25, 10];
  const X = matrixOf(10, 4, houses.X);
  const y = transpose(matrixOf(1, 10, [houses.y]));
  const w = transpose(matrixOf(1, 4, [weights]));
  const e = subtract(y, matmul(X, w));
  // Take the transpose out, and your editor should underline e.
  const sums = matmul(transpose(X), e);

  table([
    ["value", "its type"],
    ...Object.entries({ X, w, y, "e = y − Xw": e, Xᵀe: sums }).map(([name, A]) => [
      name,
      `Matrix<${A.rows}, ${A.columns}>`,
    ]),
  ]);
  const dw = sums.entries.map((row: number[]) => (-2 / 10) * row[0]);
  confirm("The typed gradient matches the loop's.", same(dw, gradientByLoop(houses, weights, 0)[0]));

  say("The compiler cannot count the houses in a file, so that is checked once, when they get their type.");
  const message = thrownBy(() => matrixOf(10, 4, houses.X.slice(1)));
  confirm(`Nine houses are refused as a Matrix<10, 4>${message ? `: "${message}"` : "."}`, message !== undefined);
}
