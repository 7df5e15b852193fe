// Vitest's own matchers and spies, with no runner. Students' tests get them in the sandbox, and teachers' outside it.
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

export { chai };

for (const plugin of [JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers]) chai.use(plugin);

interface RunningTest {
  /** The assertions that it has made, and how many it said that it would. */
  made: number;
  promised?: number | "some";
  /** Where `resolves` and `rejects` list those that have yet to end. */
  promises?: Promise<unknown>[];
}
let test: RunningTest = { made: 0 };

export const { assert } = chai;

function assertionOn(value: unknown, message?: string): unknown {
  test.made++;
  const assertion = chai.expect(value, message);
  chai.util.flag(assertion, "vitest-test", test);
  return assertion;
}

export const expect = Object.assign(assertionOn, chai.expect as object, {
  assert,
  extend: (matchers: object): void => Reflect.get(chai.expect, "extend").call(chai.expect, assertionOn, matchers),
  // A soft assertion fails its test too, only later.
  soft: assertionOn,
  addEqualityTesters: addCustomEqualityTesters as (testers: unknown[]) => void,
  getState: () => getState(assertionOn as never),
  unreachable: (message = "This line should not be reached") => assert.fail(message),
  assertions: (count: number) => (test.promised = count),
  hasAssertions: () => (test.promised = "some"),
});
Object.assign(expect, Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT));
Reflect.set(globalThis, GLOBAL_EXPECT, expect);
setState({}, expect as never);
expect.extend(customMatchers);

/** Runs one test, waits for the assertions that it did not, and holds it to the number that it promised. */
export async function counting<T>(run: () => Promise<T>): Promise<T> {
  test = { made: 0 };
  const ending = await run();
  await Promise.all(test.promises ?? []);
  const { made, promised } = test;
  const isKept = promised === undefined || (promised === "some" ? made > 0 : made === promised);
  if (!isKept) throw new Error(`expected ${promised} assertions, but got ${made}`);
  return ending;
}

export const spies = {
  ...{ fn, spyOn, isMockFunction, clearAllMocks, resetAllMocks, restoreAllMocks },
  mocked: (item: unknown): unknown => item,
};

const typeAssertion: unknown = new Proxy(() => {}, { get: () => typeAssertion, apply: () => typeAssertion });
/** As in Vitest, these do nothing when they run. */
export const [expectTypeOf, assertType] = [typeAssertion, typeAssertion];
