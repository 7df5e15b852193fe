import { StringDecoder } from "node:string_decoder";
import { InputError } from "./input-error.ts";
import { isBlank, isNumber, isText } from "./numbers.ts";
import { type Dialect, firstRows, LONGEST_ROW, SPACES } from "./parser.ts";
import { utf8Chunks } from "./text.ts";

export type Rows = Dialect & {
  preview: string[][];
  /** Whether rows start with a quoted number and go on unquoted, which is how R marks row names. */
  quotesFirstCells: boolean;
  /** The whole file as UTF-8, which can be gone through once. */
  text: Iterable<Uint8Array>;
};

/** Opens a file of delimited text, and finds from its start how that is laid out. */
export function openRows(path: string): Rows {
  const chunks = utf8Chunks(path);
  const decoder = new StringDecoder();
  const start: Uint8Array[] = [];
  let head = "";
  while (head.length <= LONGEST_ROW) {
    const { value } = chunks.next();
    if (!value) break;
    start.push(Buffer.from(value));
    head += decoder.write(value);
  }
  if (head.trim() === "") throw new InputError("The file is empty");
  if (head.includes("\0")) throw new InputError("The file holds NUL bytes, so it is not plain text. Save it as CSV");

  // Cells are trimmed, so splitting at \n also serves \r\n and a mixture of the two.
  const newline = /\r(?!\n)/.test(head.slice(0, -1)) && !/\n./.test(head.replace(/"[^"]*"/g, "")) ? "\r" : "\n";
  const { delimiter, preview } = bestSplit(head, newline);
  if (preview.every((cells) => cells.length < 2)) {
    throw new InputError("The file has only one column. Separate cells by commas, semicolons, tabs or spaces");
  }
  const quotesFirstCells = new RegExp(`^"[\\d.]+"[${delimiter}][^"]`, "m").test(head.slice(0, 2 ** 16));
  function* text(): Generator<Uint8Array> {
    yield* start;
    yield* chunks;
  }
  return { delimiter, newline, preview, quotesFirstCells, text: text() };
}

const PREVIEW_ROWS = 100;

type SplitText = { delimiter: string; preview: string[][] };

/** Finds what separates the cells, from the start of a file. */
function bestSplit(head: string, newline: Dialect["newline"]): SplitText {
  const splitAt = (delimiter: string): SplitText => ({
    delimiter,
    preview: firstRows(head, { delimiter, newline }, PREVIEW_ROWS),
  });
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
const isEven = ({ preview }: SplitText): boolean =>
  new Set(preview.map((row) => row.findLastIndex((cell) => !isBlank(cell))).filter((last) => last >= 0)).size === 1;

/** Text and numbers both hold spaces, so those separate cells only where nothing else makes a table of the file. */
function readsBetter(spaced: SplitText, other: SplitText): boolean {
  const count = ({ preview }: SplitText, test: (row: string[]) => boolean): number => preview.filter(test).length;
  if (other.preview.every((row) => row.length < 2)) return true;
  // Commas also cut 1,5 2,5 into cells, but not all of those are numbers.
  if (other.delimiter === "," && count(spaced, isNumeric) > 2 * count(other, isNumeric) + 1) return true;
  // Columns may be lined up with more tabs in some rows than in others.
  if (other.delimiter === "\t" && !isEven(other) && isEven(spaced) && count(spaced, isNumeric) > 0) return true;
  return count(spaced, hasTwoNumbers) > Math.max(2 * count(other, hasTwoNumbers), count(other, hasNumber) / 2);
}
