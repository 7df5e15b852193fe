import fc from "fast-check";
import { expect, test } from "vitest";
import * as R from "../src/index.ts";
import { reshuffledEpochs, withReplacement } from "../src/pipeline/descent.ts";
import { seededRandom } from "../src/pipeline/index.ts";
import { distance, problems, size } from "./problems.ts";

const indices = (n) => [...Array(n).keys()];
const sorted = (rows) => [...rows].sort((a, b) => a - b);

test("the schedules at known points", () => {
  const at = (schedule) => [0, 5, 10, 15].map(schedule);
  expect(at(R.constantSchedule(2))).toEqual([2, 2, 2, 2]);
  expect(at(R.linearSchedule(9, 1, 10))).toEqual([9, 5, 1, 1]);
  expect(distance(at(R.exponentialSchedule(9, 1, 10)), [9, 3, 1, 1])).toBeLessThan(1e-14);
  expect(distance(at(R.cosineSchedule(9, 1, 10)), [9, 5, 9, 5])).toBeLessThan(1e-14);
  expect(R.cosineSchedule(9, 1, 3)(1)).toBeCloseTo(7, 12);
});

test("an epoch holds each row once, and only its last batch is short", () => {
  fc.assert(
    fc.property(size(30), size(40), fc.nat(), (n, most, seed) => {
      const sizes = indices(Math.ceil(n / most)).map((k) => Math.min(most, n - k * most));
      const stream = reshuffledEpochs(n, most, seededRandom(seed));
      const streamed = () => sizes.map(() => [...stream.next()]);
      for (const epoch of [R.shuffledBatches(n, most, seededRandom(seed)), streamed(), streamed()]) {
        expect(epoch.map((batch) => batch.length)).toEqual(sizes);
        expect(sorted(epoch.flat())).toEqual(indices(n));
      }
    }),
  );
});

const random = seededRandom(1);
test.each([
  ["shuffledBatches", 6, () => R.shuffledBatches(3, 2, random).flat()],
  ["reshuffledEpochs", 6, reshuffledEpochs(3, 3, random).next],
  ["sampledBatch", 9, () => R.sampledBatch(3, 2, random)],
  ["withReplacement", 9, withReplacement(3, 2, random).next],
  ["splitRows", 6, () => R.splitRows(4, 0.5, random).test],
])("%s gives each of its %i outcomes equally often", (_, outcomes, draw) => {
  const counts = new Map();
  for (let i = 0; i < 4000 * outcomes; i++) {
    const key = draw().join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(distance([...counts.values()], Array(outcomes).fill(4000))).toBeLessThan(250);
});

test("a split shares out every row, and refuses to leave a side empty", () => {
  const { train, test } = R.splitRows(103, 0.2, random);
  expect([test.length, sorted([...train, ...test])]).toEqual([21, indices(103)]);
  expect(() => R.splitRows(4, 0.01, random)).toThrow("none to test on");
  expect(() => R.splitRows(4, 0.99, random)).toThrow("none to train on");
});

test("trainSgd on whole batches is batch descent", () => {
  fc.assert(
    fc.property(problems, size(8), ({ X, y }, steps) => {
      const { last } = R.trainSgd(X, y, Array(steps).fill(indices(y.length)), () => 0.1);
      expect(last).toEqual(R.trainAll(X, y, 0.1, steps));
    }),
  );
});

test("trainSgd, worked out by hand", () => {
  const result = R.trainSgd([[1], [2]], [2, 1], [[0], [1, 1]], (t) => [0.25, 0.125][t]);
  expect(result).toEqual({ last: [[0], 0.5], average: [[0.5], 0.75] });
});
