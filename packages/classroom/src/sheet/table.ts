import { basename } from "node:path";
import { CourseError } from "@vecgrade/harness";
import Papa from "papaparse";
import type { Sheet } from "./read.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_WITHIN_ROWS = 50;

export interface Row {
  /** As a spreadsheet counts. */
  number: number;
  cells: string[];
}

export interface Table {
  header: string[];
  rows: Row[];
  delimiter: string;
  /** An error that names the file and the row. */
  complaint(row: Row, cause: string): CourseError;
}

/** A heading or a word as it is compared, whatever its case, spacing and underscores. */
export const plain = (text: string): string =>
  text
    .normalize()
    .replace(/[\s_]+/g, " ")
    .trim()
    .toLowerCase();

/** The trimmed text of a cell. A short row, or a column that is not there, has none. */
export const cellOf = ({ cells }: Row, column: number): string => (cells[column] ?? "").trim().normalize();

export const columnOf = (header: string[], ...names: string[]): number =>
  header.findIndex((heading) => names.includes(plain(heading)));

type HeaderTest = (cells: string[], next: string[]) => boolean;

function tableIn(path: string, saved: string, isHeader: HeaderTest): Table | undefined {
  const complaint: Table["complaint"] = (row, cause) =>
    new CourseError(`${basename(path)}, row ${row.number}: ${cause}`);
  const text = saved.replace(/\r\n?/g, "\n");

  for (const delimiter of DELIMITERS) {
    const rowsOf = (data: string[][]): Row[] =>
      data.map((cells, i) => ({ number: i + 1, cells })).filter(({ cells }) => cells.some((cell) => cell.trim()));
    const top = rowsOf(Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: HEADER_WITHIN_ROWS }).data);
    const at = top.findIndex(({ cells }, i) => isHeader(cells, top[i + 1]?.cells ?? []));
    if (at < 0) continue;

    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
    if (errors.length > 0) {
      throw complaint({ number: (errors[0].row ?? 0) + 1, cells: [] }, "a quotation mark is unpaired.");
    }
    const header = top[at].cells;
    const rows = rowsOf(data)
      .slice(at + 1)
      .filter(({ cells }) => cells.join() !== header.join());
    const tooLong = rows.find(({ cells }) => cells.slice(header.length).some((cell) => cell.trim()));
    if (tooLong)
      throw complaint(tooLong, `it has more cells than the header. Put quotes around text with "${delimiter}".`);
    return { header, rows, delimiter, complaint };
  }
  return undefined;
}

/** The table under the first row that `isHeader` accepts. Rows above it, empty rows and repeats of it are left out. */
export function findTable({ path, text, otherTabs = [] }: Sheet, isHeader: HeaderTest): Table | undefined {
  const [table, another] = [text, ...otherTabs].flatMap((tab) => tableIn(path, tab, isHeader) ?? []);
  if (another)
    throw new CourseError(`${basename(path)} has more than one tab with the same headings. Keep only the one to use.`);
  return table;
}
