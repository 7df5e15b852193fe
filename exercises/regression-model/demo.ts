import { dotProduct, transpose, type Vector } from "@vecgrade/linalg";
import { readCsv } from "../demo-support/csv.ts";
import { type Data, rawHouses, seeded } from "../demo-support/made-up.ts";
import { fixed } from "../demo-support/numbers.ts";
import type { Point, Stage } from "../demo-support/stage.ts";
import { LinearRegression } from "./regression-model.ts";

const meanOf = (values: Vector): number => values.reduce((sum, x) => sum + x, 0) / values.length;

/**
 * The least-squares fit, found by setting one weight at a time to its best value until none moves. Unlike the normal
 * equations, this copes with columns that follow from others, which real files often have.
 */
function exactFit({ X, y }: Data): (row: Vector) => number {
  const [means, meanY] = [transpose(X).map(meanOf), meanOf(y)];
  const columns = transpose(X).map((column, j) => column.map((x) => x - means[j]));
  const w = columns.map(() => 0);
  const errors = y.map((target) => target - meanY);
  for (let before = Number.POSITIVE_INFINITY; dotProduct(errors, errors) < before * (1 - 1e-9); ) {
    before = dotProduct(errors, errors);
    for (const [j, column] of columns.entries()) {
      if (column.every((x) => x === column[0])) continue;
      const change = dotProduct(column, errors) / dotProduct(column, column);
      w[j] += change;
      for (let i = 0; i < errors.length; i++) errors[i] -= change * column[i];
    }
  }
  return (row) => meanY + dotProduct(w, row) - dotProduct(w, means);
}

function compare({ say, table, plot, confirm }: Stage, { X, y }: Data, isMadeUp: boolean): void {
  const [known, unseen] = [false, true].map((isTest) => {
    const belongs = (_: unknown, i: number): boolean => (i % 4 === 3) === isTest;
    return { X: X.filter(belongs), y: y.filter(belongs) };
  });
  // The more features there are, the smaller the step at which descent overshoots.
  const first = Math.min(0.1, 0.4 / X[0].length);
  const model = new LinearRegression({ random: seeded(1), stepSize: (t) => first / (1 + t / 100) });
  const losses = model.fit(known.X, known.y);
  plot({
    title: `The held-out loss, until training stopped after ${losses.length} epochs`,
    x: { label: "epoch" },
    y: { label: "loss", log: true },
    series: [{ label: "your model", mark: "*", points: losses.map((loss, i): Point => [i + 1, loss]), joined: true }],
  });

  const rmse = (p: Vector): number => Math.sqrt(meanOf(unseen.y.map((target, i) => (target - p[i]) ** 2)));
  const [yours, exact] = [rmse(model.predict(unseen.X)), rmse(unseen.X.map(exactFit(known)))];
  const spread = rmse(Array(unseen.y.length).fill(meanOf(unseen.y)));
  say(`Both models learned from ${known.y.length} rows. On the other ${unseen.y.length}, which neither has seen:`);
  table([
    ["", "RMSE", "R²"],
    ["your model", Number(yours.toPrecision(5)), fixed(model.score(unseen.X, unseen.y), 4)],
    ["the exact fit", Number(exact.toPrecision(5)), fixed(1 - (exact / spread) ** 2, 4)],
  ]);
  // On other data a right answer may need other options to get this near.
  if (isMadeUp) confirm("Your RMSE is within 5% of the exact fit's.", yours < 1.05 * exact);
}

export default function demo(stage: Stage): void {
  const [path, target] = stage.args;
  let data: ReturnType<typeof readCsv> | undefined;
  try {
    data = path ? readCsv(path, target) : undefined;
  } catch (error) {
    console.error(`${path} cannot be used. ${(error as Error).message}`);
    process.exitCode = 1;
    return;
  }
  stage.say(
    data
      ? `Predicting ${data.target} from the ${data.X[0].length} other columns of numbers. Rows left out for a gap: ${data.leftOut}.`
      : "These are made-up houses. To use a CSV file, put its path after this command, and then the column to predict.",
  );
  compare(stage, data ?? rawHouses(400, 1), !data);
}
