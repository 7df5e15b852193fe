import type { Sheet } from "../sheet/read.ts";
import { cellOf, columnOf, findTable, plain, type Row } from "../sheet/table.ts";
import { ASSIGNMENT_ID, chooseColumn, maximumIn } from "./column.ts";
import type { ImportColumn, Roster } from "./roster.ts";

const isHeader = (cells: string[]): boolean =>
  columnOf(cells, "id") >= 0 && columnOf(cells, "student", "lastname") >= 0;

/** A spreadsheet may have formatted an id as the number 4021.0 or 4,021. */
const asWhole = (id: string): string =>
  /^\d{1,3}(?:[\s.,']\d{3})+$/.test(id) ? id.replace(/\D/g, "") : id.replace(/^(\d+)[.,]00?$/, "$1");

/** Canvas wants these spellings in this order, a login after every SIS User ID, and Section always. */
function identityColumns(header: string[]): ImportColumn[] {
  const has = (heading: string): boolean => columnOf(header, plain(heading)) >= 0;
  const names = has("Student") ? ["Student"] : ["LastName", "FirstName"];
  const sis = has("SIS User ID")
    ? ["SIS User ID", "SIS Login ID", ...["Integration ID", "Root Account"].filter(has)]
    : ["SIS Login ID"].filter(has);
  const copied = (heading: string): ImportColumn => ({ heading, from: columnOf(header, plain(heading)) });
  return [...names.map(copied), { heading: "ID", from: "id" }, ...[...sis, "Section"].map(copied)];
}

export function readCanvasRoster(sheet: Sheet, wanted: string | undefined): Roster | undefined {
  const table = findTable(sheet, isHeader);
  if (!table) return undefined;
  const { header, rows } = table;
  const id = columnOf(header, "id");
  const assignments = [...header.keys()].filter((column) => ASSIGNMENT_ID.test(header[column]));
  const column = chooseColumn(header, assignments, wanted);
  const cells = (row: Row, ...names: string[]): string[] =>
    names.map((name) => cellOf(row, columnOf(header, name))).filter(Boolean);

  // Of the rows with no id, one holds the points, and another may hold posting policies.
  const isPoints = (row: Row): boolean => /points possible/i.test(row.cells.join()) || /\d/.test(cellOf(row, column));
  const outOf = maximumIn(
    table,
    rows.filter((row) => !cellOf(row, id) && isPoints(row)),
    column,
  );
  const students = rows
    .filter((row) => cellOf(row, id))
    .map((row) => ({
      row,
      id: asWhole(cellOf(row, id)),
      name: cells(row, "student", "lastname", "firstname").join(", "),
      aliases: cells(row, "sis user id", "sis login id", "integration id"),
      isExcused: plain(cellOf(row, column)) === "ex",
    }));
  const importColumns: ImportColumn[] = [...identityColumns(header), { heading: header[column].trim(), from: "mark" }];
  return { platform: "canvas", table, students, column, outOf, importColumns };
}
