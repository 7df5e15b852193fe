import { once } from "node:events";
import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { DecodeStream } from "encoding-sniffer";
import { chardet } from "jschardet";
import Papa from "papaparse";
import { InputError } from "./input-error.ts";
import { isBlank, isNumber, isText } from "./numbers.ts";

const CHUNK = 2 ** 16;
/** In characters. A quote that is never closed makes the rest of the file one row. */
const LONGEST_ROW = 2 ** 20;

type Newline = "\r" | "\n";
type RowVisitor = (cells: string[], row: number) => void;

export type Rows = {
  delimiter: string;
  preview: string[][];
  /** Whether rows start with a quoted number and go on unquoted, which is how R marks row names. */
  quotesFirstCells: boolean;
  /** Visits every row, blank ones too, numbered from 1 as in a spreadsheet. */
  forEach: (visit: RowVisitor) => Promise<void>;
};

async function openText(path: string): Promise<DecodeStream> {
  const bytes = createReadStream(path, { highWaterMark: CHUNK });
  await once(bytes, "readable");
  const start: Buffer = bytes.read() ?? Buffer.alloc(0);
  const { encoding } = chardet.detect(start, { includeEncodings: ["utf-8", "cp1252"] });
  const decoded = new DecodeStream({ transportLayerEncodingLabel: encoding ?? "utf-8" });
  decoded.write(start);
  // A failure to read surfaces through `decoded`.
  return pipeline(bytes, decoded, () => {});
}

/** Opens a file of delimited text, which is read once, a piece at a time. */
export async function openRows(path: string): Promise<Rows> {
  const decoded = await openText(path);
  let head = "";
  for await (const text of decoded.iterator({ destroyOnReturn: false })) {
    head += text;
    if (head.length > LONGEST_ROW) break;
  }
  if (head.trim() === "") throw new InputError("The file is empty");
  if (head.includes("\0")) throw new InputError("The file holds NUL bytes, so it is not plain text. Save it as CSV");

  // Cells are trimmed, so splitting at \n also serves \r\n and a mixture of the two.
  const newline = /\r(?!\n)/.test(head.slice(0, -1)) && !/\n./.test(head.replace(/"[^"]*"/g, "")) ? "\r" : "\n";
  const { delimiter, preview } = bestSplit(head, newline);
  if (preview.every((cells) => cells.length < 2)) {
    throw new InputError("The file has only one column. Separate cells by commas, semicolons, tabs or spaces");
  }
  const quotesFirstCells = new RegExp(`^"[\\d.]+"[${delimiter}][^"]`, "m").test(head.slice(0, CHUNK));
  async function* pieces(): AsyncGenerator<string> {
    yield head;
    yield* decoded;
  }
  return {
    delimiter,
    preview,
    quotesFirstCells,
    forEach: (visit) => parse(Readable.from(pieces()), delimiter, newline, visit),
  };
}

function parse(text: Readable, delimiter: string, newline: Newline, visit: RowVisitor): Promise<void> {
  let row = 0;
  let received = 0;
  text.on("data", (piece: string) => {
    received += piece.length;
  });
  return new Promise<void>((resolve, reject) => {
    Papa.parse<string[]>(text, {
      ...parserOptions(delimiter, newline),
      chunk({ data, errors, meta }) {
        // An error past the last whole row is only a quote whose end has yet to arrive.
        const broken = errors.find((error) => (error.row ?? 0) < data.length)?.row;
        for (const cells of data.slice(0, broken)) visit(cellsOf(cells, delimiter), ++row);
        if (broken !== undefined) throw new InputError(`Row ${row + 1} has a quote that is not closed properly`);
        if (received - meta.cursor > LONGEST_ROW) {
          throw new InputError(`Row ${row + 1} is over ${LONGEST_ROW} characters long. Is a quote left open?`);
        }
      },
      complete: () => resolve(),
      error: reject,
    });
  }).finally(() => text.destroy());
}

const PREVIEW_ROWS = 100;

/** Stands for any run of spaces and tabs. */
export const SPACES = " ";

/** A quoted cell, in which R writes a quote as \" and others as "", or a word. */
const SPACED_CELL = /"[^"\\]*(?:(?:\\.|"")[^"\\]*)*"|[^ \t\r]+/g;

type SplitText = { delimiter: string; preview: string[][] };

/** The parser cannot split at runs, so it gives a spaced file's lines whole, for `cellsOf` to split. */
const parserOptions = (
  delimiter: string,
  newline: Newline,
): Pick<Papa.ParseConfig, "delimiter" | "newline" | "fastMode"> =>
  delimiter === SPACES ? { delimiter: "\0", newline, fastMode: true } : { delimiter, newline };

function cellsOf(parsed: string[], delimiter: string): string[] {
  if (delimiter !== SPACES) return parsed;
  return (parsed[0].match(SPACED_CELL) ?? []).map((cell) =>
    cell[0] === '"' && cell.endsWith('"') ? cell.slice(1, -1) : cell,
  );
}

/** Finds what separates the cells, from the start of a file. */
function bestSplit(head: string, newline: Newline): SplitText {
  const splitAt = (delimiter: string): SplitText => {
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
