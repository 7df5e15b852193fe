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

let sent: unknown[] | undefined;

/**
 * What the tests' end sends before a request's arguments: how many values follow, and then those. There are none if
 * nothing has been replaced since the last request.
 */
export function surroundings(): unknown[] {
  const [before, present] = [sent, SPIED_ON.map((place) => Reflect.get(place[0], place[1]))];
  sent = present;
  if (before?.every((value, i) => value === present[i])) return [0];
  return [2 + present.length, schedule, now, ...present.map((value, i) => (value === originals[i] ? null : value))];
}

/** After a request that may not have arrived. */
export function sendSurroundingsAgain(): void {
  sent = undefined;
}

let keeper = presentTimekeeper();

/** Call it at the module's end, before the module is loaded. */
export function followTheTests(): void {
  keepTimeBy({ schedule: (...timer) => keeper.schedule(...timer), now: (sinceEpoch) => keeper.now(sinceEpoch) });
}

/** Puts what `surroundings` sent in place, and returns the values that came after it. */
export function surroundWith(values: unknown[]): unknown[] {
  const count = values.shift();
  if (count === 0) return values;
  const [schedule, now, ...spies] = values.splice(0, count as number);
  keeper = { schedule, now } as Timekeeper;
  for (const [i, [object, key]] of SPIED_ON.entries()) Reflect.set(object, key, spies[i] ?? originals[i]);
  return values;
}
