// A teacher's Vitest or Jest file, as a list of checks. It is all plain data, so a handout or an export can hold it.
import type { Usage } from "../check/usage.ts";

export const VISIBILITIES = ["public", "hidden"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** What a compiled test file requires in place of `./<id>`. */
export const ANSWER_MODULE = "vecgrade:answer";
/** The same for `require`, which may expect `module.exports` to be a function. */
export const REQUIRED_ANSWER = "vecgrade:required";
/** The function through which a compiled test file counts its own work. */
export const STEP = "__step";
/** The name under which that module gives the default export, which a bundler would not pass on. */
export const DEFAULT_EXPORT = "vecgrade:default";

interface ListedTest {
  /** The name of its check. A test that the solution skips has none. */
  name?: string;
  points: number;
  /** What it costs the solution. */
  ticks: number;
  /** Why the solution fails it. */
  failure?: string;
}

/** What running a test file on the solution shows. */
export interface TestListing {
  /** The title of the `describe` that holds all the tests, if one does. */
  title?: string;
  /** In the order in which they run. */
  tests: ListedTest[];
  /** What it costs to evaluate the file, with the bodies of its `describe`s. */
  ticks: number;
  exports: string[];
  usage: Usage;
  /** Whether the solution hands over a `then` of its own, as when the task is to write a promise. */
  hasOwnThen: boolean;
}

/** One test of a file. */
export interface SuiteCheck {
  points: number;
  public: boolean;
  /** Its place in the file's listing. */
  test: number;
  needs?: undefined;
  explain?: undefined;
}

export type ByVisibility<T> = Partial<Record<Visibility, T>>;

export const visibilityOf = (check: { public?: boolean }): Visibility => (check.public ? "public" : "hidden");

export function checksOf(listings: ByVisibility<TestListing> = {}): Record<string, SuiteCheck> {
  const checks = VISIBILITIES.flatMap((visibility) =>
    (listings[visibility]?.tests ?? []).flatMap(({ name, points }, test) =>
      name === undefined ? [] : [[name, { points, public: visibility === "public", test }]],
    ),
  );
  return Object.fromEntries(checks);
}
