// What a test file gets as `vi` and `jest`.
import { EPOCH_MS, type Session, toolsNamed, waitingBy, waysToAdvance } from "@vecgrade/sandbox";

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
    ...waysToAdvance(session.clock, () => session.idle()),
    ...clockToolsOf(session),
    waitFor: waitingBy(async (ms) => {
      await session.idle();
      session.advanceClock(ms);
      await session.idle();
    }),
    // Timeouts are all that these set.
    ...{ setTimeout(): void {}, setConfig(): void {} },
  };
  return { vi: toolsNamed("vi", tools, refuse), jest: toolsNamed("jest", tools, refuse) };
}
