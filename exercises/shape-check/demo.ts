import { FEATURES, houses } from "../demo-support/houses.ts";
import { predictOne } from "../demo-support/loops.ts";
import { fixed, same } from "../demo-support/numbers.ts";
import type { Stage } from "../demo-support/stage.ts";
import { thrownBy } from "../demo-support/thrown.ts";
import { predictAll } from "./shape-check.ts";

export default function demo({ say, table, confirm }: Stage): void {
  const { X } = houses;
  const [w, b] = [[60, 10, -20, 20], 306];
  const byLoop = X.map((row) => predictOne(row, w, b));
  confirm("Shapes that fit still predict.", same(predictAll(X, w, b), byLoop));

  say(
    `Now two slips, given first to a loop that checks nothing. The last house should come to ${fixed(byLoop[9], 1)}.`,
  );
  const slips = [
    { slip: `w has no weight for ${FEATURES[3]}`, X, w: w.slice(0, 3) },
    { slip: "the last row has lost a feature", X: [...X.slice(0, 9), X[9].slice(1)], w },
  ];
  table([["slip", "the loop says"], ...slips.map(({ slip, X, w }) => [slip, fixed(predictOne(X[9], w, b), 1)])]);
  say("Neither raises an error, and the first even looks like a price. Here is your predictAll:");

  for (const { slip, X, w } of slips) {
    const message = thrownBy(() => predictAll(X, w, b));
    say(`When ${slip}, it throws ${message === undefined ? "nothing" : `"${message}"`}.`);
    const isOwn = message !== undefined && !message.startsWith("matmul:");
    confirm(
      "Your own check refuses it, and names the lengths 3 and 4.",
      isOwn && /3/.test(message) && /4/.test(message),
    );
  }
}
