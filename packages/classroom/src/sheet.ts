// Spreadsheets: reading the teacher's as tables, and writing ours.
import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { CourseError, messageOf } from "@vecgrade/harness";
import { causeOf, openZip } from "@vecgrade/harness/archive";
import { oneLine } from "@vecgrade/reports/inert";
import { DateTime } from "luxon";
import Papa from "papaparse";

const SHEET_MB = 50;
/** A workbook's XML is several times as long as the same cells in CSV. */
const UNPACKED_MB = 200;
const ZIP_MAGIC = "PK\x03\x04";

/** A CSV file or a workbook of the teacher's. */
export interface Sheet {
  path: string;
  /** The file's text, or a workbook's first tab as CSV. */
  text: string;
  otherTabs?: string[];
}

/** The workbook library unpacks with no limit, so the sizes are checked first. */
async function checkSizes(path: string, bytes: Buffer): Promise<void> {
  try {
    const { entries } = await openZip(bytes);
    if (entries.reduce((sum, { size }) => sum + size, 0) > UNPACKED_MB * 2 ** 20) {
      throw new CourseError(`${path} is larger than ${UNPACKED_MB} MB when it is unpacked.`);
    }
    for (const entry of entries) await entry.read();
  } catch (error) {
    throw error instanceof CourseError ? error : new CourseError(`${path} ${causeOf(error)}`);
  }
}

/** A workbook's dates have no zone, though the library gives them as UTC, and are stored inexactly. */
function asShown(cell: unknown): unknown {
  if (!(cell instanceof Date)) return cell;
  const time = DateTime.fromMillis(Math.round(cell.getTime() / 1000) * 1000, { zone: "utc" });
  return time.toFormat("yyyy-MM-dd HH:mm:ss").replace(/(?: 00:00)?:00$/, "");
}

async function readWorkbook(path: string, bytes: Buffer): Promise<Sheet> {
  await checkSizes(path, bytes);
  const { default: readTabs } = await import("read-excel-file/universal");
  // Excel stores 17 digits, and shows 15 of them.
  const parseNumber = (stored: string): number => Number(Number(stored).toPrecision(15));
  const tabs = await readTabs(bytes, { parseNumber }).catch((error) => {
    throw new CourseError(
      `${path} cannot be read as an .xlsx workbook. Save it as that, or as CSV. ${messageOf(error)}`,
    );
  });
  const csvOf = (rows: unknown[][]): string =>
    Papa.unparse(
      rows.map((row) => row.map(asShown)),
      { quotes: true },
    );
  const [text = "", ...otherTabs] = tabs.map(({ data }) => csvOf(data));
  return { path, text, otherTabs };
}

export async function readSheet(path: string): Promise<Sheet> {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat || stat.isDirectory()) throw new CourseError(`There is no file ${path}.`);
  if (stat.size > SHEET_MB * 2 ** 20) throw new CourseError(`${path} is larger than ${SHEET_MB} MB.`);
  const bytes = readFileSync(path);
  if (bytes.toString("latin1", 0, ZIP_MAGIC.length) === ZIP_MAGIC) return readWorkbook(path, bytes);
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(bytes, { includeEncodings: ["utf-8", "cp1252"], maxBytes: SHEET_MB * 2 ** 20 });
  const text = legacyHookDecode(bytes, encoding ?? undefined);
  if (text.includes("\0")) {
    throw new CourseError(`${path} is neither text nor an .xlsx workbook. In a spreadsheet, save it as "CSV UTF-8".`);
  }
  return { path, text };
}

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_WITHIN_ROWS = 50;

export interface SheetRow {
  /** As a spreadsheet counts. */
  number: number;
  cells: string[];
}

export interface Table {
  header: string[];
  rows: SheetRow[];
  /** An error that names the file and the row. */
  complaint(row: SheetRow, cause: string): CourseError;
}

/** A heading or a word as it is compared, whatever its case, spacing and underscores. */
export const plain = (text: string): string =>
  text
    .normalize()
    .replace(/[\s_]+/g, " ")
    .trim()
    .toLowerCase();

/** The trimmed text of a cell. A short row, or a column that is not there, has none. */
export const cellOf = ({ cells }: SheetRow, column: number): string => (cells[column] ?? "").trim().normalize();

export const columnOf = (header: string[], ...names: string[]): number =>
  header.findIndex((heading) => names.includes(plain(heading)));

type HeaderTest = (cells: string[], next: string[]) => boolean;

function tableIn(path: string, saved: string, isHeader: HeaderTest): Table | undefined {
  const complaint: Table["complaint"] = (row, cause) =>
    new CourseError(`${basename(path)}, row ${row.number}: ${cause}`);
  const text = saved.replace(/\r\n?/g, "\n");

  for (const delimiter of DELIMITERS) {
    const rowsOf = (data: string[][]): SheetRow[] =>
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
    return { header, rows, complaint };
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

/** The table whose header has one name from each list in `columns`. */
export function requireTable(sheet: Sheet, columns: string[][], inWords: string): Table {
  const table = findTable(sheet, (cells) => columns.every((names) => columnOf(cells, ...names) >= 0));
  if (!table) throw new CourseError(`${sheet.path} needs a header row with the columns ${inWords}.`);
  return table;
}

/** Points as a spreadsheet writes them, with a decimal point or comma. "1,000" could be either, so it is neither. */
export function parsePoints(written: string): number | undefined {
  const text = written.normalize("NFKC");
  const grouped = /^\d{1,3}(?:[ .,']\d{3})+(?=[.,]\d{1,2}$)/;
  const digits = text.replace(grouped, (whole) => whole.replace(/\D/g, ""));
  const isNumber =
    /^\+?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d\d?)?$/i.test(digits) && !/^[1-9]\d{0,2},\d{3}$/.test(digits);
  return isNumber ? Number(digits.replace(",", ".")) : undefined;
}

export type Cell = string | number | undefined;

/** Without this mark, Excel does not read a file as UTF-8. */
export const BOM = "\ufeff";

const FORMULA = /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]/;

/** A spreadsheet in which text stays text. */
export function writeSheet(rows: Cell[][]): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "string" ? oneLine(cell) : cell)));
  // Where the list separator is a semicolon, an unquoted one would start a cell, which could be a formula.
  const quotes = (cell: Cell): boolean => typeof cell === "string" && cell.includes(";");
  return `${BOM}${Papa.unparse(cells, { escapeFormulae: FORMULA, quotes })}\r\n`;
}
