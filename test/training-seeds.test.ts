// Verdicts that rest on chance, or on an iterative method, must not depend on the hidden seed.
import { join } from "node:path";
import { Course, gradeExercise } from "@vecgrade/harness";
import { expect, test, vi } from "vitest";
import { seeded } from "../exercises/demo-support/made-up.ts";
import { fairnessOf } from "../grader/support/fairness.ts";
import { read, root } from "./run-grade.ts";

/** Raise this to a few hundred after changing a check that counts or draws. */
const SEEDS = Number(process.env.VECGRADE_SEEDS ?? 2);

const course = await Course.load(root);
await course.sandbox();

async function statusesOf(path) {
  const [id] = path.split("/");
  const submission = { files: { [`${id}.ts`]: read(`grader/samples/${path}.ts`) }, unreadable: {} };
  const statuses = new Set();
  for (let seed = 0; seed < SEEDS; seed++) {
    const report = await gradeExercise(course.withSeed(`seed ${seed}`), id, submission, { verdictOnly: true });
    statuses.add(report.status === "partial" ? "failed" : report.status);
  }
  return [...statuses];
}

const options = { timeout: 60_000 + 10_000 * SEEDS };

test.each([
  "mini-batches/right/fisher-yates",
  "mini-batches/right/redraw-until-new",
  "mini-batches/right/sort-by-random-keys",
  "house-prices/right/few-small-steps",
])("%s passes under every seed", options, async (path) => {
  expect(await statusesOf(path)).toEqual(["passed"]);
});

test.each([
  "mini-batches/wrong/swap-with-any",
  "mini-batches/wrong/random-comparator",
  "house-prices/wrong/new-rows-scaled-alone",
])("%s fails under every seed", options, async (path) => {
  expect(await statusesOf(path)).toEqual(["failed"]);
});

// The check of fairness is public, so its draws are the same under every seed. Here they vary.
test.each([
  ["right/sort-by-random-keys", "every order is equally likely"],
  ["right/redraw-until-new", "every order is equally likely"],
  ["wrong/swap-with-any", "some orders are more likely than others"],
])("the fairness of %s is judged alike from any draws", options, async (path, verdict) => {
  const { shuffledBatches } = await import(join(root, "grader/samples/mini-batches", `${path}.ts`));
  const shuffle = (n, random) => shuffledBatches(n, n, random).flat();
  for (let seed = 0; seed < 10 * SEEDS; seed++) {
    const next = seeded(seed);
    const int = (low, high) => low + Math.floor(next() * (high - low + 1));
    expect(fairnessOf(shuffle, { next, int })).toContain(verdict);
  }
});

const byKeys = (key) => (n, random) =>
  Array.from({ length: n }, (_, row) => [key(random()), row])
    .sort(([a], [b]) => a - b)
    .map(([, row]) => row);
const swapping = (choose) => (n, random) => {
  const order = [...Array(n).keys()];
  for (let i = n - 1; i > 0; i--) {
    const j = choose(i + 1, random);
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
};
function byRejection(count, random) {
  for (;;) {
    const choice = Math.floor(4 * random());
    if (choice < count) return choice;
  }
}

test.each([
  ["the usual swaps", true, 50, swapping((count, random) => Math.floor(count * random()))],
  ["a sort by random keys", true, 130, byKeys((draw) => draw)],
  ["swaps by a remainder", true, 9000, swapping((count, random) => Math.floor(random() * 2 ** 32) % count)],
  ["swaps by rejection", true, 9000, swapping(byRejection)],
  [
    "swaps by a remainder of a round number",
    true,
    9000,
    swapping((count, random) => Math.round(random() * 6e5) % count),
  ],
  ["a sort by two-digit keys, whose bias is too slight to count", true, 9000, byKeys((draw) => Math.floor(100 * draw))],
  ["swaps with any of three", false, 200, swapping((_, random) => Math.floor(3 * random()))],
  ["swaps by rounding", false, 9000, swapping((count, random) => Math.round((count - 1) * random()))],
  ["a sort by one-digit keys", false, 9000, byKeys((draw) => Math.floor(10 * draw))],
])("%s: fair is %s, within %i shuffles", (_, isFair, most, shuffle) => {
  for (let seed = 0; seed < 5 * SEEDS; seed++) {
    const next = seeded(seed);
    const int = (low, high) => low + Math.floor(next() * (high - low + 1));
    const counted = vi.fn(shuffle);
    expect(fairnessOf(counted, { next, int }) === "every order is equally likely").toBe(isFair);
    expect(counted.mock.calls.length).toBeLessThan(most);
  }
});

test("the course's own matrix form, at 20,000 steps, fits the budget of house-prices", async () => {
  const answer = `
    import { applyScaler, fitScaler } from "./scale-features.ts";
    import { addOnesColumn, predictFolded, trainFolded } from "./fold-bias.ts";
    export function predictPrices(trainX, trainY, newX) {
      const scaler = fitScaler(trainX);
      const theta = trainFolded(applyScaler(trainX, scaler), trainY);
      return predictFolded(addOnesColumn(applyScaler(newX, scaler)), theta);
    }`;
  const parts = ["scale-features.ts", "fold-bias.ts"].map((file) => [file, read(`solutions/${file}`)]);
  const files = { ...Object.fromEntries(parts), "house-prices.ts": answer };
  const { totalFuel } = (await course.exercise("house-prices")).key;
  let used = 0;
  const onTrial = (_, { fuel }) => (used += fuel.used);
  const report = await gradeExercise(course, "house-prices", { files, unreadable: {} }, { onTrial });
  expect(report.status).toBe("passed");
  expect(used / totalFuel).toBeLessThan(1 / 2);
});
