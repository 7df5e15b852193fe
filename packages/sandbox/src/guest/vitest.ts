// What a student's test file gets as "vitest".
import { assert, counting, expect, spies } from "../expect.ts";
import { Suite, type Test } from "../suite.ts";
import { toolsNamed } from "../vi.ts";
import { fakeTime } from "./fake-time.ts";

export { assert, assertType, expect, expectTypeOf } from "../expect.ts";

function refuse(feature: string): never {
  throw new Error(`${feature} cannot be used in these tests`);
}

// Nothing can be stubbed, so there is nothing for a routine clean-up to undo.
const tools = { ...spies, ...fakeTime, unstubAllGlobals(): void {}, unstubAllEnvs(): void {} };
export const [vi, jest] = ["vi", "jest"].map((name) => toolsNamed(name, tools, refuse));

const tests = new Suite(refuse);
export const { describe, suite, it, test, beforeAll, afterAll, beforeEach, afterEach, onTestFinished } = tests.api;
Object.assign(globalThis, tests.api, { expect, vi, jest, assert });

// The matchers' own frames must not crowd out the test's.
Error.stackTraceLimit = 30;

let collected: Test[] = [];

/** The grader's controls. A test that called them could only misreport what it has itself seen. */
export const controls = {
  /** The result of the last step. */
  latest: undefined as unknown,

  async collect(): Promise<void> {
    collected = await tests.collect();
    const titleOf = (test: Test): string => [...test.groups.slice(1), test].map(({ title }) => title).join(" > ");
    controls.latest = collected.map(titleOf);
  },

  async run(index: number): Promise<void> {
    controls.latest = await counting(() => tests.run(collected[index], collected[index + 1], { expect }));
  },
};
