// Fake timers for students' tests.

import { VirtualClock } from "../clock.ts";
import { waitingBy, waysToAdvance } from "../vi.ts";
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

const waitFor = waitingBy(async (ms) => {
  await pause(ms);
  if (faking?.hasTimers) clock.advance(ms);
});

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
