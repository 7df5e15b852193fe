import { trainAll } from "@vecgrade/linalg/tuned";
import { houses, PARAMETERS } from "../demo-support/houses.ts";
import { predictOne } from "../demo-support/loops.ts";
import { same, sideBySide, written } from "../demo-support/numbers.ts";
import type { Stage } from "../demo-support/stage.ts";
import { addOnesColumn, predictFolded, trainFolded } from "./fold-bias.ts";

export default function demo({ say, table, confirm }: Stage): void {
  const { X, y } = houses;
  const X1 = addOnesColumn(X);
  say(`The first house was ${written(X[0])}, and is now ${written(X1[0])}.`);

  for (const steps of [3, 20000]) {
    const [w, b] = trainAll(X, y, 0.1, steps);
    const theta = trainFolded(X, y, 0.1, steps);
    table(sideBySide(PARAMETERS, { "unfolded [b, ...w]": [b, ...w], "your theta": theta }));
    const claim = `After ${steps.toLocaleString("en-US")} steps the folded model equals the unfolded one, and predicts the same prices.`;
    const unfolded = X.map((row) => predictOne(row, w, b));
    if (!confirm(claim, same(theta, [b, ...w]) && same(predictFolded(X1, theta), unfolded))) return;
  }
  say("The two take the same path, step for step. The bias was only ever the weight of a feature that is always 1.");
}
