import { attempt, defineExercise, fromCode, printAs, publicCheck, type Random, rows } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import * as solution from "../solutions/regression-model.ts";
import { mistakes } from "./mistakes/regression-model.ts";
import { repeats } from "./support/batches.ts";
import { draws } from "./support/draws.ts";
import { fairnessOf } from "./support/fairness.ts";
import { matrix, vector } from "./support/problem.ts";

type Data = [X: Matrix, y: Vector];
type Options = Partial<solution.Options>;
const six: Data = [rows([1, 20], [3, 70], [8, 30], [4, 60], [6, 40], [9, 80]), [10, 30, 50, 35, 22, 70]];
const numbered = (n: number): Data => [[...Array(n).keys()].map((i) => [i]), [...Array(n).keys()].map((i) => 10 * i)];

/**
 * The longest data adds a column that is constant, and one with two values. Its targets follow its first column, so a
 * later epoch is the best. On noise alone the first often is, and a slip in later ones would then earn marks by luck.
 */
function anyData(random: Random): Data {
  const [n, d] = rows([7, 1], [5, 2], [12, 3], [16, 1])[random.case % 4];
  const [X, noise] = [matrix(random, n, d, 90), vector(random, n, 9)];
  if (n < 16) return [X, noise];
  return [X.map((row, i) => [...row, 0.1, i % 2]), X.map(([x], i) => Math.round(10 * x + noise[i]))];
}

/** With no shuffle, every right answer takes the same steps. */
const inOrder = fromCode<solution.Options["epochOf"]>(`function* inOrder(X, y, size) {
  for (let i = 0; i < y.length; i += size) yield { X: X.slice(i, i + size), y: y.slice(i, i + size) };
}`);
const modelOf = (s: typeof solution, lr: number, options: Options): solution.LinearRegression =>
  new s.LinearRegression({ epochOf: inOrder, stepSize: fromCode(`(t) => ${lr} / (1 + t / 8)`), ...options });
const trained = (model: solution.LinearRegression, [X, y] = six): object => ({
  losses: model.fit(X, y),
  predictions: model.predict(X.slice(-2)),
});
/** The loss falls, stands, falls, overshoots, and then comes only part of the way back. */
const uneven: Options = { stepSize: fromCode("(t) => [0.05, 0, 0.05, 0.9, 0.1][t] ?? 0"), patience: 2 };

/** An epoch of a generator costs about half a tick, and counting them must leave fuel for the later checks. */
const MOST_EPOCHS = 1440;

