// Puts a sandbox's timers and clocks under other control.
import { timersOn } from "../clock.ts";

export interface Timekeeper {
  /** Arranges one firing, and returns the way to call it off. */
  schedule(delayMs: number, fire: () => void): () => void;
  now(sinceEpoch: boolean): number;
}

type TimeGlobals = Pick<typeof globalThis, "setTimeout" | "clearTimeout"> &
  Record<"Date" | "performance", { now(): number }>;

/** It uses whatever `globals` holds at each call. */
export const timekeeperOf = (globals: TimeGlobals): Timekeeper => ({
  schedule(delayMs, fire) {
    const { setTimeout, clearTimeout } = globals;
    const timer = setTimeout(fire, delayMs);
    return () => clearTimeout(timer);
  },
  now: (sinceEpoch) => (sinceEpoch ? globals.Date : globals.performance).now(),
});

/** The timekeeper that the globals are now, which goes on working once they are replaced. */
export const presentTimekeeper = (): Timekeeper =>
  timekeeperOf({ setTimeout, clearTimeout, Date: { now: Date.now }, performance: { now: performance.now } });

/** Returns the way to undo it. */
export function keepTimeBy({ schedule, now }: Timekeeper): () => void {
  const construct = (type: DateConstructor, args: unknown[], newTarget: object): Date =>
    Reflect.construct(type, args.length > 0 ? args : [Date.now()], newTarget as DateConstructor);
  const changes: [object, object][] = [
    [Date, { now: () => Math.floor(now(true)) }],
    [performance, { now: () => now(false) }],
    [globalThis, { ...timersOn(schedule), Date: new Proxy(Date, { construct }) }],
  ];
  const undoings = changes.map(([object, change]) => {
    const before = Object.fromEntries(Object.keys(change).map((key) => [key, Reflect.get(object, key)]));
    Object.assign(object, change);
    return () => Object.assign(object, before);
  });
  return () => {
    for (const undo of undoings) undo();
  };
}
