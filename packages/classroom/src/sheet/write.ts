import { oneLine } from "@vecgrade/reports/inert";
import Papa from "papaparse";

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
