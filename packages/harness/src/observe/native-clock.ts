/** Runs `job` with every clock of this process reading `now`, as they do inside the sandbox. */
export function withClock<T>(now: () => number, job: () => T): T {
  const real = { Date, hrtime: process.hrtime };
  const hrtime = ([seconds, nanos] = [0, 0]): [number, number] => {
    const elapsed = Math.round(now() * 1e6) - seconds * 1e9 - nanos;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  };
  const wholeMs = (): number => Math.floor(now());

  performance.now = now;
  process.hrtime = Object.assign(hrtime, { bigint: () => BigInt(Math.round(now() * 1e6)) });
  globalThis.Date = new Proxy(Date, {
    get: (date, name) => (name === "now" ? wholeMs : Reflect.get(date, name)),
    construct: (date, args) => Reflect.construct(date, args.length > 0 ? args : [wholeMs()]),
  });
  try {
    return job();
  } finally {
    Reflect.deleteProperty(performance, "now");
    process.hrtime = real.hrtime;
    globalThis.Date = real.Date;
  }
}
