import { layout } from "@vecgrade/harness";

export const titleOf = (id: string): string => id[0].toUpperCase() + id.slice(1).replaceAll("-", " ");

const lesson = (id: string): string => `# ${titleOf(id)}

Teach the idea here, with a small worked example.

## Your task

In \`${id}.ts\`, write \`countPositive(numbers)\`, which returns how many of the numbers are greater than zero.
It must not change its argument.
`;

const SOLUTION = `/** How many of the numbers are greater than zero. */
export function countPositive(numbers: number[]): number {
  return numbers.filter((x) => x > 0).length;
}
`;

const checks = (id: string): string => `import { defineExercise } from "@vecgrade/harness";
import { countPositive } from "../${layout.solution(id)}";

export default defineExercise({
  title: "${titleOf(id)}",
  reference: { countPositive },
  hints: ["Which array method keeps only the entries that pass a test?"],
  checks: {
    "a short list": { public: true, points: 1, run: (s) => s.countPositive([3, -2, 0, 1, 7]) },
    "any list": {
      points: 3,
      run: (s, random) => s.countPositive(Array.from({ length: 3 + random.case }, () => random.decimal(-2, 2))),
    },
  },
  mistakes: {
    "Zero is counted, but it is not greater than zero.": {
      countPositive: (numbers) => numbers.filter((x) => x >= 0).length,
    },
  },
});
`;

/** The three files that staff write, for a small exercise that is sound as it stands. */
export const template = (id: string): Record<string, string> => ({
  [layout.lesson(id)]: lesson(id),
  [layout.solution(id)]: SOLUTION,
  [layout.checks(id)]: checks(id),
});
