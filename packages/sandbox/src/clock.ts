// The virtual clock, which is the same in the sandbox and for trusted code outside it.

export const EPOCH_MS = Date.UTC(2025, 0, 1);

/** More than the rounding of a sum of delays. */
const HAIR_MS = 1e-6;

export interface Timer {
  due: number;
  fire(): void;
}

export class VirtualClock {
  /** The date at which `ms` was 0. */
  epochMs = EPOCH_MS;
  /** How far readings have moved the clock. Timers ignore this, so that reading the time cannot make one late. */
  driftMs = 0;
  /** Under a test's fake timers, time passes only when the test says so. */
  isFake = false;
  /** In the order in which they will fire. */
  readonly timers: Timer[] = [];

  /** It does not start at zero, so a reading mistaken for a duration shows. */
  constructor(public ms = 5432.25) {}

  /** Reading the clock moves it a little, so that a loop which waits for it ends. */
  read(sinceEpoch = false): number {
    if (!this.isFake) this.driftMs += 0.001;
    return (sinceEpoch ? this.epochMs : 0) + this.ms + this.driftMs;
  }

  setTimer(delayMs: number, fire: () => void): Timer {
    const timer = { due: this.ms + (delayMs > 0 && delayMs < 2 ** 31 ? delayMs : 0), fire };
    this.timers.splice(this.timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
    return timer;
  }

  clearTimer(timer: Timer | undefined): void {
    const index = this.timers.indexOf(timer as Timer);
    if (index >= 0) this.timers.splice(index, 1);
  }

  /** Moves on to the next timer, if one is due by `untilMs`, and fires it. */
  fireNext(untilMs = Number.POSITIVE_INFINITY): boolean {
    const [timer] = this.timers;
    if (!timer || timer.due > untilMs + HAIR_MS) return false;
    this.timers.shift();
    this.ms = Math.max(this.ms, timer.due);
    timer.fire();
    return true;
  }

  /** Lets time pass, firing the timers that fall due. */
  advance(ms: number): void {
    const untilMs = this.ms + ms;
    while (this.fireNext(untilMs));
    this.ms = Math.max(this.ms, untilMs);
  }
}

type Callback = (...args: unknown[]) => void;

/** Node's timer functions. `schedule` arranges one firing, and returns the way to call it off. */
export function timersOn(schedule: (delayMs: number, fire: () => void) => () => void): Record<string, unknown> {
  const cancels = new Map<number, () => void>();
  let count = 0;
  function start(callback: Callback, delayMs: number, args: unknown[], repeats: boolean): object {
    const id = ++count;
    function fire(): void {
      // An interval of no length would never let time pass.
      if (repeats) cancels.set(id, schedule(Math.max(1, delayMs), fire));
      else cancels.delete(id);
      callback(...args);
    }
    cancels.set(id, schedule(delayMs, fire));
    const timer = { ref: (): object => timer, unref: (): object => timer, [Symbol.toPrimitive]: (): number => id };
    return timer;
  }
  function clear(timer: unknown): void {
    cancels.get(Number(timer))?.();
    cancels.delete(Number(timer));
  }
  return {
    setTimeout: (callback: Callback, ms = 0, ...args: unknown[]) => start(callback, +ms || 0, args, false),
    setInterval: (callback: Callback, ms = 0, ...args: unknown[]) => start(callback, +ms || 0, args, true),
    setImmediate: (callback: Callback, ...args: unknown[]) => start(callback, 0, args, false),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
}

/** Node's `process.hrtime`, on a clock that gives milliseconds. */
export function hrtimeOn(now: () => number): NodeJS.HRTime {
  const nanoseconds = (): number => Math.round(now() * 1e6);
  function hrtime([seconds, nanos] = [0, 0]): [number, number] {
    const elapsed = nanoseconds() - seconds * 1e9 - nanos;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  }
  return Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) });
}
