import type { Sheet } from "../sheet/read.ts";
import { cellOf, columnOf, findTable } from "../sheet/table.ts";
import { chooseColumn } from "./column.ts";
import { maximumIn } from "./maximum.ts";
import type { Enrolled, Roster } from "./roster.ts";

/** "Participant 123", in any language. */
const IDENTIFIER = /^\p{L}[^\d,;\t|]*(\d+)$/u;

const isEnglishHeader = (cells: string[]): boolean => columnOf(cells, "identifier") >= 0 && cells.length >= 3;

/** In another language, the header is the full row above the first participant. */
const isOtherHeader = (cells: string[], next: string[]): boolean =>
  cells.length >= 5 && cells.every((cell) => cell.trim()) && IDENTIFIER.test(next[0]?.trim() ?? "");

export function readMoodleRoster(sheet: Sheet, wanted: string | undefined): Roster | undefined {
  const table = findTable(sheet, isEnglishHeader) ?? findTable(sheet, isOtherHeader);
  if (!table) return undefined;
  const { header, rows } = table;
  const at = (name: string): number => columnOf(header, name);
  const isEnglish = isEnglishHeader(header);
  const identifier = isEnglish ? at("identifier") : 0;
  const others = [...header.keys()].filter((column) => column !== identifier);
  const column = chooseColumn(header, others, wanted ?? (isEnglish ? "Grade" : undefined));

  const students = rows.flatMap((row): Enrolled[] => {
    const id = IDENTIFIER.exec(cellOf(row, identifier))?.[1];
    if (!id) return [];
    const status = cellOf(row, at("status"));
    const emails = row.cells.map((cell) => cell.trim()).filter((cell) => /^[^\s@]+@[^\s@]+$/.test(cell));
    return [
      {
        row,
        id,
        name: cellOf(row, isEnglish ? at("full name") : 1),
        aliases: [cellOf(row, at("id number")), cellOf(row, at("username")), ...emails].filter(Boolean),
        group: cellOf(row, at("group")) || undefined,
        late: status ? /\blate\b/i.test(status) : undefined,
      },
    ];
  });
  // In every language, the maximum follows the grade.
  const maximum = isEnglish ? columnOf(header, "maximum grade", "scale") : column + 1;
  const outOf = maximumIn(
    table,
    students.map(({ row }) => row),
    maximum,
  );
  return { platform: "moodle", table, students, column, outOf };
}
