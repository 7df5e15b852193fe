import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { DecodeStream } from "encoding-sniffer";
import Papa from "papaparse";
import { InputError } from "./input-error.ts";
import { isNumber } from "./numbers.ts";

const CHUNK = 2 ** 16;
/** In characters. A quote that is never closed makes the rest of the file one row. */
const LONGEST_ROW = 2 ** 20;
const PREVIEW_ROWS = 100;

export type Rows = {
  delimiter: string;
  preview: string[][];
  /** Visits every row, blank ones too, numbered from 1 as in a spreadsheet. */
  forEach: (visit: (cells: string[], row: number) => void) => Promise<void>;
};

/** Opens a file of delimited text, which is read once, a piece at a time. */
export async function openRows(path: string): Promise<Rows> {
  const decoded = new DecodeStream({ defaultEncoding: "utf-8" });
  // A failure to read surfaces through `decoded`.
  pipeline(createReadStream(path, { highWaterMark: CHUNK }), decoded, () => {});
  let head = "";
  for await (const text of decoded.iterator({ destroyOnReturn: false })) {
    head += text;
    if (head.length > LONGEST_ROW) break;
  }
  if (head.trim() === "") throw new InputError("The file is empty");
  if (head.includes("\0")) throw new InputError("The file holds NUL bytes, so it is not plain text. Save it as CSV");

  // Cells are trimmed, so splitting at \n also serves \r\n and a mixture of the two.
  const newline = /\r(?!\n)/.test(head.slice(0, -1)) && !/\n./.test(head.replace(/"[^"]*"/g, "")) ? "\r" : "\n";
  const { delimiter, preview } = bestDelimiter(head, newline);
  async function* pieces(): AsyncGenerator<string> {
    yield head;
    yield* decoded;
  }
  return { delimiter, preview, forEach: (visit) => parse(Readable.from(pieces()), { delimiter, newline }, visit) };
}

/** The delimiter under which most of the text is numbers. Counting cells would split 1,5;2,5 at its commas. */
function bestDelimiter(head: string, newline: "\r" | "\n"): Pick<Rows, "delimiter" | "preview"> {
  const candidates = ["\t", ";", "|", ","].map((delimiter) => {
    const preview = Papa.parse<string[]>(head, { delimiter, newline, preview: PREVIEW_ROWS }).data;
    const cells = preview.filter((row) => row.length > 1).flat();
    return { delimiter, preview, cells: cells.length, digits: cells.filter(isNumber).join("").length };
  });
  const [best] = candidates.sort((a, b) => b.digits - a.digits || b.cells - a.cells);
  if (best.cells === 0)
    throw new InputError("The file has only one column. Separate cells by commas, semicolons or tabs");
  return best;
}

function parse(text: Readable, format: Papa.ParseConfig, visit: Parameters<Rows["forEach"]>[0]): Promise<void> {
  let row = 0;
  let received = 0;
  text.on("data", (piece: string) => {
    received += piece.length;
  });
  return new Promise<void>((resolve, reject) => {
    Papa.parse<string[]>(text, {
      delimiter: format.delimiter,
      newline: format.newline,
      chunk({ data, errors, meta }) {
        // An error past the last whole row is only a quote whose end has yet to arrive.
        const broken = errors.find((error) => (error.row ?? 0) < data.length)?.row;
        for (const cells of data.slice(0, broken)) visit(cells, ++row);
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
