// The parts of `vi` that move a fake clock on, for teachers' tests and for students'.
import type { AnyFunction } from "./boundary/protocol.ts";
import type { VirtualClock } from "./clock.ts";

const MOST_TIMERS = 10_000;

/** `idle` ends when no promise callback is left to run. */
export function waysToAdvance(clock: VirtualClock, idle: () => Promise<void>): Record<string, AnyFunction> {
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
      await idle();
      for (const _ of firings(until(ms as number))) await idle();
    };
  }
  return tools;
}
