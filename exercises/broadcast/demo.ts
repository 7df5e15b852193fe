import { same, written } from "../demo-support/numbers.ts";
import type { Stage } from "../demo-support/stage.ts";
import { thrownBy } from "../demo-support/thrown.ts";
import { addBroadcast } from "./broadcast.ts";

export default function demo({ say, table, confirm }: Stage): void {
  const A = [
    [200, 210, 230],
    [350, 340, 380],
  ];
  const [everywhere, byColumn] = [addBroadcast(A, 5), addBroadcast(A, [0, 10, -20])];
  say("Two houses, one in each row, each priced by three models, one in each column.");
  table([
    ["", "prices"],
    ["A", written(A)],
    ["A + 5, one bias for all", written(everywhere)],
    ["A + [0, 10, -20], a bias for each model", written(byColumn)],
  ]);
  confirm(
    "A number goes to every entry, and a vector to every row.",
    same(everywhere.flat(), [205, 215, 235, 355, 345, 385]) && same(byColumn.flat(), [200, 220, 210, 350, 350, 360]),
  );

  say(
    "A vector with one entry for each house, or with just one, could be stretched to fit too. But that would be a guess, and a wrong guess gives numbers that look right.",
  );
  for (const b of [[1, 2], [1]]) {
    const message = thrownBy(() => addBroadcast(A, b));
    confirm(`A + ${written(b)} is refused${message ? `: "${message}"` : "."}`, message !== undefined);
  }
}
