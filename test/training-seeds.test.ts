// Verdicts that rest on chance, or on an iterative method, must not depend on the hidden seed.
import { join } from "node:path";
import { Course, gradeExercise } from "@vecgrade/harness";
import { expect, test } from "vitest";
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
