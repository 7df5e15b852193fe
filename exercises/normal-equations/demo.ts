import { trainAll } from "@vecgrade/linalg/tuned";
import { houses, PARAMETERS } from "../demo-support/houses.ts";
import { gradientByLoop } from "../demo-support/loops.ts";
import { same, sideBySide, upTo } from "../demo-support/numbers.ts";
import type { Point, Stage } from "../demo-support/stage.ts";
import { thrownBy } from "../demo-support/thrown.ts";
import { solveNormal } from "./normal-equations.ts";

export default function demo({ say, table, plot, confirm }: Stage): void {
  const { X, y } = houses;
  const theta = solveNormal(X, y);
  const descent = (steps: number): number[] => {
    const [w, b] = trainAll(X, y, 0.1, steps);
    return [b, ...w];
  };
  table(
    sideBySide(PARAMETERS, { "100 steps": descent(100), "20,000 steps": descent(20000), "your solveNormal": theta }),
  );
  const slopes = gradientByLoop(houses, theta.slice(1), theta[0]).flat();
  if (!confirm("At your theta the gradient is zero, so no step can improve it.", same(slopes, [0, 0, 0, 0, 0]))) return;

  const distanceAfter = (steps: number): number => Math.hypot(...descent(steps).map((value, k) => value - theta[k]));
  plot({
    title: "Descent only ever approaches what you solved for at once",
    x: { label: "steps" },
    y: { label: "distance from your theta", log: true },
    series: [{ label: "step size 0.1", mark: "*", points: upTo(81).map((k): Point => [5 * k, distanceAfter(5 * k)]) }],
  });

  say(
    "If a column is repeated, weight can move from one copy to the other and change no prediction. No theta is then the best.",
  );
  const repeated = X.map((row) => [...row, row[0]]);
  const message = thrownBy(() => solveNormal(repeated, y));
  confirm(`A repeated column is refused${message ? `: "${message}"` : "."}`, message !== undefined);
}
