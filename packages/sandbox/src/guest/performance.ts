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
