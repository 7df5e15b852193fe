// What a test file gets as `vi` and `jest`.
import { type AnyFunction, EPOCH_MS, type Session, TIMERS_FIRED } from "@vecgrade/sandbox";

const WAIT_FOR = { timeout: 1000, interval: 50 };

function fakeTimersOf(session: Session): Record<string, AnyFunction> {
  const { clock } = session;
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
      await session.idle();
      for (const _ of firings(until(ms as number))) await session.idle();
    };
  }
  return tools;
}

async function waitFor(session: Session, attempt: () => unknown, options?: number | object): Promise<unknown> {
  const { timeout, interval } = { ...WAIT_FOR, ...(typeof options === "number" ? { timeout: options } : options) };
  for (let waited = 0; ; waited += interval) {
    try {
      return await attempt();
    } catch (error) {
      if (waited >= timeout) throw error;
    }
    await session.idle();
    session.advanceClock(interval);
    await session.idle();
  }
}

function clockToolsOf({ clock }: Session): object {
  const clearAllTimers = (): void => void clock.timers.splice(0);
  function setSystemTime(time: number | string | Date): void {
    clock.epochMs = new Date(time).getTime() - clock.ms - clock.driftMs;
  }
  return {
    ...{ setSystemTime, clearAllTimers },
    getTimerCount: () => clock.timers.length,
    isFakeTimers: () => clock.isFake,
    useFakeTimers({ now }: { now?: number | Date } = {}): void {
      // From a whole millisecond, sums and differences are exact.
      if (!clock.isFake) Object.assign(clock, { ms: Math.ceil(clock.ms + clock.driftMs), driftMs: 0, isFake: true });
      if (now !== undefined) setSystemTime(now);
    },
    useRealTimers(): void {
      if (clock.isFake) clearAllTimers();
      Object.assign(clock, { epochMs: EPOCH_MS, isFake: false });
    },
  };
}

/** `more` holds the spies, and the tools for globals. */
export function toolsOf(session: Session, more: object, refuse: (feature: string) => never): Record<string, object> {
  const tools = {
    ...more,
    ...fakeTimersOf(session),
    ...clockToolsOf(session),
    waitFor: waitFor.bind(undefined, session),
    // Timeouts are all that these set.
    ...{ setTimeout(): void {}, setConfig(): void {} },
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
  return { vi: toolsNamed("vi"), jest: toolsNamed("jest") };
}
