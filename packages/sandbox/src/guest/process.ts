/** The little of Node's `process` that learners use. */
export function makeProcess(print: (values: unknown[]) => void): object {
  const nanoseconds = (): number => Math.round(performance.now() * 1e6);

  function hrtime([seconds, nanos] = [0, 0]): [number, number] {
    const elapsed = nanoseconds() - seconds * 1e9 - nanos;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  }
  hrtime.bigint = (): bigint => BigInt(nanoseconds());

  const stream = { write: (text: unknown): void => print([text]) };
  return {
    hrtime,
    uptime: (): number => performance.now() / 1000,
    // The answer is imported, so a test of whether it is the main script must say no.
    argv: ["node", "/vecgrade"],
    nextTick: (callback: (...args: unknown[]) => void, ...args: unknown[]): void =>
      queueMicrotask(() => callback(...args)),
    memoryUsage: (): object => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    on(): void {},
    env: {},
    stdout: stream,
    stderr: stream,
    exit(): never {
      throw new Error("process.exit cannot be used in an exercise");
    },
  };
}
