// What Node gives a program and the engine lacks: a console, clocks, `process`, `Intl` and its own modules.
import { TABLE_MARK } from "../boundary/protocol.ts";
import { hrtimeOn } from "../clock.ts";

const PRINTING = ["log", "info", "debug", "warn", "error", "trace", "dir", "dirxml", "group", "groupCollapsed"];
const SILENT = ["groupEnd", "clear", "count", "countReset", "profile", "profileEnd", "timeStamp"];

export function makeConsole(print: (values: unknown[]) => void): object {
  const timers = new Map<string, number>();
  const elapsed = (label = "default"): void =>
    print([`${label}: ${(performance.now() - (timers.get(label) ?? 0)).toFixed(3)}ms`]);
  return {
    ...Object.fromEntries(PRINTING.map((name) => [name, (...values: unknown[]): void => print(values)])),
    ...Object.fromEntries(SILENT.map((name) => [name, (): void => {}])),
    table: (data: unknown, columns?: unknown): void => print([TABLE_MARK, data, columns]),
    assert(holds: unknown, ...values: unknown[]): void {
      if (!holds) print(["Assertion failed", ...values]);
    },
    time(label = "default"): void {
      timers.set(label, performance.now());
    },
    timeLog: elapsed,
    timeEnd: elapsed,
  };
}

interface Entry {
  name: string;
  entryType: "mark" | "measure";
  startTime: number;
  duration: number;
}

type Moment = string | number | undefined;

/** The engine's `performance`, which reads the virtual clock, with marks and measures added. */
export function makePerformance(): object {
  const now = performance.now.bind(performance);
  let entries: Entry[] = [];

  function add(entry: Entry): Entry {
    entries.push(entry);
    return entry;
  }
  function timeOf(moment: Moment): number | undefined {
    if (typeof moment !== "string") return moment;
    const mark = entries.findLast((entry) => entry.entryType === "mark" && entry.name === moment);
    if (!mark) throw new SyntaxError(`The "${moment}" performance mark has not been set`);
    return mark.startTime;
  }
  const clear = (entryType: string) => (name?: string) => {
    entries = entries.filter((entry) => entry.entryType !== entryType || (name !== undefined && entry.name !== name));
  };

  return {
    now,
    timeOrigin: Date.now() - now(),
    mark: (name: string): Entry => add({ name, entryType: "mark", startTime: now(), duration: 0 }),
    measure(name: string, from?: Moment | { start?: Moment; end?: Moment }, to?: Moment): Entry {
      const { start, end } = typeof from === "object" ? from : { start: from, end: to };
      const startTime = timeOf(start) ?? 0;
      return add({ name, entryType: "measure", startTime, duration: (timeOf(end) ?? now()) - startTime });
    },
    getEntries: (): Entry[] => [...entries],
    getEntriesByName: (name: string): Entry[] => entries.filter((entry) => entry.name === name),
    getEntriesByType: (type: string): Entry[] => entries.filter((entry) => entry.entryType === type),
    clearMarks: clear("mark"),
    clearMeasures: clear("measure"),
  };
}

/** The little of Node's `process` that learners use. */
export function makeProcess(print: (values: unknown[]) => void): object {
  const stream = { write: (text: unknown): void => print([text]) };
  return {
    hrtime: hrtimeOn(() => performance.now()),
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

/** Callable with or without `new`, as the real ones are. */
function plainFormat(): object {
  return { format: (value: unknown = new Date()): string => String(value) };
}

/** Enough for a log line or an error message. The engine has no locale data, so the text is plain. */
export const intl = { NumberFormat: plainFormat, DateTimeFormat: plainFormat, ListFormat: plainFormat };

/** Can be imported, stored and taken apart. It throws when it is called or turned into text. */
function standIn(module: string, name: string): object {
  function refuse(): never {
    throw new Error(`${name} from "${module}" cannot be used in an exercise.`);
  }
  return new Proxy(refuse, {
    get(target, key): unknown {
      // With a `then`, awaiting it would call it.
      if (key === "then" || key === "prototype") return Reflect.get(target, key);
      return standIn(module, typeof key === "string" ? `${name}.${key}` : name);
    },
  });
}

/** One of Node's modules. Whatever `provided` lacks is harmless until it is used. */
export function nodeModule(name: string, provided: object = {}): object {
  const module: object = new Proxy(provided, {
    get(_, key): unknown {
      if (key in provided || typeof key === "symbol" || key === "then") return Reflect.get(provided, key);
      return key === "default" ? module : standIn(name, key);
    },
  });
  return module;
}
