// Fake timers for students' tests.
import { waysToAdvance } from "../advance-timers.ts";
import { VirtualClock } from "../clock.ts";
import { keepTimeBy, presentTimekeeper } from "./timekeeper.ts";

const real = presentTimekeeper();
const clock = new VirtualClock(0);
/** Set while the clocks are fake. `setSystemTime` alone leaves the timers real. */
let faking: { undo(): void; hasTimers: boolean } | undefined;

function schedule(delayMs: number, fire: () => void): () => void {
  if (!faking?.hasTimers) return real.schedule(delayMs, fire);
  const timer = clock.setTimer(delayMs, fire);
  return () => clock.clearTimer(timer);
}

function setSystemTime(time: number | string | Date): void {
  clock.epochMs = new Date(time).getTime() - clock.ms;
  const now = (sinceEpoch: boolean): number => clock.ms + (sinceEpoch ? clock.epochMs : 0);
  faking ??= { undo: keepTimeBy({ schedule, now }), hasTimers: false };
}

const clearAllTimers = (): void => void clock.timers.splice(0);

const pause = (ms = 0): Promise<void> => new Promise((done) => real.schedule(ms, done));

async function waitFor(attempt: () => unknown, options?: number | object): Promise<unknown> {
  const { timeout = 1000, interval = 50 } = typeof options === "number" ? { timeout: options } : Object(options);
  for (let waited = 0; ; waited += interval) {
    try {
      return await attempt();
    } catch (error) {
      if (waited >= timeout) throw error;
    }
    await pause(interval);
    if (faking?.hasTimers) clock.advance(interval);
  }
}

export const fakeTime = {
  ...waysToAdvance(clock, pause),
  ...{ setSystemTime, clearAllTimers, waitFor },
  getTimerCount: (): number => clock.timers.length,
  isFakeTimers: (): boolean => !!faking?.hasTimers,
  useFakeTimers({ now = Date.now() }: { now?: number | Date } = {}): void {
    clearAllTimers();
    setSystemTime(now);
    if (faking) faking.hasTimers = true;
  },
  useRealTimers(): void {
    clearAllTimers();
    faking?.undo();
    faking = undefined;
  },
};
