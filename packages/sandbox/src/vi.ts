// The parts of `vi` that teachers' tests and students' have in common.
import type { AnyFunction } from "./boundary/protocol.ts";
import type { VirtualClock } from "./clock.ts";
import { TIMERS_FIRED } from "./limits.ts";

/** `idle` ends when no promise callback is left to run. */
export function waysToAdvance(clock: VirtualClock, idle: () => Promise<void>): Record<string, AnyFunction> {
  const pendingUntil = (): number => clock.timers.at(-1)?.due ?? clock.ms;
  const nextUntil = (): number => clock.timers[0]?.due ?? clock.ms;

  function* firings(untilMs: number): Generator<void> {
    yield;
    for (let fired = 0; clock.fireNext(untilMs); fired++) {
      if (fired === TIMERS_FIRED.inOneWait && untilMs === Number.POSITIVE_INFINITY)
        throw new Error("The timers never run out");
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
      await idle();
      for (const _ of firings(until(ms as number))) await idle();
    };
  }
  return tools;
}

/** `vi.waitFor`, with `pause` to let time pass between attempts. */
export const waitingBy =
  (pause: (ms: number) => Promise<void>) =>
  async (attempt: () => unknown, options?: number | object): Promise<unknown> => {
    const { timeout = 1000, interval = 50 } = typeof options === "number" ? { timeout: options } : Object(options);
    for (let waited = 0; ; waited += interval) {
      try {
        return await attempt();
      } catch (error) {
        if (waited >= timeout) throw error;
      }
      await pause(interval);
    }
  };

/** `vi` or `jest`. Its calls can be chained, and one that `tools` lacks is refused by name. */
export const toolsNamed = (prefix: string, tools: object, refuse: (feature: string) => never): object =>
  new Proxy(tools, {
    get(_, name, self): unknown {
      // A hook may return `vi`, and is then awaited.
      if (name === "then" || typeof name === "symbol") return undefined;
      const tool = Reflect.get(tools, name) ?? (() => refuse(`${prefix}.${name}`));
      return (...args: unknown[]) => tool(...args) ?? self;
    },
  });
