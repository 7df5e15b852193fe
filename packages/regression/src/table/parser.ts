import { StringDecoder } from "node:string_decoder";
import Papa from "papaparse";
import { InputError } from "./input-error.ts";

/** In characters. A quote that is never closed makes the rest of the file one row. */
export const LONGEST_ROW = 2 ** 20;

/** Stands for any run of spaces and tabs. */
export const SPACES = " ";

export type Dialect = { delimiter: string; newline: "\r" | "\n" };

/** A quoted cell, in which R writes a quote as \" and others as "", or a word. */
const SPACED_CELL = /"[^"\\]*(?:(?:\\.|"")[^"\\]*)*"|[^ \t\r]+/g;

/** The parser cannot split at runs, so it gives a spaced file's lines whole, for `cellsOf` to split. */
const parserOptions = ({ delimiter, newline }: Dialect): Papa.ParseConfig =>
  delimiter === SPACES ? { delimiter: "\0", newline, fastMode: true } : { delimiter, newline };

function cellsOf(parsed: string[], delimiter: string): string[] {
  if (delimiter !== SPACES) return parsed;
  return (parsed[0].match(SPACED_CELL) ?? []).map((cell) =>
    cell[0] === '"' && cell.endsWith('"') ? cell.slice(1, -1) : cell,
  );
}

export function firstRows(text: string, dialect: Dialect, count: number): string[][] {
  const { data } = Papa.parse<string[]>(text, { ...parserOptions(dialect), preview: count });
  return data.map((parsed) => cellsOf(parsed, dialect.delimiter));
}

/** Splits any text into rows of cells as it arrives. It visits blank rows too, and numbers them as a spreadsheet does. */
export class RowParser {
  /** How many rows have gone by. Whoever reads rows in another way adds them. */
  rows = 0;
  private readonly parser: Papa.Parser;
  private readonly decoder = new StringDecoder();
  private readonly delimiter: string;
  private readonly visit: (cells: string[], row: number) => void;
  private unfinished = "";

  constructor(dialect: Dialect, visit: (cells: string[], row: number) => void) {
    this.parser = new Papa.Parser(parserOptions(dialect));
    this.delimiter = dialect.delimiter;
    this.visit = visit;
  }

  get isWithinRow(): boolean {
    return this.unfinished !== "";
  }

  write(bytes: Uint8Array): void {
    this.parse(this.decoder.write(bytes), true);
  }

  refuseLongRow(): void {
    if (this.unfinished.length > LONGEST_ROW) {
      throw new InputError(`Row ${this.rows + 1} is over ${LONGEST_ROW} characters long. Is a quote left open?`);
    }
  }

  end(): void {
    this.parse(this.decoder.end(), false);
  }

  private parse(more: string, goesOn: boolean): void {
    const text = this.unfinished + more;
    const { data, errors, meta }: Papa.ParseResult<string[]> = this.parser.parse(text, 0, goesOn);
    // An error past the last whole row is only a quote whose end has yet to arrive.
    const broken = errors.find((error) => (error.row ?? 0) < data.length)?.row;
    for (const cells of data.slice(0, broken)) this.visit(cellsOf(cells, this.delimiter), ++this.rows);
    if (broken !== undefined) throw new InputError(`Row ${this.rows + 1} has a quote that is not closed properly`);
    this.unfinished = text.slice(meta.cursor);
  }
}
