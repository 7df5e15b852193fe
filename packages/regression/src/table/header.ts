import { InputError, quoted } from "./input-error.ts";
import { isBlank, isMissing, isNumber, isText, moneyIn } from "./numbers.ts";
import { SPACES } from "./parser.ts";
import type { Rows } from "./rows.ts";

export type Header = {
  /** Empty where a column has none. */
  names: string[];
  /** The number of the first row that may hold data. */
  firstRow: number;
  /** What was assumed, for the user to check. */
  notes: string[];
};

const filled = (cells: string[]): number => cells.filter((cell) => !isBlank(cell)).length;
const isWhole = (cell: string): boolean => /^\d+$/.test(cell.trim());
const rowsFrom = (preview: string[][], at: number): string[][] => preview.slice(at).filter((row) => filled(row) > 0);

/** Finds the header among the first rows, past any title. `headerRow` counts from 1, and 0 means there is none. */
export function findHeader(rows: Rows, target: string, headerRow?: number): Header {
  const { preview } = rows;
  const firstData = Math.max(
    0,
    preview.findIndex((cells) => filled(cells) > 1 && cells.some(isNumber)),
  );
  const at = headerRow === undefined ? (rowNaming(preview, target) ?? rowAbove(preview, firstData)) : headerRow - 1;
  if (at >= preview.length) throw new InputError(`--header-row must be within the first ${preview.length} rows`);
  if (at >= 0) return headerAt(rows, at, []);
  if (headerRow === undefined && isNumberedHeader(preview, firstData, target)) {
    const note = `Took the numbers in row ${firstData + 1} for the header. If they are data, add --header-row 0.`;
    return headerAt(rows, firstData, [note]);
  }
  // With no header, only rows that are plainly a title are passed over.
  const firstRow = preview.findIndex((cells) => filled(cells) > 1 || cells.some(isNumber)) + 1;
  const note = `Found no header, so row ${firstRow} is data and the columns are numbered from 1. If it is the header, add --header-row ${firstRow}.`;
  return { names: preview[firstData].map((_, j) => String(j + 1)), firstRow, notes: headerRow === 0 ? [] : [note] };
}

function headerAt(rows: Rows, at: number, notes: string[]): Header {
  const names = rows.preview[at].map(tidy);
  const body = rowsFrom(rows.preview, at + 1);
  // NumPy writes its header as a comment.
  if (rows.delimiter === SPACES && names[0] === "#" && body[0]?.length < names.length) names.shift();
  if (hasRowNames(rows, names.length, body)) {
    names.unshift("");
    notes.push("The rows have one more cell than the header, so the first was taken for the row's name.");
  }
  return { names, firstRow: at + 2, notes };
}

/** R leaves the column of row names out of the header. */
function hasRowNames({ delimiter, quotesFirstCells }: Rows, width: number, body: string[][]): boolean {
  const longer = body.filter((cells) => cells.length === width + 1 && !isBlank(cells[width]));
  const labels = longer.map(([label]) => label.trim());
  if (longer.length <= body.length / 2 || new Set(labels).size < labels.length) return false;
  if (delimiter === "," && longer.some(hasCutNumber)) return false;
  if (quotesFirstCells || labels.every(isText)) return true;
  const numbers = labels.filter(isNumber);
  if (numbers.length < 2 || !numbers.every(isWhole)) return false;
  // Between commas, 7,5 may be a decimal that lacks its quotes.
  return delimiter !== "," || numbers.every((label, i) => Number(label) === i + Math.min(1, Number(numbers[0])));
}

/** Whether a comma has cut a number that lacks its quotes, such as $1,200 or 1,050, into two cells. */
function hasCutNumber(cells: string[]): boolean {
  return cells.slice(1).some((cell, j) => {
    const amount = moneyIn(cells[j].trim())?.number;
    return /^-?\d{1,3},\d{3}(?:\.\d+)?$/.test(`${amount ?? cells[j]},${cell}`) && (!!amount || cell[0] === "0");
  });
}

/** The fullest row that holds the target's name, above numbers if any is. A name such as 2 or NA could be data. */
function rowNaming(preview: string[][], target: string): number | undefined {
  if (!isText(target)) return undefined;
  const naming = [...preview.keys()].filter((at) => preview[at].map(loose).includes(loose(target)));
  const isAboveNumbers = (at: number): number => Number(rowsFrom(preview, at + 1)[0]?.some(isNumber) ?? false);
  return naming.sort((a, b) => isAboveNumbers(b) - isAboveNumbers(a) || filled(preview[b]) - filled(preview[a]))[0];
}

