import Papa from "papaparse";
import { isBlank, isNumber, isText } from "./numbers.ts";

const PREVIEW_ROWS = 100;

/** Stands for any run of spaces and tabs. */
export const SPACES = " ";

/** A quoted cell, in which R writes a quote as \" and others as "", or a word. */
const SPACED_CELL = /"[^"\\]*(?:(?:\\.|"")[^"\\]*)*"|[^ \t\r]+/g;

export type Newline = "\r" | "\n";
export type Split = { delimiter: string; preview: string[][] };

/** The parser cannot split at runs, so it gives a spaced file's lines whole, for `cellsOf` to split. */
export const parserOptions = (
  delimiter: string,
  newline: Newline,
): Pick<Papa.ParseConfig, "delimiter" | "newline" | "fastMode"> =>
  delimiter === SPACES ? { delimiter: "\0", newline, fastMode: true } : { delimiter, newline };

export function cellsOf(parsed: string[], delimiter: string): string[] {
  if (delimiter !== SPACES) return parsed;
  return (parsed[0].match(SPACED_CELL) ?? []).map((cell) =>
    cell[0] === '"' && cell.endsWith('"') ? cell.slice(1, -1) : cell,
  );
}

/** Finds what separates the cells, from the start of a file. */
export function bestSplit(head: string, newline: Newline): Split {
  const splitAt = (delimiter: string): Split => {
    const { data } = Papa.parse<string[]>(head, { ...parserOptions(delimiter, newline), preview: PREVIEW_ROWS });
    return { delimiter, preview: data.map((parsed) => cellsOf(parsed, delimiter)) };
  };
  // The best makes most of the text numbers. Counting cells would split 1,5;2,5 at its commas.
  const candidates = ["\t", ";", "|", ","].map(splitAt).map((split) => {
    const cells = split.preview.filter((row) => row.length > 1).flat();
    return { split, cells: cells.length, digits: cells.filter(isNumber).join("").length };
  });
  const [{ split }] = candidates.sort((a, b) => b.digits - a.digits || b.cells - a.cells);
  const spaced = splitAt(SPACES);
  return readsBetter(spaced, split) ? spaced : split;
}

const hasNumber = (row: string[]): boolean => row.some(isNumber);
const hasTwoNumbers = (row: string[]): boolean => row.findIndex(isNumber) < row.findLastIndex(isNumber);
const isNumeric = (row: string[]): boolean => hasTwoNumbers(row) && !row.some(isText);

/** Whether every row that is not blank ends at the same cell. */
const isEven = ({ preview }: Split): boolean =>
  new Set(preview.map((row) => row.findLastIndex((cell) => !isBlank(cell))).filter((last) => last >= 0)).size === 1;

/** Text and numbers both hold spaces, so those separate cells only where nothing else makes a table of the file. */
function readsBetter(spaced: Split, other: Split): boolean {
  const count = ({ preview }: Split, test: (row: string[]) => boolean): number => preview.filter(test).length;
  if (other.preview.every((row) => row.length < 2)) return true;
  // Commas also cut 1,5 2,5 into cells, but not all of those are numbers.
  if (other.delimiter === "," && count(spaced, isNumeric) > 2 * count(other, isNumeric) + 1) return true;
  // Columns may be lined up with more tabs in some rows than in others.
  if (other.delimiter === "\t" && !isEven(other) && isEven(spaced) && count(spaced, isNumeric) > 0) return true;
  return count(spaced, hasTwoNumbers) > Math.max(2 * count(other, hasTwoNumbers), count(other, hasNumber) / 2);
}
