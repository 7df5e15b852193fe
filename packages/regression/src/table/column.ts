import type { Doubts } from "./doubts.ts";
import { InputError, quoted } from "./input-error.ts";
import { type DecimalMark, isDressedNumber, isMissing, moneyIn, PLAIN_NUMBER, readingsOf } from "./numbers.ts";

type CellInRow = { row: number; text: string };

/** Squares and sums of numbers below this cannot overflow. */
const LARGEST = 1e100;

/** A total's label is text in a column of numbers. More text than this is not only labels. */
const MOST_LABELS = 1000;

/** Those who write these currencies use a decimal point. */
const POINT_CURRENCY = /^(?!R\$).*[$£¥₹₩]|USD|GBP/;

/** Reads one column's cells as numbers, and learns its decimal mark on the way. */
export class Column {
  readonly name: string;
  /** Its place in the sheet of numbers. */
  readonly place: number;
  mark: DecimalMark | undefined;
  numbers = 0;
  texts = 0;
  private fault: string | undefined;
  /** The first cells that are not numbers, by index. They are faults unless their rows prove to be totals. */
  private readonly strays = new Map<number, CellInRow>();
  private firstMoney: (CellInRow & { currency: string; currencyFirst: boolean }) | undefined;
  private markShownBy: CellInRow | undefined;
  private readonly doubts: Doubts;
  private readonly firstDoubtful: Partial<Record<DecimalMark, CellInRow>> = {};

  constructor(name: string, place: number, mark: DecimalMark | undefined, doubts: Doubts) {
    this.name = name;
    this.place = place;
    this.mark = mark;
    this.doubts = doubts;
  }

  /** The mark, by `fileMark` where the column itself shows none. Throws on a number that is a misfit or still in doubt. */
  settleMark(fileMark: DecimalMark | undefined, commaSeparated: boolean): DecimalMark | undefined {
    if (this.fault) throw new InputError(this.fault);
    const mark = this.mark ?? fileMark ?? (this.suggestsPoint(commaSeparated) ? "." : undefined);
    const doubt = this.firstDoubtful[","] ?? this.firstDoubtful["."];
    if (doubt && !mark) {
      const choice = "could hold a decimal mark or a thousands separator. Add --decimal point or --decimal comma";
      throw new InputError(`${this.at(doubt)} ${choice}`);
    }
    return mark;
  }

  /** Throws on a cell that is text, outside the rows with these indices. */
  refuseText(totals: Set<number>): void {
    const [, cell] = [...this.strays].find(([index]) => !totals.has(index)) ?? [];
    if (cell)
      throw new InputError(`${this.at(cell)} is not a number. Correct it, or leave it empty or NA to drop the row`);
    if (this.strays.size === MOST_LABELS) throw new InputError(`Column ${quoted(this.name)} has too much text in it`);
  }

  private suggestsPoint(commaSeparated: boolean): boolean {
    if (!this.firstMoney) return commaSeparated && !this.firstDoubtful[","];
    const { currency, currencyFirst } = this.firstMoney;
    if (!currencyFirst) return false;
    // $1,234 is thousands anywhere. $1.234 and €1,234 are read with a point only between commas, and €1.234 never.
    if (POINT_CURRENCY.test(currency)) return commaSeparated || !this.firstDoubtful["."];
    return commaSeparated && !this.firstDoubtful["."];
  }

  /** The cell's value, or NaN if it is missing or text. The row has this number in the file and this index in the sheet. */
  read(cell: string, row: number, index: number): number {
    const text = cell.trim();
    if (isMissing(text)) return Number.NaN;
    const plain = (this.mark === "." || !text.includes(".")) && this.withPoint(text);
    const value = plain && PLAIN_NUMBER.test(plain) ? Number(plain) : this.readCarefully({ row, text }, index);
    // A column of percentages is meant as numbers, so it must give an error and not be passed over.
    if (Number.isNaN(value) && !isDressedNumber(text)) this.texts++;
    else this.numbers++;
    if (Math.abs(value) > LARGEST) this.fault ??= `${this.at({ row, text })} is larger than the limit of ${LARGEST}`;
    return value;
  }

  private withPoint(text: string): string {
    return this.mark === "," ? text.replace(",", ".") : text;
  }

  private readCarefully(cell: CellInRow, index: number): number {
    const money = moneyIn(cell.text);
    const readings = readingsOf(money?.number ?? cell.text);
    const possible = ([".", ","] as const).filter((mark) => !Number.isNaN(readings[mark]));
    if (possible.length === 0) {
      if (this.strays.size < MOST_LABELS) this.strays.set(index, cell);
      return Number.NaN;
    }
    if (money) {
      this.firstMoney ??= { ...cell, ...money };
      const { currency, text, row } = this.firstMoney;
      if (money.currency !== currency)
        this.fault ??= `${this.at(cell)} is not in the currency of ${quoted(text)} in row ${row}`;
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
    const separator = (money?.number ?? cell.text).includes(".") ? "." : ",";
    this.doubts.add(index, this.place, separator);
    this.firstDoubtful[separator] ??= cell;
    return readings[separator];
  }

  private at({ row, text }: CellInRow): string {
    return `Row ${row}, column ${quoted(this.name)}: ${quoted(text)}`;
  }
}
