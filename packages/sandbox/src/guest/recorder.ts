// Runs inside the sandbox, beside code that has probes in it, and notes the values that pass through them.
import { DUTY, type Log, type Sketch, SORT } from "../edits/sorts.ts";

const [ODDITIES, FIRST_VALUES, ITEMS, TEXT_LENGTH, MOST_OWNED] = [40, 3, 6, 40, 2000];

const isList = (value: unknown): value is unknown[] => Array.isArray(value) || value instanceof Float64Array;

function sortOf(value: unknown): number {
  if (typeof value === "number") return value % 1 === 0 ? SORT.whole : SORT.fraction;
  if (typeof value === "string") return SORT.text;
  if (typeof value === "boolean") return SORT.boolean;
  if (typeof value === "function") return SORT.function;
  if (value === undefined || value === null) return SORT.nothing;
  if (!isList(value)) return SORT.object;
  return isList(value[0]) && isList(value[value.length - 1]) ? SORT.matrix : SORT.list;
}

/** It calls no getter, so that looking at a value cannot change it. */
function textOf(value: unknown, depth = 0): string {
  if (typeof value === "number") return `${value % 1 ? Number(value.toPrecision(6)) : value}`;
  if (typeof value === "string")
    return JSON.stringify(value.length > TEXT_LENGTH ? `${value.slice(0, TEXT_LENGTH)}…` : value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  if (depth > 2) return "…";
  const some = <T>(items: T[], each: (item: T) => string): string =>
    [...Array.from(items.slice(0, ITEMS), each), ...(items.length > ITEMS ? ["…"] : [])].join(", ");
  const inner = (item: unknown): string => textOf(item, depth + 1);
  if (isList(value)) return `[${some(value, inner)}]`;
  if (value instanceof Map || value instanceof Set)
    return `${value instanceof Map ? "Map" : "Set"} [${some([...value], inner)}]`;
  return `{${some(Object.keys(value), (key) => `${key}: ${inner(Object.getOwnPropertyDescriptor(value, key)?.value)}`)}}`;
}

function sketchOf(value: unknown): Sketch {
  const rows = isList(value) ? value : undefined;
  const widths = new Set(Array.from(rows?.slice(0, 50) ?? [], (row) => (isList(row) ? row.length : -1)));
  const [width] = widths;
  const shape = rows && (widths.size === 1 && width >= 0 ? `${rows.length}×${width}` : `${rows.length}`);
  return [sortOf(value), shape ?? "", textOf(value)];
}

export function start(): object {
  /** For each probe, its duties and the first probe inside it. */
  const duties: number[] = [];
  const firstInside: number[] = [];
  const latest: unknown[] = [];
  const sorts: number[] = [];
  const times: number[] = [];
  const firstValues: Sketch[][] = [];
  const oddities = new Map<number, (Sketch | null)[]>();
  const owned = new Set<unknown>();
  let writer: number | undefined;
  /** The probes that may still fire. Nothing is recorded while the file loads. */
  let left: number | undefined;

  function own(value: unknown): void {
    if (typeof value !== "object" || value === null || owned.has(value) || owned.size > MOST_OWNED) return;
    owned.add(value);
    for (const item of Object.values(value)) own(item);
  }

  function noteOddity(probe: number): void {
    if (oddities.has(probe) || oddities.size >= ODDITIES) return;
    const values: (Sketch | null)[] = [];
    for (let at = firstInside[probe]; at <= probe; at++) values.push(sorts[at] ? sketchOf(latest[at]) : null);
    oddities.set(probe, values);
  }

  function doDuty(probe: number, value: unknown, duty: number): void {
    if (duty & DUTY.parameter && recorder.depth === 0) own(value);
    if (duty & DUTY.written && owned.has(value)) writer ??= probe;
    if (duty & DUTY.sum && typeof value === "string") noteOddity(probe);
    if (!(duty & DUTY.trace)) return;
    times[probe] = (times[probe] ?? 0) + 1;
    firstValues[probe] ??= [];
    if (times[probe] <= FIRST_VALUES) firstValues[probe].push(sketchOf(value));
  }

  const recorder = {
    /** How many of the student's functions are under way. */
    depth: 0,
    leave(result?: unknown): unknown {
      recorder.depth--;
      return result;
    },
    add(first: number, table: [duty: number, firstInside: number][]): void {
      for (const [i, row] of table.entries()) [duties[first + i], firstInside[first + i]] = row;
    },
    see(probe: number, value: unknown): unknown {
      sorts[probe] |= sortOf(value);
      if (left === undefined) return value;
      if (--left < 0) throw new RangeError("stopped");
      latest[probe] = value;
      if (value === undefined || (typeof value === "number" && value - value !== 0)) noteOddity(probe);
      if (duties[probe]) doDuty(probe, value, duties[probe]);
      return value;
    },
    begin(limit: number): void {
      left = limit;
      writer = undefined;
      recorder.depth = times.length = firstValues.length = 0;
      oddities.clear();
      owned.clear();
    },
    log(): Log {
      const traces = firstValues.flatMap((first, probe): Log["traces"] => [
        [probe, times[probe], first, sketchOf(latest[probe])],
      ]);
      return {
        sorts: Array.from(sorts, (sort) => sort ?? 0),
        oddities: [...oddities],
        writer,
        traces,
        left: left ?? 0,
      };
    },
  };
  return recorder;
}
