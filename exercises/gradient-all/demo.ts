import { houses, PARAMETERS } from "../demo-support/houses.ts";
import { gradientByLoop, lossByLoop } from "../demo-support/loops.ts";
import { fixed, same, sideBySide } from "../demo-support/numbers.ts";
import type { Stage } from "../demo-support/stage.ts";
import { gradientAll } from "./gradient-all.ts";

export default function demo({ say, table, confirm }: Stage): void {
  const [w, b] = [[10, -20, 30, 5], 100];
  const [dw, db] = gradientAll(houses.X, houses.y, w, b);
  const [loopDw, loopDb] = gradientByLoop(houses, w, b);
  const [yours, loop] = [
    [db, ...dw],
    [loopDb, ...loopDw],
  ];

  const lossAfter = (move: (k: number) => number): number =>
    lossByLoop(
      houses,
      w.map((weight, j) => weight + move(j + 1)),
      b + move(0),
    );
  const slopes = PARAMETERS.map((_, k) => {
    const nudged = (by: number): number => lossAfter((moved) => (moved === k ? by : 0));
    return (nudged(0.01) - nudged(-0.01)) / 0.02;
  });

  say(
    "The gradient on the ten houses, three ways. The last column uses no calculus: it nudges one parameter up and down, and sees how the loss changes.",
  );
  table(sideBySide(PARAMETERS, { loop, "your matrix form": yours, "measured slope": slopes }));
  if (!confirm("The loop and matrix gradients agree to six decimals.", same(yours, loop))) return;
  const [before, after] = [lossAfter(() => 0), lossAfter((k) => -0.1 * yours[k])];
  say(`One step of size 0.1 against your gradient takes the loss from ${fixed(before, 0)} to ${fixed(after, 0)}.`);
}
