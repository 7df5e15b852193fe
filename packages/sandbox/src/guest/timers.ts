/** Timeouts that fire as soon as the running code has finished, since nothing here waits for real time. */
export function makeTimers(): object {
  const waiting = new Set<number>();
  let count = 0;
  return {
    setTimeout(callback: (...args: unknown[]) => void, _ms?: number, ...args: unknown[]): number {
      const id = ++count;
      waiting.add(id);
      Promise.resolve().then(() => waiting.delete(id) && callback(...args));
      return id;
    },
    clearTimeout(id: number): void {
      waiting.delete(id);
    },
  };
}
