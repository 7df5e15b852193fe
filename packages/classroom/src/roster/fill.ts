import { sumPoints } from "@vecgrade/harness";
import Papa from "papaparse";
import type { Entry } from "../gradebook/entry.ts";
import { BOM } from "../sheet/write.ts";
import type { Roster } from "./roster.ts";

/** The roster with each total in its column, on the platform's scale. Every other cell is as it was. */
export function fillRoster({ table, column, outOf }: Roster, entries: Entry[], maxScore: number): string {
  const scale = outOf && maxScore ? outOf / maxScore : 1;
  const grades = new Map(
    entries.flatMap(({ enrolled, total }) =>
      enrolled && !enrolled.isExcused && total !== undefined ? [[enrolled.row, sumPoints([scale * total])]] : [],
    ),
  );
  const rows = table.rows.map((row) =>
    table.header.map((_, at) => (at === column ? grades.get(row) : undefined) ?? row.cells[at] ?? ""),
  );
  return `${BOM}${Papa.unparse([table.header, ...rows], { delimiter: table.delimiter })}\r\n`;
}
