import { BACKSLASH, QUOTE, RETURN, SPACE, TAB } from "./codes.ts";
import { readDecimal } from "./decimal.ts";

/** What a usual line of the file looks like. Characters are given by their codes. */
export type LineShape = {
  /** A space stands for any run of spaces and tabs. */
  delimiter: number;
  newline: number;
  /** For each cell of a line, the column that takes it, or −1. */
  columnAt: Int32Array;
  /** Each column's decimal mark, or −1 while it is unknown. */
  marks: Int32Array;
  /** Whether blank cells may follow the last, as some programs write them in every row. */
  allowsBlankCells: boolean;
};

/** Some UTF-8 from the start of a line, and the memory for what is found in it. */
export type Piece = { bytes: Uint8Array; room: ArrayBufferLike };

export type Scan = {
  bytes: Uint8Array;
  /** Where each line ends, past its newline. Negative for a line that is not usual. */
  ends: Int32Array;
  /** The number for a column and a line is at `column * stride + line`. */
  values: Float64Array;
  stride: number;
  /** The line, position, start and end of each cell that is wanted, or is first in its line, and is no plain number. */
  others: Int32Array;
};

/** How much `room` a piece of this many bytes needs. Little of it is ever touched. */
export const roomFor = (bytes: number, cells: number): number => 28 * (bytes + 2 * cells + 2);

/**
 * Reads the plain numbers in each usual line: one with the right number of cells, a plain number in a wanted cell, and
 * no quote out of place. A newline inside quotes does not end it. The scan takes each line for the start of a row and
 * judges nothing else, so any thread can scan any piece. Whoever knows the earlier rows decides if that was right.
 */
export function scanLines({ bytes, room }: Piece, shape: LineShape): Scan {
  const { newline, columnAt, marks } = shape;
  // Each cell of a usual line takes a byte. Lines that are not usual may be shorter, and the scan then ends early.
  const stride = Math.ceil(bytes.length / columnAt.length) + 1;
  const values = new Float64Array(room, 0, stride * marks.length);
  const ends = new Int32Array(room, values.byteLength, stride);
  const others = new Int32Array(room, values.byteLength + ends.byteLength, 4 * (bytes.length + 1));
  const last = bytes.lastIndexOf(newline);
  const found = { values, stride, others, count: 0, last };
  let [line, at] = [0, 0];
  for (; at <= last && line < stride - 1; line++) {
    const before = found.count;
    const end = scanLine(bytes, at, line, shape, found);
    if (end < 0) found.count = before;
    at = end < 0 ? bytes.indexOf(newline, at) + 1 : end;
    ends[line] = end < 0 ? -at : at;
  }
  if (at < bytes.length) ends[line++] = -bytes.length;
  return { bytes, ends: ends.subarray(0, line), values, stride, others: others.subarray(0, found.count) };
}

/** The text of the cell whose entry in `others` starts at k. */
export function otherCell(text: Buffer, others: Int32Array, k: number): string {
  const cell = text.toString("utf8", others[k + 2], others[k + 3]);
  return text[others[k + 2] - 1] === QUOTE ? cell.replaceAll('""', '"') : cell;
}

type Found = Pick<Scan, "values" | "stride" | "others"> & { count: number; last: number };

/** Returns where the next line starts, or −1 if this one is not usual. No loop passes the `last` newline. */
function scanLine(bytes: Uint8Array, at: number, line: number, shape: LineShape, found: Found): number {
  const { delimiter, newline, columnAt, marks } = shape;
  const { values, stride, others } = found;
  const spaced = delimiter === SPACE;
  let hasNumber = false;
  for (let position = 0; position < columnAt.length; position++) {
    if (spaced) at = pastGap(bytes, at, newline);
    const column = columnAt[position];
    const quoted = bytes[at] === QUOTE;
    const start = quoted ? at + 1 : at;
    let numberEnd = -1;
    if (column >= 0) {
      const mark = quoted || marks[column] !== delimiter ? marks[column] : -1;
      for (at = start; bytes[at] === SPACE; ) at++;
      at = numberEnd = readDecimal(bytes, at, mark, values, column * stride + line);
    }
    if (numberEnd >= 0 && !quoted && (bytes[at] === delimiter || bytes[at] === newline)) hasNumber = true;
    else {
      const end = quoted
        ? closingQuote(bytes, start, found.last, shape)
        : cellEnd(bytes, Math.max(start, numberEnd), shape);
      if (end < 0 || (spaced && end === start && !quoted)) return -1;
      while (numberEnd >= 0 && numberEnd < end && isGap(bytes[numberEnd])) numberEnd++;
      if (numberEnd === end) hasNumber = true;
      else if (column >= 0 || position === 0) {
        others[found.count++] = line;
        others[found.count++] = position;
        others[found.count++] = start;
        others[found.count++] = end;
      }
      at = quoted ? end + 1 : end;
      if (quoted && bytes[at] === RETURN && newline !== RETURN && bytes[at + 1] === newline) at++;
    }
    if (position === columnAt.length - 1) break;
    if (spaced ? bytes[at] === newline || !isGap(bytes[at]) : bytes[at] !== delimiter) return -1;
    at++;
  }
  if (!spaced && bytes[at] !== newline && !(bytes[at] === delimiter && shape.allowsBlankCells)) return -1;
  while (bytes[at] === delimiter) at++;
  at = pastGap(bytes, at, newline);
  return hasNumber && bytes[at] === newline ? at + 1 : -1;
}

const isGap = (byte: number): boolean => byte === SPACE || byte === TAB || byte === RETURN;

function pastGap(bytes: Uint8Array, at: number, newline: number): number {
  while (bytes[at] !== newline && isGap(bytes[at])) at++;
  return at;
}

/** Where a cell with no quotes around it ends, or −1 at a NUL, which no text holds. */
function cellEnd(bytes: Uint8Array, at: number, { delimiter, newline }: LineShape): number {
  for (; bytes[at] !== delimiter && bytes[at] !== newline; at++) {
    if (bytes[at] === 0) return -1;
    if (delimiter === SPACE && isGap(bytes[at])) break;
  }
  return at;
}

/** The quote that ends a cell, or −1. Between spaces a cell stays on its line, and any escape is left to the parser. */
function closingQuote(bytes: Uint8Array, at: number, last: number, { delimiter, newline }: LineShape): number {
  const spaced = delimiter === SPACE;
  for (; at < last; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      if (spaced || bytes[at + 1] !== QUOTE) return at;
      at++;
    }
    if (spaced && (byte === newline || byte === BACKSLASH || byte === 0)) break;
  }
  return -1;
}
