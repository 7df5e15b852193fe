import { sumPoints } from "@vecgrade/harness";
import { cellOf } from "../sheet/table.ts";
import { BOM, writeSheet } from "../sheet/write.ts";
import type { Enrolled, Roster } from "./roster.ts";

/**
 * The sheet to import: a row for each student with a mark, on the platform's scale. Canvas would post a blank cell,
 * and would set the assignment's points from a Points Possible row, so neither is written.
 */
export function fillRoster(roster: Roster, marks: Map<Enrolled, number>, maxScore: number, now = new Date()): string {
  const { students, importColumns, outOf } = roster;
  const scale = outOf && maxScore ? outOf / maxScore : 1;
  const time = now.toISOString().replace(/\.\d+Z$/, "Z");
  const rows = students.flatMap((student) => {
    const mark = marks.get(student);
    if (mark === undefined || student.isExcused) return [];
    const written = { id: student.id, mark: sumPoints([scale * mark]), time };
    return [importColumns.map(({ from }) => (typeof from === "number" ? cellOf(student.row, from) : written[from]))];
  });
  const header = importColumns.map(({ heading }) => heading);
  const sheet = writeSheet([header, ...rows]);
  // Canvas compares this heading exactly, and some of its versions take the byte order mark for part of it.
  return header[0] === "LastName" ? sheet.slice(BOM.length) : sheet;
}
