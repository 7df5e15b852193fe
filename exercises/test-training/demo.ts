import { houses } from "../demo-support/houses.ts";
import { fixed, same } from "../demo-support/numbers.ts";
import type { Stage } from "../demo-support/stage.ts";
import { trainAll } from "./trainer.ts";

export default function demo({ say, table, confirm }: Stage): void {
  const { X, y } = houses;
  const trainers: Record<string, (steps: number) => number[]> = {
    right: (steps) => trainAll(X, y, 0.1, steps).flat(),
    "the factor 2 is missing": (steps) => trainAll(X, y, 0.05, steps).flat(),
    "one step too many": (steps) => trainAll(X, y, 0.1, steps + 1).flat(),
    "it stops at a small gradient": (steps) => trainAll(X, y, 0.1, steps, 1e-9).flat(),
  };
  const { right, ...faulty } = trainers;
  const unnoticed = (steps: number): number =>
    Object.values(faulty).filter((train) => same(train(steps), right(steps))).length;

  say("The first weight on the ten houses, from the right trainer and from three faulty ones:");
  table([
    ["trainer", "after 1 step", "after 10", "after 5,000"],
    ...Object.entries(trainers).map(([name, train]) => [
      name,
      ...[1, 10, 5000].map((steps) => fixed(train(steps)[0], 6)),
    ]),
  ]);
  confirm("After 5,000 steps, all three faults pass a test to six decimals.", unnoticed(5000) === 3);
  confirm("After one step, only the last does.", unnoticed(1) === 1);
  say(
    "That one needs an input of its own, with tiny targets. No single test catches everything, so write one for each promise.",
  );
}
