import { sumPoints } from "@vecgrade/harness";
import { writeSheet } from "../sheet/write.ts";
import type { Change, Publication } from "../store/publish.ts";
import type { Entry } from "./entry.ts";

/** Whose mark has moved since the last gradebook. A new row is no change, but a new maximum is one. */
export function changesIn(entries: Entry[], outOf: number, last: Publication): Change[] {
  const totals = new Map(last.totals);
  const when = new Date().toISOString().replace(/\.\d+Z$/, "Z");
  return entries.flatMap(({ member: { id, name, key, formerIds }, total: after }) => {
    const earlier = [key, ...formerIds].filter((row) => totals.has(row)).map((row) => totals.get(row) ?? undefined);
    const before = earlier.find((total) => total !== undefined);
    const isSame = before === after && (after === undefined || (last.outOf ?? outOf) === outOf);
    if (earlier.length === 0 || isSame) return [];
    return [{ id, name, before, after, outOfBefore: last.outOf, outOfAfter: outOf, when }];
  });
}

export const changesCsv = (changes: Change[]): string =>
  writeSheet([
    ["student", "name", "before", "after", "change", "out_of_before", "out_of_after", "when"],
    ...changes.map(({ id, name, before, after, outOfBefore, outOfAfter, when }) => {
      const change = before === undefined || after === undefined ? undefined : sumPoints([after, -before]);
      return [id, name, before, after, change, outOfBefore, outOfAfter, when];
    }),
  ]);
