import { InputError, quoted } from "./input-error.ts";
import { type DecimalMark, isAmount, isMissing, PLAIN_NUMBER, readingsOf, shortDecimal } from "./numbers.ts";

type Cell = { row: number; text: string };

/** Squares and sums of numbers below this cannot overflow. */
const LARGEST = 1e100;

/** Collects one column's cells as numbers, with NaN for the missing, and learns its decimal mark on the way. */
export class Column {
  readonly name: string;
  mark: DecimalMark | undefined;
  numbers = 0;
  texts = 0;
  private values = new Float64Array(16);
  private length = 0;
  private fault: string | undefined;
  private markShownBy: Cell | undefined;
  /** Cells such as 1,234, met before the mark was known. They are held as decimals, and listed by their separator. */
  private readonly doubtful: Record<DecimalMark, number[]> = { ".": [], ",": [] };
  private readonly firstDoubtful: Partial<Record<DecimalMark, Cell>> = {};

  constructor(name: string, mark: DecimalMark | undefined) {
    this.name = name;
    this.mark = mark;
  }

  add(cell: string, row: number): void {
    if (this.length === this.values.length) {
      const grown = new Float64Array(2 * this.length);
      grown.set(this.values);
      this.values = grown;
    }
    this.values[this.length] = this.read(cell, row);
    this.length++;
  }

  /** The values. `fileMark` settles doubtful cells where the column itself does not. Throws on a cell that is text. */
  finish(fileMark: DecimalMark | undefined, commaSeparated: boolean): Float64Array {
    if (this.fault) throw new InputError(this.fault);
    const mark = this.mark ?? fileMark ?? (commaSeparated && !this.firstDoubtful[","] ? "." : undefined);
    const doubt = this.firstDoubtful[","] ?? this.firstDoubtful["."];
    if (doubt && !mark) {
      const choice = "could hold a decimal mark or a thousands separator. Add --decimal point or --decimal comma";
      throw new InputError(`${this.at(doubt)} ${choice}`);
    }
    for (const i of this.doubtful[mark === "." ? "," : "."]) this.values[i] = Math.round(this.values[i] * 1000);
    return this.values.subarray(0, this.length);
  }

  private read(cell: string, row: number): number {
    const usual = shortDecimal(cell, this.mark);
    if (!Number.isNaN(usual)) {
      this.numbers++;
      return usual;
    }
    const text = cell.trim();
    if (isMissing(text)) return Number.NaN;
    const plain = (this.mark === "." || !text.includes(".")) && this.withPoint(text);
    const value = plain && PLAIN_NUMBER.test(plain) ? Number(plain) : this.readCarefully({ row, text });
    // A column of prices or percentages is meant as numbers, so it must give an error and not be passed over.
    if (Number.isNaN(value) && !isAmount(text)) this.texts++;
    else this.numbers++;
    if (Math.abs(value) > LARGEST) this.fault ??= `${this.at({ row, text })} is larger than the limit of ${LARGEST}`;
    return value;
  }

  private withPoint(text: string): string {
    return this.mark === "," ? text.replace(",", ".") : text;
  }

  private readCarefully(cell: Cell): number {
    const readings = readingsOf(cell.text);
    const possible = ([".", ","] as const).filter((mark) => !Number.isNaN(readings[mark]));
    if (possible.length === 0) {
      this.fault ??= `${this.at(cell)} is not a number. Correct it, or leave it empty or NA to drop the row`;
      return Number.NaN;
    }
    if (possible.length === 1 && !this.mark) [this.mark, this.markShownBy] = [possible[0], cell];
    if (this.mark) {
      if (possible.includes(this.mark)) return readings[this.mark];
      const shown = this.markShownBy;
      const source = shown ? `${quoted(shown.text)} in row ${shown.row}` : "--decimal";
      this.fault ??= `${this.at(cell)} does not fit the decimal ${this.mark === "." ? "point" : "comma"} of ${source}`;
      return readings[possible[0]];
    }
    if (readings["."] === readings[","]) return readings["."];
    const separator = cell.text.includes(".") ? "." : ",";
    this.doubtful[separator].push(this.length);
    this.firstDoubtful[separator] ??= cell;
    return readings[separator];
  }

  private at({ row, text }: Cell): string {
    return `Row ${row}, column ${quoted(this.name)}: ${quoted(text)}`;
  }
}
