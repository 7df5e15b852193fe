// Grades staff's own code in Node: the reference, a mistake, or the solution with other rounding.
import { type Exercise, nativeProgram, type Program } from "@vecgrade/harness";

const LIMIT_MS = 30_000;

/** Staff's code as an answer that runs in Node. As in the sandbox, each run starts from the exports as `load` gives them. */
export const freshProgram = (load: () => object): Program => ({
  run: (job) => nativeProgram(load(), LIMIT_MS).run(job),
});

/** The exercise less its test files, which need more of an answer than a reference has. */
export function withoutTests(exercise: Exercise): Exercise {
  const checks = Object.entries(exercise.definition.checks).filter(([, check]) => !("test" in check));
  return { ...exercise, definition: { ...exercise.definition, checks: Object.fromEntries(checks) } };
}
