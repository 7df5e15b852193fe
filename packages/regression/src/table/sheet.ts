import { randomUUID } from "node:crypto";
import { openSync, readSync, unlinkSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "./input-error.ts";

const PAGE_ENTRIES = 2 ** 16;
const FEWEST_PAGE_ROWS = 256;
const MOST_BYTES_HELD = 2 ** 24;

/**
 * A table of numbers that grows by rows, in memory that does not. It is cut into pages of rows, each held column by
 * column. Past the first 16 MB, one page is open at a time and the others lie in a temporary file.
 */
export class Sheet {
  readonly width: number;
  readonly pageRows: number;
  length = 0;
  private readonly held: Float64Array[] = [];
  private readonly mostHeld: number;
  private open: { page: number; entries: Float64Array; changed: boolean } | undefined;
  private file: number | undefined;

  constructor(width: number, mostBytesHeld = MOST_BYTES_HELD) {
    this.width = width;
    this.pageRows = Math.max(FEWEST_PAGE_ROWS, Math.floor(PAGE_ENTRIES / width));
    this.mostHeld = Math.floor(mostBytesHeld / (8 * width * this.pageRows));
  }

  /** Adds rows. In `source`, the first of column j is at `from + j * stride`. */
  append(source: Float64Array, from = 0, count = 1, stride = 1): void {
    const { width, pageRows } = this;
    for (const end = from + count; from < end; ) {
      const at = this.length % pageRows;
      const page = this.pageWith(this.length, true);
      const rows = Math.min(end - from, pageRows - at);
      for (let j = 0, start = from; j < width; j++, start += stride) {
        if (rows === 1) page[j * pageRows + at] = source[start];
        else page.set(source.subarray(start, start + rows), j * pageRows + at);
      }
      from += rows;
      this.length += rows;
    }
  }

  get(row: number, column: number): number {
    return this.pageWith(row, false)[column * this.pageRows + (row % this.pageRows)];
  }

  set(row: number, column: number, value: number): void {
    this.pageWith(row, true)[column * this.pageRows + (row % this.pageRows)] = value;
  }

  /** These columns from top to bottom, a page at a time. Each page may be overwritten by the next. */
  *pages(columns: number[]): Generator<Float64Array[]> {
    const { pageRows } = this;
    const least = Math.min(...columns);
    let span: Float64Array | undefined;
    for (let page = 0; page * pageRows < this.length; page++) {
      let entries = (page === this.open?.page ? this.open.entries : this.held[page])?.subarray(least * pageRows);
      if (!entries) {
        span ??= new Float64Array((Math.max(...columns) + 1 - least) * pageRows);
        entries = this.move(readSync, span, page, least);
      }
      const rows = Math.min(pageRows, this.length - page * pageRows);
      yield columns.map((j) => entries.subarray((j - least) * pageRows, (j - least) * pageRows + rows));
    }
  }

  /** Whether every value of a column passes the test, which sees them in order. */
  every(column: number, test: (value: number, row: number) => boolean): boolean {
    let row = 0;
    for (const [values] of this.pages([column])) {
      for (let i = 0; i < values.length; i++) if (!test(values[i], row++)) return false;
    }
    return true;
  }

  private pageWith(row: number, changing: boolean): Float64Array {
    const page = Math.floor(row / this.pageRows);
    if (page < this.mostHeld) {
      this.held[page] ??= new Float64Array(this.width * this.pageRows);
      return this.held[page];
    }
    this.open ??= { page, entries: new Float64Array(this.width * this.pageRows), changed: false };
    const { open } = this;
    if (open.page !== page) {
      if (open.changed) this.move(writeSync, open.entries, open.page);
      if (page * this.pageRows < this.length) this.move(readSync, open.entries, page);
      [open.page, open.changed] = [page, false];
    }
    open.changed ||= changing;
    return open.entries;
  }

  /** Reads or writes the entries of a page, from the start of one of its columns. */
  private move(how: Transfer, entries: Float64Array, page: number, column = 0): Float64Array {
    const start = 8 * this.pageRows * ((page - this.mostHeld) * this.width + column);
    try {
      this.file ??= temporaryFile();
      for (let done = 0; done < entries.byteLength; ) {
        const moved = how(this.file, entries, done, entries.byteLength - done, start + done);
        if (moved === 0) throw new Error("it ends early");
        done += moved;
      }
      return entries;
    } catch (cause) {
      const advice = `Make room there, or name another folder in ${process.platform === "win32" ? "TEMP" : "TMPDIR"}`;
      const reason = (cause as Error).message;
      throw new InputError(`A long table needs a temporary file in ${tmpdir()} (${reason}). ${advice}`, { cause });
    }
  }
}

type Transfer = (file: number, entries: Float64Array, offset: number, length: number, position: number) => number;

/** It has no name once it is open, so it goes when the process does, however that ends. */
function temporaryFile(): number {
  const path = join(tmpdir(), `vecgrade-fit-${randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  return file;
}