/** The last row before the data that has text in most of its columns, or −1. */
function rowAbove(preview: string[][], firstData: number): number {
  const texts = (cells: string[]): number => cells.filter((cell) => !isMissing(cell.trim())).length;
  return preview.slice(0, firstData).findLastIndex((cells) => texts(cells) > preview[firstData].length / 2);
}

/** Whether the first row with numbers is a header, such as the 0,1,2 of pandas or a row of years. Throws if in doubt. */
function isNumberedHeader(preview: string[][], at: number, target: string): boolean {
  const [cells, body] = [preview[at].map(tidy), rowsFrom(preview, at + 1)];
  const namesTarget = cells.includes(tidy(target));
  const targetIsPosition = isWhole(target) && Number(target) >= 1 && Number(target) <= cells.length;
  if (namesTarget && !targetIsPosition) return true;

  const numbered = [...cells.keys()].filter((j) => isNumber(cells[j]));
  const labels = numbered.map((j) => (isWhole(cells[j]) ? Number(cells[j]) : Number.NaN));
  if (body.length === 0 || labels.length < 2 || labels.some(Number.isNaN)) return false;
  const rises = labels.every((label, k) => label > (labels[k - 1] ?? -1));
  const countsFromZero = labels.every((label, k) => label === k);
  const allBelow = (j: number, test: (cell: string) => boolean): boolean => body.every((row) => test(row[j] ?? ""));
  const isAboveFractions = numbered.every((j) => allBelow(j, (cell) => !isWhole(cell)));
  const hasOtherHeading = cells.some(
    (cell, j) =>
      (isText(cell) && allBelow(j, isNumber)) || (j === 0 && cell === "" && !body.some(([first]) => isBlank(first))),
  );
  const looksUnlikeData = hasOtherHeading || (isAboveFractions && body.length > 2);
  if (labels.length > 2 && rises && (countsFromZero || looksUnlikeData)) return true;
  // 0,1 is also a likely first row of x and y.
  if (countsFromZero && (hasOtherHeading || (isAboveFractions && namesTarget))) return true;

  // Choosing, reordering or joining columns leaves pandas' numbers in any order. A guess here picks the target.
  const movesTarget = namesTarget && cells[Number(target) - 1] !== tidy(target);
  const isReordered = labels.every((_, k) => labels.includes(k));
  if (!movesTarget || !(looksUnlikeData || isReordered || (rises && labels[0] === 0))) return false;
  throw new InputError(
    `Row ${at + 1} could be a header of numbers, or data. Add --header-row ${at + 1} for a header, or --header-row 0 for none`,
  );
}

const tidy = (name: string): string => name.trim().replace(/\s+/g, " ").normalize();
const loose = (name: string): string => tidy(name).toLowerCase();

/** The position of the column with this name. Letter case and spacing matter only to tell two columns apart. */
export function positionOf(names: string[], wanted: string): number {
  const matches = (fold: (name: string) => string): number[] =>
    [...names.keys()].filter((j) => names[j] !== "" && fold(names[j]) === fold(wanted));
  const found = matches(tidy).length > 0 ? matches(tidy) : matches(loose);
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    throw new InputError(`Columns ${found.map((j) => j + 1).join(" and ")} are both named ${quoted(wanted)}`);
  }
  const known = names.filter((name) => name !== "");
  requireLegible(known);
  const listed = `${known.slice(0, 100).map(quoted).join(", ")}${known.length > 100 ? ", …" : ""}`;
  const advice = known.some(isNumber) ? ". Give the header's row with --header-row, or 0 if there is none" : "";
  throw new InputError(`No column is named ${quoted(wanted)}. The columns are ${listed}${advice}`);
}

/** Throws if a name holds the character that stands for bytes that could not be decoded. */
export function requireLegible(names: string[]): void {
  const garbled = names.find((name) => name.includes("\uFFFD"));
  if (garbled) throw new InputError(`The name ${quoted(garbled)} could not be decoded. Save the file as "CSV UTF-8"`);
}
