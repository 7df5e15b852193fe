type Callback = (...args: unknown[]) => void;

/** An interval that is never cleared stops by itself, so that it does not use up the fuel. */
const INTERVAL_TURNS = 100;

/** Timers that fire as soon as the running code has finished, since nothing here waits for real time. */
export function makeTimers(): object {
  const waiting = new Set<object>();

  function start(callback: Callback, args: unknown[], turns: number): object {
    const timer = { ref: (): object => timer, unref: (): object => timer };
    function fire(): void {
      if (turns-- === 0) waiting.delete(timer);
      if (!waiting.has(timer)) return;
      callback(...args);
      Promise.resolve().then(fire);
    }
    waiting.add(timer);
    Promise.resolve().then(fire);
    return timer;
  }
  const clear = (timer: object): void => void waiting.delete(timer);

  return {
    setTimeout: (callback: Callback, _ms?: number, ...args: unknown[]): object => start(callback, args, 1),
    setInterval: (callback: Callback, _ms?: number, ...args: unknown[]): object =>
      start(callback, args, INTERVAL_TURNS),
    setImmediate: (callback: Callback, ...args: unknown[]): object => start(callback, args, 1),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  };
}
