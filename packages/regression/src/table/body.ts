import type { Threads } from "../threads/threads.ts";
import type { Column } from "./column.ts";
import type { Header } from "./header.ts";
import { InputError } from "./input-error.ts";
import { isBlank, isText } from "./numbers.ts";
import { RowParser, SPACES } from "./parser.ts";
import { piecesOf } from "./pieces.ts";
import type { Rows } from "./rows.ts";
import { type LineShape, otherCell, type Scan } from "./scan.ts";
import { Sheet } from "./sheet.ts";

const TOTAL_LABEL = /^(?:(?:grand )?totals?|sum|all|average|mean):?$/i;

const QUOTING: Record<string, string> = {
  ",": ". A cell that holds a comma needs quotes",
  [SPACES]: ". A cell that holds a space needs quotes",
};

/** The rows of data. An index counts them from 0. */
export class Body {
  /** Each column's numbers, with NaN for a cell that is missing or is text. */
  readonly sheet: Sheet;
  /** Whether the first rows hold any text. */
  readonly hasLabels: boolean;
  private readonly rows: Rows;
  private readonly header: Header;
  private readonly positions: number[];
  private readonly columns: Column[];
  private readonly parser: RowParser;
  private readonly shape: LineShape;
  /** For each blank row, how many rows of data come before it. */
  private readonly blanks = new Sheet(1);
  private readonly labelled = new Map<string, number | undefined>();
  private readonly rowValues: Float64Array;

  /** Each column takes the cells at its position. */
  constructor(rows: Rows, header: Header, positions: number[], columns: Column[]) {
    this.rows = rows;
    this.header = header;
    this.positions = positions;
    this.columns = columns;
    this.sheet = new Sheet(columns.length);
    this.rowValues = new Float64Array(columns.length);
    this.hasLabels = rows.preview.slice(header.firstRow - 1).some((cells) => cells.some(isText));
    this.parser = new RowParser(rows, (cells, row) => this.addRow(cells, row));
    this.shape = {
      delimiter: rows.delimiter.charCodeAt(0),
      newline: rows.newline.charCodeAt(0),
      columnAt: Int32Array.from(header.names, (_, position) => positions.indexOf(position)),
      marks: new Int32Array(columns.length).fill(-1),
      allowsBlankCells: header.names.at(-1) !== "",
    };
  }

  /** Throws on a row that cannot be lined up with the header. */
  read(threads: Threads, onRows?: (count: number) => void): void {
    const { shape, parser } = this;
    const pieces = piecesOf(this.rows.text, shape.newline, shape.columnAt.length, threads);
    for (const scan of threads.map("scanLines", pieces, shape)) {
      this.addLines(scan);
      parser.refuseLongRow();
      // A mark never changes once it is known. A scan that began without it only left more cells to the columns.
      for (const [k, { mark }] of this.columns.entries()) shape.marks[k] = mark?.charCodeAt(0) ?? -1;
      onRows?.(parser.rows);
    }
    parser.end();
  }

  /** The number in the file of the row with this index. */
  rowNumber(index: number): number {
    let blanks = 0;
    while (blanks < this.blanks.length && this.blanks.get(blanks, 0) <= index) blanks++;
    return this.header.firstRow + index + blanks;
  }

  /** The rows that start with a word such as "Total". A word that starts several rows is a category, and is not listed. */
  get totalLabels(): { index: number; label: string }[] {
    return [...this.labelled].flatMap(([label, index]) => (index === undefined ? [] : { index, label }));
  }

  /** Takes each run of usual lines from the scan, and gives the other lines to the parser. */
  private addLines(scan: Scan): void {
    const { bytes, ends, values, stride, others } = scan;
    const { parser, columns, sheet } = this;
    const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    let next = 0;
    let reach = 1;
    for (let line = 0, end = 0; line < ends.length; line = end) {
      const isUsual = ends[line] > 0 && !parser.isWithinRow && parser.rows + 1 >= this.header.firstRow;
      // The parser starts an unfinished row afresh each time, so it gets twice as many lines until the row ends.
      reach = parser.isWithinRow ? 2 * reach : 1;
      end = Math.min(line + reach, ends.length);
      while (end < ends.length && (isUsual ? ends[end] > 0 : ends[end] < 0)) end++;
      if (!isUsual) {
        parser.write(text.subarray(Math.abs(ends[line - 1] ?? 0), Math.abs(ends[end - 1])));
        continue;
      }
      for (const column of columns) column.numbers += end - line;
      for (; next < others.length && others[next] < end; next += 4) {
        const ahead = others[next] - line;
        if (ahead < 0) continue;
        const cell = otherCell(text, others, next);
        if (others[next + 1] === 0) this.noteLabel(cell, sheet.length + ahead);
        const k = this.shape.columnAt[others[next + 1]];
        if (k < 0) continue;
        columns[k].numbers--;
        values[k * stride + others[next]] = columns[k].read(cell, parser.rows + ahead + 1, sheet.length + ahead);
      }
      sheet.append(values, line, end - line, stride);
      parser.rows += end - line;
    }
  }

  private addRow(cells: string[], row: number): void {
    const { header, columns, positions, rowValues, sheet } = this;
    if (row < header.firstRow) return;
    if (cells.every(isBlank)) {
      this.blanks.append(Float64Array.of(sheet.length));
      return;
    }
    if (cells.length !== header.names.length) {
      const width = header.names.findLastIndex((name) => name !== "") + 1;
      if (cells.length < width || !cells.slice(width).every(isBlank)) {
        const advice = cells.length > width ? (QUOTING[this.rows.delimiter] ?? "") : "";
        throw new InputError(`Row ${row} should have ${width} cells, but has ${cells.length}${advice}`);
      }
    }
    for (let k = 0; k < columns.length; k++)
      rowValues[k] = columns[k].read(cells[positions[k]] ?? "", row, sheet.length);
    this.noteLabel(cells[0], sheet.length);
    sheet.append(rowValues);
  }

  private noteLabel(cell: string, index: number): void {
    const label = cell.trim();
    if (TOTAL_LABEL.test(label)) this.labelled.set(label, this.labelled.has(label) ? undefined : index);
  }
}
