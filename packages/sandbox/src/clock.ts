// The virtual clock, which is the same in the sandbox and for trusted code outside it.

export class VirtualClock {
  /** It does not start at zero, so a reading mistaken for a duration shows. */
  constructor(public ms = 5432.25) {}

  /** Reading the clock moves it a little, so that a loop which waits for it ends. */
  read(): number {
    this.ms += 0.001;
    return this.ms;
  }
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
