import { sumPoints } from "@vecgrade/harness";
import { writeSheet } from "../sheet/write.ts";
import type { State } from "../store/state.ts";
import type { Entry } from "./entry.ts";

export interface Change {
  id: string;
  name: string;
  before: number;
  after: number;
}

/** An unmatched submission may bear the id of someone on the roster. */
function keysOf(entries: Entry[]): string[] {
  return entries.map(({ id }, i) => (id === entries[i - 1]?.id ? `${id}/unmatched` : id));
}

export function totalsOf(entries: Entry[]): State["totals"] {
  const keys = keysOf(entries);
  return entries.flatMap(({ total }, i): State["totals"] => (total === undefined ? [] : [[keys[i], total]]));
}

/** Who rose and who fell since the last gradebook. */
export function changesIn(entries: Entry[], earlier: State["totals"]): Change[] {
  const totals = new Map(earlier);
  const keys = keysOf(entries);
  return entries.flatMap(({ id, name, total: after }, i) => {
    const before = totals.get(keys[i]);
    return before === undefined || after === undefined || before === after ? [] : [{ id, name, before, after }];
  });
}

export const changesCsv = (changes: Change[]): string =>
  writeSheet([
    ["student", "name", "before", "after", "change"],
    ...changes.map(({ id, name, before, after }) => [id, name, before, after, sumPoints([after, -before])]),
  ]);
