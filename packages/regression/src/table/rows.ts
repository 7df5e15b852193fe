import { once } from "node:events";
import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { DecodeStream } from "encoding-sniffer";
import { chardet } from "jschardet";
import Papa from "papaparse";
import { bestSplit, cellsOf, type Newline, parserOptions } from "./delimiter.ts";
import { InputError } from "./input-error.ts";

const CHUNK = 2 ** 16;
/** In characters. A quote that is never closed makes the rest of the file one row. */
const LONGEST_ROW = 2 ** 20;

export type Rows = {
  delimiter: string;
  preview: string[][];
  /** Whether rows start with a quoted number and go on unquoted, which is how R marks row names. */
  quotesFirstCells: boolean;
  /** Visits every row, blank ones too, numbered from 1 as in a spreadsheet. */
  forEach: (visit: (cells: string[], row: number) => void) => Promise<void>;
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

function parse(
  text: Readable,
  delimiter: string,
  newline: Newline,
  visit: Parameters<Rows["forEach"]>[0],
): Promise<void> {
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