export default defineExercise({
  title: "Build a regression model",
  reference: solution,
  hints: [
    "Write epochOf first: it is shuffledBatches, with a `yield` for each batch. Then get fit right for one epoch, before any stopping.",
    "Split before you scale. X.filter((_, i) => i % 5 !== 4) keeps the training rows, and only they go to fitScaler.",
    "Declare t outside the loop over the epochs. Inside it, write for (const batch of this.options.epochOf(…)), and update once for each batch.",
    "After each epoch, if the held-out loss is below the best so far, store copies of w and b and set a counter to 0. Otherwise add 1 to the counter, and stop when it equals patience.",
  ],
  totalFuel: 1400,
  checks: {
    "an epoch yields every row once, with its target": publicCheck(1).examples([7, 6, 2, 1], (s, n) => {
      const epoch = s.epochOf(...numbered(n), 3, draws(314159265, [0.9999, 0]));
      if (Array.isArray(epoch)) return "a list, and not a generator";
      const batches = [...epoch];
      const pairs = batches.flatMap(({ X, y }) => X.map((row, i) => [...row, y[i]]));
      return { sizes: batches.map(({ y }) => y.length), rowsWithTargets: pairs.sort(([a], [b]) => a - b) };
    }),
    "the shuffle is fair, and comes from `random`": publicCheck(1, { cases: 2, fuel: 800 })
      .explain("Every order must be equally likely, and the same draws must give the same one.")
      .run((s, random) => {
        const order = (n: number, draw: () => number): Vector =>
          [...s.epochOf(...numbered(n), 2, draw)].flatMap(({ X }) => X.flat());
        return random.case === 0 ? repeats((draw) => order(16, draw)) : fairnessOf(order, random, MOST_EPOCHS);
      }),
    "epochOf gets the scaled training rows, batchSize and random": publicCheck(1)
      .explain("The rows at 4, 9, 14 and so on are held out, and take no part in the means and deviations.")
      .run((s) => {
        const calls: unknown[] = [];
        const epochOf = printAs<typeof inOrder>("(X, y) => [{ X, y }]", (X, y, size, random) => {
          calls.push({ X, y, size, draw: random() });
          return inOrder(X, y, y.length, random);
        });
        modelOf(s, 0.1, { epochOf, random: fromCode("() => 0.25"), batchSize: 3, maxEpochs: 1 }).fit(...six);
        return calls;
      }),
    "each batch makes one update": publicCheck(1)
      .explain("Each gradient is a mean over its own batch, and t counts the updates from 0, across all epochs.")
      .examples([1, 2], (s, maxEpochs) => trained(modelOf(s, 0.02, { batchSize: 2, maxEpochs }))),
    "it stops early, and keeps the best epoch": publicCheck(0.5)
      .explain(
        "If the losses are right, see that `predict` uses the best epoch's model, which no later update changes.",
      )
      .examples(rows([0.1, 3], [0.1, 1], [0, 2]), (s, [lr, patience]) => trained(modelOf(s, lr, { patience }))),
    "patience counts the epochs since the best": publicCheck(0.5)
      .explain("Only a loss below every earlier one is a new best, and it sets the count back to 0.")
      .run((s) => trained(modelOf(s, 0, uneven))),
    "any data and options": publicCheck(0.5, { cases: 4 })
      .andHidden(2.5)
      .drawn(anyData, (s, data, random) => {
        const options = { batchSize: [1, 3, 4, 5][random.case % 4], maxEpochs: 5, patience: random.int(1, 3) };
        return trained(modelOf(s, random.decimal(0.05, 0.2), options), data);
      }),
    "score is R²": publicCheck(0.5, { cases: 2 })
      .andHidden(0.5)
      .explain("The ratio sets your 1 − score beside the same figure worked out from your predictions.")
      .drawn(anyData, (s, [X, y]) => {
        const [model, newX, newY] = [modelOf(s, 0.1, { maxEpochs: 1 }), X.slice(1), y.slice(1)];
        model.fit(X, y);
        const missed = (p: Vector): number => newY.reduce((sum, target, i) => sum + (target - p[i]) ** 2, 0);
        const share = missed(model.predict(newX)) / missed(newY.map(() => newY.reduce((a, b) => a + b) / newY.length));
        return { ratio: (1 - model.score(newX, newY)) / share };
      }),
    "predict needs a fit, and each fit starts afresh": publicCheck(1, { partial: false })
      .explain("Whatever `fit` keeps in `this`, such as the lowest loss or t, it must first reset.")
      .run((s) => {
        const [used, fresh] = [0, 1].map(() => modelOf(s, 0.1, { maxEpochs: 2 }));
        used.fit(rows([5, 1], [2, 2], [7, 4], [1, 9], [3, 3]), [1, 2, 3, 4, 2]);
        const unfitted = attempt(() => fresh.predict(six[0]));
        return { unfitted, sameAsANewModel: JSON.stringify(trained(used)) === JSON.stringify(trained(fresh)) };
      }),
  },
  mistakes,
  equivalent: {
    "batches.ts, epochOf: open > 1 → open >= 1": "The last row swaps with itself.",
    "scalerOf: …x) => x - mean))) : 1 → …x) => x - mean))) : 2": "A constant column's weight stays 0 either way.",
    "predictOne: dotProduct(theta, [1, ...row]) → dotProduct([1, ...row], theta)": "a·b equals b·a.",
    "updated: dotProduct(column, e) → dotProduct(e, column)": "a·b equals b·a.",
    "LinearRegression: X[0] → X[1]": "Every row has d entries.",
    "LinearRegression: drop throw": "`map` then throws, and any error will do.",
  },
});
