import { InputError, quoted } from "./input-error.ts";
import { isMissing, isNumber } from "./numbers.ts";

/** The name of each column, empty where it has none, and the number of the first row that may hold data. */
export type Header = { names: string[]; firstRow: number };

export const isBlank = (cell: string): boolean => cell.trim() === "";

const filled = (cells: string[]): number => cells.filter((cell) => !isBlank(cell)).length;
const tidy = (name: string): string => name.trim().replace(/\s+/g, " ").normalize();
const loose = (name: string): string => tidy(name).toLowerCase();

/** Finds the header among the first rows, past any title. `headerRow` counts from 1, and 0 means there is none. */
export function findHeader(preview: string[][], target: string, headerRow?: number): Header {
  const firstData = Math.max(
    0,
    preview.findIndex((cells) => filled(cells) > 1 && cells.some(isNumber)),
  );
  const at = headerRow === undefined ? (rowNaming(preview, target) ?? rowAbove(preview, firstData)) : headerRow - 1;
  if (at >= preview.length) throw new InputError(`--header-row must be within the first ${preview.length} rows`);
  if (at >= 0) return { names: preview[at].map(tidy), firstRow: at + 2 };
  // With no header, only rows that are plainly a title are passed over.
  const first = preview.findIndex((cells) => filled(cells) > 1 || cells.some(isNumber));
  return { names: preview[firstData].map((_, j) => String(j + 1)), firstRow: first + 1 };
}

/** The fullest row that holds the target's name. A name that is a number, or NA, could be data. */
function rowNaming(preview: string[][], target: string): number | undefined {
  if (isNumber(target) || isMissing(target)) return undefined;
  const sizes = preview.map((cells) => (cells.map(loose).includes(loose(target)) ? filled(cells) : 0));
  return Math.max(...sizes) > 0 ? sizes.indexOf(Math.max(...sizes)) : undefined;
}

/** The last row before the data that has text in most of its columns, or −1. */
function rowAbove(preview: string[][], firstData: number): number {
  const texts = (cells: string[]): number => cells.filter((cell) => !isMissing(cell.trim())).length;
  return preview.slice(0, firstData).findLastIndex((cells) => texts(cells) > preview[firstData].length / 2);
}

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
  const advice = known.some(isNumber) ? ". If the header holds numbers, give its row with --header-row" : "";
  throw new InputError(`No column is named ${quoted(wanted)}. The columns are ${listed}${advice}`);
}

/** Throws if a name holds the character that stands for bytes that could not be decoded. */
export function requireLegible(names: string[]): void {
  const garbled = names.find((name) => name.includes("\uFFFD"));
  if (garbled) throw new InputError(`The name ${quoted(garbled)} is not in UTF-8. Save the file as "CSV UTF-8"`);
}
