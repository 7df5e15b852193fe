// What a student's test file gets as "vitest". The matchers and the spies are Vitest's own.
import {
  ASYMMETRIC_MATCHERS_OBJECT,
  addCustomEqualityTesters,
  ChaiStyleAssertions,
  chai,
  customMatchers,
  GLOBAL_EXPECT,
  getState,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
} from "@vitest/expect";
import { clearAllMocks, fn, isMockFunction, resetAllMocks, restoreAllMocks, spyOn } from "@vitest/spy";
import { Suite, type Test } from "../suite.ts";

for (const plugin of [JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers]) chai.use(plugin);

/** The assertions that the running test has made, and how many it said that it would. */
let made = 0;
let promised: number | "some" | undefined;

export const { assert } = chai;

export function expect(value: unknown, message?: string): unknown {
  made++;
  return chai.expect(value, message);
}
const extend = (matchers: object): void => Reflect.get(chai.expect, "extend").call(chai.expect, expect, matchers);
Object.assign(expect, chai.expect, Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT), {
  assert,
  extend,
  // A soft assertion fails its test too, only later.
  soft: expect,
  addEqualityTesters: addCustomEqualityTesters,
  getState: () => getState(expect as never),
  unreachable: (message = "This line should not be reached") => assert.fail(message),
  assertions: (count: number) => (promised = count),
  hasAssertions: () => (promised = "some"),
});
Reflect.set(globalThis, GLOBAL_EXPECT, expect);
setState({}, expect as never);
extend(customMatchers);

const spies = {
  fn,
  spyOn,
  isMockFunction,
  clearAllMocks,
  resetAllMocks,
  restoreAllMocks,
  mocked: (item: unknown) => item,
};
export const vi = new Proxy(spies, {
  get(_, name: string): unknown {
    if (name in spies) return Reflect.get(spies, name);
    return () => {
      throw new Error(`vi.${name} cannot be used in these tests`);
    };
  },
});
export const jest = vi;

const typeAssertion: unknown = new Proxy(() => {}, { get: () => typeAssertion, apply: () => typeAssertion });
/** As in Vitest, these do nothing when they run. */
export const [expectTypeOf, assertType] = [typeAssertion, typeAssertion];

const tests = new Suite();
export const { describe, suite, it, test, beforeAll, afterAll, beforeEach, afterEach, onTestFinished } = tests.api;
Object.assign(globalThis, tests.api, { expect, vi, jest, assert });

// The matchers' own frames must not crowd out the test's.
Error.stackTraceLimit = 30;

let collected: Test[] = [];

/** The grader's controls. A test that called them could only misreport what it has itself seen. */
export const controls = {
  /** The way to the code under test. */
  version: undefined as unknown,
  /** The result of the last step. */
  latest: undefined as unknown,

  async collect(): Promise<void> {
    collected = await tests.collect();
    const titleOf = (test: Test): string => [...test.groups.slice(1), test].map(({ title }) => title).join(" > ");
    controls.latest = collected.map(titleOf);
  },

  async run(index: number): Promise<void> {
    [made, promised] = [0, undefined];
    controls.latest = await tests.run(collected[index], collected[index + 1], { expect });
    const isKept = promised === undefined || (promised === "some" ? made > 0 : made === promised);
    if (!isKept) throw new Error(`expected ${promised} assertions, but got ${made}`);
  },
};
