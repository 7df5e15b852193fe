// In Vitest a module shares its tests' globals. Here it is sent those that tests control: time, and a few spies.
import { keepTimeBy, presentTimekeeper, type Timekeeper, timekeeperOf } from "../timekeeper.ts";

const SPIED_ON: [object, string][] = [
  [Math, "random"],
  [console, "log"],
  [console, "warn"],
  [console, "error"],
];
const originals = SPIED_ON.map(([object, key]) => Reflect.get(object, key));

const { schedule, now } = timekeeperOf(globalThis);

/** What the tests' end sends before each request's arguments. Only a function that has been replaced is worth a crossing. */
export const surroundings = (): unknown[] => [
  schedule,
  now,
  ...SPIED_ON.map(([object, key], i) => (Reflect.get(object, key) === originals[i] ? null : Reflect.get(object, key))),
];

let keeper = presentTimekeeper();

/** Call it at the module's end, before the module is loaded. */
export function followTheTests(): void {
  keepTimeBy({ schedule: (...timer) => keeper.schedule(...timer), now: (sinceEpoch) => keeper.now(sinceEpoch) });
}

/** Puts what `surroundings` sent in place, and returns the values that came after it. */
export function surroundWith([schedule, now, ...rest]: unknown[]): unknown[] {
  keeper = { schedule, now } as Timekeeper;
  for (const [i, [object, key]] of SPIED_ON.entries()) Reflect.set(object, key, rest[i] ?? originals[i]);
  return rest.slice(SPIED_ON.length);
}
