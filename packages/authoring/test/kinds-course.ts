import { folderOf } from "../../../test/run-grade.ts";

export const IDS = ["pairs", "repeats", "test-mean"];

/** A course with an exercise on types, one on growth and one on writing tests. What is staff-only holds "MARK_IN". */
export const KINDS_COURSE = {
  "grader/course.ts": `export default {
  title: "Kinds", seed: "MARK_IN_SEED 4711", library: [], units: [{ id: "all", title: "All", exercises: ${JSON.stringify(IDS)} }],
};`,
  ...Object.fromEntries(IDS.map((id) => [`exercises/${id}/README.md`, `# ${id}\n`])),

  "solutions/pairs.ts": `type MARK_IN_HELPER<A, B> = readonly [first: A, second: B];

/** Exactly two values. */
export type Pair<A, B = A> = MARK_IN_HELPER<A, B>;

/** The same two values, the other way round. */
export function swap<A, B>(pair: Pair<A, B>): Pair<B, A> {
  return [pair[1], pair[0]];
}
`,
  "grader/pairs.checks.ts": `import { defineExercise, hiddenCheck, publicCheck } from "@vecgrade/harness";
import { swap } from "../solutions/pairs.ts";

const setUp = 'import { type Pair, swap } from "./pairs";';

export default defineExercise({
  title: "Pairs",
  reference: { swap },
  hints: ["A tuple type has a length."],
  checks: {
    "a pair has two values": publicCheck(1).types({
      setUp,
      accepts: "const p: Pair<number> = [1, 2];",
      rejects: ["const p: Pair<number> = [1];", "const p: Pair<number> = [1, 2, 3];"],
    }),
    "swap swaps the types": hiddenCheck(2).types({
      setUp,
      accepts: 'const MARK_IN_CHECK: Pair<string, number> = swap([1, "a"]);',
      rejects: 'const p: Pair<number, string> = swap([1, "a"]);',
    }),
    "swap swaps the values": publicCheck(1).needs("a pair has two values").run((s) => s.swap([1, 2])),
  },
});
`,

  "solutions/repeats.ts": `export function repeats(values: number[]): boolean {
  const MARK_IN_SOLUTION = new Set(values);
  return MARK_IN_SOLUTION.size < values.length;
}
`,
  "grader/repeats.checks.ts": `import { defineExercise, hiddenCheck, publicCheck } from "@vecgrade/harness";
import { repeats } from "../solutions/repeats.ts";

const upTo = (n: number) => Array.from({ length: n }, (_, i) => i);

export default defineExercise({
  title: "Repeats",
  reference: { repeats },
  hints: ["Remember what you have seen."],
  checks: {
    "short lists": publicCheck(1).examples([[1, 2], [1, 2, 1]], (s, values) => s.repeats(values)),
    "linear time": publicCheck(1).needs("short lists").growth((s, n) => s.repeats(upTo(n))),
    MARK_IN_NAME: hiddenCheck(2).needs("short lists").growth((s, n, random) => s.repeats(random.shuffle(upTo(n)))),
  },
  mistakes: { "Compare each value with all the earlier ones.": { repeats: (v) => v.some((x, i) => x === v[i + 1]) } },
});
`,

  "exercises/test-mean/mean.ts": `/** The mean of the values, or 0 if there are none. It leaves the list as it is. */
export function mean(values: number[]): number {
  if (values.length === 0) return 0;
  return values.reduce((sum, x) => sum + x) / values.length;
}
`,
  "solutions/test-mean.ts": `import { expect, it } from "vitest";
import { mean } from "../exercises/test-mean/mean.ts";

it("MARK_IN_TEST", () => expect(mean([1, 2, 6])).toBeCloseTo(3));
it("gives 0 for no values", () => expect(mean([])).toBe(0));
`,
  "grader/test-mean.checks.ts": `import { defineExercise, hiddenCheck, publicCheck } from "@vecgrade/harness";
import { mean } from "../exercises/test-mean/mean.ts";

export default defineExercise({
  title: "Test the mean",
  tested: "mean.ts",
  reference: { mean },
  hints: ["Try an empty list."],
  checks: {
    "they pass on the given code": publicCheck(1).passes(),
    "they notice a value left out": publicCheck(1).catches({ mean: (values) => mean(values.slice(1)) }),
    "they take every branch": publicCheck(1).coverage(),
    "they allow for rounding": hiddenCheck(1).passes({ mean: (MARK_IN_RIGHT) => MARK_IN_RIGHT.reduce((sum, x) => sum + x / MARK_IN_RIGHT.length, 0) }),
    "they notice NaN": hiddenCheck(2).catches({ mean: (MARK_IN_FAULTY) => (MARK_IN_FAULTY.length ? mean(MARK_IN_FAULTY) : Number.NaN) }),
  },
});
`,
};

export const kindsCourse = (files = {}) => folderOf({ ...KINDS_COURSE, ...files });
