// Puts this process's clocks and timers on the virtual clock for a while, so that trusted code sees what the sandbox does.
import { hrtimeOn, timersOn, type VirtualClock } from "@vecgrade/sandbox";

const { setImmediate } = globalThis;
const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** Returns the way to put the real ones back. */
export function useVirtualTime(clockNow: () => VirtualClock): () => void {
  const now = (): number => clockNow().read();
  const date = (): number => Math.floor(clockNow().read(true));
  const virtual = {
    ...timersOn((delayMs, fire) => {
      const clock = clockNow();
      const timer = clock.setTimer(delayMs, fire);
      return () => clock.clearTimer(timer);
    }),
    Date: new Proxy(Date, {
      construct: (type, args, newTarget) => Reflect.construct(type, args.length > 0 ? args : [date()], newTarget),
    }),
  };
  const real = Object.fromEntries(Object.keys(virtual).map((name) => [name, Reflect.get(globalThis, name)]));
  const [{ hrtime }, { now: realDate }] = [process, Date];
  Object.assign(globalThis, virtual);
  Date.now = date;
  performance.now = now;
  process.hrtime = hrtimeOn(now);
  return () => {
    Object.assign(globalThis, real);
    Reflect.deleteProperty(performance, "now");
    Date.now = realDate;
    process.hrtime = hrtime;
  };
}

const UNHANDLED = "unhandledRejection";
let ignoring = 0;
let listeners: NodeJS.UnhandledRejectionListener[] = [];

/** An answer can fail a promise that its check never waits for, and that must not end the process. */
function ignoreUnhandledRejections(): () => void {
  if (ignoring++ === 0) {
    listeners = process.listeners(UNHANDLED);
    process.removeAllListeners(UNHANDLED).on(UNHANDLED, () => {});
  }
  return () => {
    if (--ignoring > 0) return;
    process.removeAllListeners(UNHANDLED);
    for (const listener of listeners) process.on(UNHANDLED, listener);
  };
}

/**
 * Runs a job that waits only for promises and the virtual clock. It starts when all other work in the process is waiting
 * for the event loop, and never returns to that loop, so nothing else can meet the virtual timers.
 */
export async function inVirtualTime<T>(clock: VirtualClock, job: () => Promise<T>): Promise<T> {
  await nextTurn();
  const heedAgain = ignoreUnhandledRejections();
  const restore = useVirtualTime(() => clock);
  try {
    return await job();
  } finally {
    restore();
    // Node reports those rejections only at the end of the turn.
    await nextTurn();
    heedAgain();
  }
}
