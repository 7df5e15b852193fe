// Vitest's own `expect`, for a test file whose subject cannot be trusted.
import { compileFunction } from "node:vm";
import { type AnyFunction, type ExpectLibrary, readAsset } from "@vecgrade/sandbox";

/** The matcher that ran last. */
export interface Matching {
  name: string;
  isNegated: boolean;
  actual: unknown;
  args: unknown[];
}

const CALLS_ITS_SUBJECT = /^(toThrow(Error)?|[tT]hrows?)$/;
const CALLS_ITS_ARGUMENT = /^(toSatisfy|satisf(y|ies))$/;
const SNAPSHOTS = ["toMatch", "toThrowErrorMatching"].flatMap((stem) => [`${stem}Snapshot`, `${stem}InlineSnapshot`]);

let compiled: AnyFunction | undefined;

/** A copy of its own, since matchers and spies are kept in globals, and one answer's run must not meet another's. */
function freshLibrary(): ExpectLibrary {
  compiled ??= compileFunction(readAsset("expect.js").toString(), ["module", "globalThis", "process"]) as AnyFunction;
  const module = { exports: {} };
  // With no `process`, its messages do not depend on the terminal.
  compiled(module, new Proxy({}, { get: (own, key) => Reflect.get(key in own ? own : globalThis, key) }), undefined);
  return module.exports as ExpectLibrary;
}

export class Matchers {
  readonly library: ExpectLibrary = freshLibrary();
  /** The built-in matcher that is running, unless it has called out to the test's own code. */
  running?: Matching;
  latest?: Matching;
  private readonly failures = new WeakSet<object>();

  constructor(refuse: (feature: string) => never) {
    const { expect, chai } = this.library;
    const { prototype } = chai.Assertion;
    const methodsOf = (holder: object): string[] =>
      Object.getOwnPropertyNames(holder).filter(
        (name) => typeof Object.getOwnPropertyDescriptor(holder, name)?.value === "function",
      );
    for (const name of methodsOf(prototype)) {
      if (name !== "constructor" && name !== "assert") this.watch(prototype, name, name, true);
    }
    for (const [name, chainable] of Object.entries(Reflect.get(prototype, "__methods") as Record<string, object>)) {
      this.watch(chainable, "method", name, true);
    }
    for (const name of [...SNAPSHOTS, "toMatchFileSnapshot"]) Reflect.set(prototype, name, () => refuse(name));

    const { extend, addEqualityTesters } = expect;
    Object.assign(expect, {
      poll: () => refuse("expect.poll"),
      addEqualityTesters: (testers: AnyFunction[]) =>
        addEqualityTesters(testers.map((tester) => this.asOwnCode(tester))),
      extend: (matchers: Record<string, AnyFunction>): void => {
        extend(Object.fromEntries(Object.entries(matchers).map(([name, matcher]) => [name, this.asOwnCode(matcher)])));
        for (const name of Object.keys(matchers)) this.watch(prototype, name, name, false);
      },
    });
  }

  isFailedAssertion(error: unknown): error is Error {
    return (error instanceof Error && error.name === "AssertionError") || this.failures.has(error as object);
  }

  private during<T>(running: Matching | undefined, job: () => T): T {
    const before = this.running;
    this.running = running;
    try {
      return job();
    } finally {
      this.running = before;
    }
  }

  /** The test's own code may use the answer as it likes. */
  private asOwnCode(fn: AnyFunction): AnyFunction {
    return new Proxy(fn, { apply: (_, self, args) => this.during(undefined, () => Reflect.apply(fn, self, args)) });
  }

  private watch(holder: object, key: string, name: string, isBuiltIn: boolean): void {
    const { flag } = this.library.chai.util;
    const apply = (matcher: AnyFunction, assertion: object, args: unknown[]): unknown => {
      if (this.running) return Reflect.apply(matcher, assertion, args);
      const actual = flag(assertion, "object");
      const matching = { name, isNegated: !!flag(assertion, "negate"), actual, args };
      if (CALLS_ITS_SUBJECT.test(name) && typeof actual === "function")
        flag(assertion, "object", this.asOwnCode(actual));
      const given = CALLS_ITS_ARGUMENT.test(name) ? args.with(0, this.asOwnCode(args[0] as AnyFunction)) : args;
      // A pattern of the answer's is meant to be given the text.
      const isGuarded = isBuiltIn && !(name === "toMatch" && typeof actual === "string");
      try {
        return this.during(isGuarded ? matching : undefined, () => Reflect.apply(matcher, assertion, given));
      } catch (error) {
        this.latest = matching;
        if (error instanceof Error && "actual" in error) this.failures.add(error);
        throw error;
      }
    };
    Reflect.set(holder, key, new Proxy(Reflect.get(holder, key), { apply }));
  }
}
