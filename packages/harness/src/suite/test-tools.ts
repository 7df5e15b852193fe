// What a test file gets as `vi` and `jest`, and the globals whose real ones would reach past the run.
import type { AnyFunction, ExpectLibrary, Session } from "@vecgrade/sandbox";

const MOST_TIMERS = 10_000;
const WAIT_FOR = { timeout: 1000, interval: 50 };

function fakeTimersOf(session: Session): Record<string, AnyFunction> {
  const { clock } = session;
  const pendingUntil = (): number => clock.timers.at(-1)?.due ?? clock.ms;
  const nextUntil = (): number => clock.timers[0]?.due ?? clock.ms;

  function* firings(untilMs: number): Generator<void> {
    yield;
    for (let fired = 0; clock.fireNext(untilMs); fired++) {
      if (fired === MOST_TIMERS && untilMs === Number.POSITIVE_INFINITY) throw new Error("The timers never run out");
      yield;
    }
    if (Number.isFinite(untilMs)) clock.ms = Math.max(clock.ms, untilMs);
  }
  const ways: Record<string, (ms: number) => number> = {
    advanceTimersByTime: (ms) => clock.ms + ms,
    advanceTimersToNextTimer: nextUntil,
    runOnlyPendingTimers: pendingUntil,
    runAllTimers: () => Number.POSITIVE_INFINITY,
  };
  const tools: Record<string, AnyFunction> = {};
  for (const [name, until] of Object.entries(ways)) {
    tools[name] = (ms) => void [...firings(until(ms as number))];
    tools[`${name}Async`] = async (ms) => {
      await session.idle();
      for (const _ of firings(until(ms as number))) await session.idle();
    };
  }
  return tools;
}

export class TestTools {
  /** While this is set, time passes only when the test says so. */
  hasFakeTimers = false;
  readonly vi: object;
  readonly globals: Record<string, unknown>;
  /** The ways to put back what the test has replaced with a spy, and with a stub. */
  private readonly spied: (() => void)[] = [];
  private readonly stubbed: (() => void)[] = [];
  private readonly stubbedInside: (() => void)[] = [];
  private readonly spies: ExpectLibrary["spies"];

  constructor(
    private readonly session: Session,
    { spies }: ExpectLibrary,
    refuse: (feature: string) => never,
  ) {
    this.spies = spies;
    const { clock } = session;
    const setSystemTime = (time: number | string | Date): void => {
      clock.epochMs = new Date(time).getTime() - clock.ms;
    };
    const clearAllTimers = (): void => void clock.timers.splice(0);
    const tools = {
      ...spies,
      ...fakeTimersOf(session),
      ...{ setSystemTime, clearAllTimers, setTimeout(): void {}, setConfig(): void {} },
      getTimerCount: () => clock.timers.length,
      isFakeTimers: () => this.hasFakeTimers,
      useFakeTimers: ({ now }: { now?: number | Date } = {}) => {
        this.hasFakeTimers = true;
        if (now !== undefined) setSystemTime(now);
      },
      useRealTimers: () => {
        if (this.hasFakeTimers) clearAllTimers();
        this.hasFakeTimers = false;
      },
      waitFor: (attempt: () => unknown, options?: number | object) => this.waitFor(attempt, options),
      spyOn: (object: object, key: string, access?: "get") => this.spyOn(object, key, access),
      restoreAllMocks: () => {
        undoAll(this.spied);
        spies.restoreAllMocks();
      },
      stubGlobal: (name: string, value: unknown) => this.stubGlobal(name, value),
      unstubAllGlobals: () => {
        undoAll(this.stubbed);
        undoAll(this.stubbedInside);
      },
    };
    const toolsNamed = (prefix: string): object =>
      new Proxy(tools, {
        get(_, name: string, self): unknown {
          // A hook may return `vi`, and is then awaited.
          if (name === "then" || typeof name === "symbol") return undefined;
          const tool = Reflect.get(tools, name) ?? (() => refuse(`${prefix}.${name}`));
          return (...args: unknown[]) => tool(...args) ?? self;
        },
      });
    this.vi = toolsNamed("vi");

    const global = new Proxy(globalThis, {
      get: (_, name: string) => this.globals[name] ?? Reflect.get(globalThis, name),
      set: (_, name: string, value) => this.stubGlobal(name, value) ?? true,
    });
    const nextTick = (callback: AnyFunction, ...args: unknown[]): void =>
      void session.idle().then(() => callback(...args));
    this.globals = {
      ...{ vi: this.vi, jest: toolsNamed("jest"), global, globalThis: global },
      // What a hidden test prints must not be seen.
      console: Object.fromEntries(Object.keys(console).map((name) => [name, (): void => {}])),
      process: { env: {}, nextTick, hrtime: process.hrtime, cwd: process.cwd },
    };
  }

  /** Leaves this process as it was found. */
  close(): void {
    undoAll(this.spied);
    undoAll(this.stubbed);
    for (const object of this.spiedOutside) object.mockRestore();
  }

  private readonly spiedOutside: { mockRestore(): void }[] = [];

  /** The answer has globals of its own, so a spy on one goes in both places. */
  private spyOn(object: object, key: string, access?: "get"): unknown {
    const { console, globalThis: global } = this.globals;
    const [name] =
      Object.entries({ console, globalThis: global, Math, Date, performance }).find(([, each]) => each === object) ??
      [];
    const spy = this.spies.spyOn((name ? this.session.global(name) : object) as never, key as never, access as never);
    if (!name) {
      // It may be on something that outlives the run, such as a prototype.
      if (!this.session.isStandIn(object)) this.spiedOutside.unshift(spy);
      return spy;
    }
    const undo = replace(object === global ? globalThis : object, key, spy);
    this.spied.push(undo);
    const { mockRestore } = spy;
    return Object.assign(spy, { mockRestore: () => undo() ?? mockRestore() });
  }

  private stubGlobal(name: string, value: unknown): void {
    this.stubbed.push(replace(globalThis, name, value));
    this.stubbedInside.push(replace(this.session.global("globalThis"), name, value));
  }

  private async waitFor(attempt: () => unknown, options?: number | object): Promise<unknown> {
    const { timeout, interval } = { ...WAIT_FOR, ...(typeof options === "number" ? { timeout: options } : options) };
    for (let waited = 0; ; waited += interval) {
      try {
        return await attempt();
      } catch (error) {
        if (waited >= timeout) throw error;
      }
      await this.session.idle();
      this.session.advanceClock(interval);
      await this.session.idle();
    }
  }
}

/** Returns the way to undo it, which acts only once. */
function replace(object: object, key: string, value: unknown): () => void {
  const before = Reflect.getOwnPropertyDescriptor(object, key);
  let isReplaced = Reflect.defineProperty(object, key, { value, writable: true, configurable: true });
  return () => {
    if (isReplaced) before ? Reflect.defineProperty(object, key, before) : Reflect.deleteProperty(object, key);
    isReplaced = false;
  };
}

function undoAll(undoings: (() => void)[]): void {
  for (const undo of undoings.splice(0).reverse()) undo();
}
