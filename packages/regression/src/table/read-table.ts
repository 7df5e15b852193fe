import { rowIndices } from "../batches.ts";
import { type Dataset, selectRows } from "../pipeline/dataset.ts";
import { readBody } from "./body.ts";
import { Column } from "./column.ts";
import { findHeader, positionOf, requireLegible } from "./header.ts";
import { InputError, quoted } from "./input-error.ts";
import type { DecimalMark } from "./numbers.ts";
import { openRows } from "./rows.ts";

/** A fit's time grows with the square of this. */
const MOST_COLUMNS = 2000;

export type TableOptions = {
  target: string;
  /** Without it, every other named column in which numbers are at least as common as text. */
  features?: string[];
  exclude?: string[];
  decimal?: DecimalMark;
  headerRow?: number;
  onRows?: (count: number) => void;
};

/** `droppedRows` had a missing cell in a used column. `skippedColumns` were passed over as text or unnamed. */
export type Table = { data: Dataset; target: string; droppedRows: number; skippedColumns: string[] };

/** Reads the target and the features from a CSV or TSV file. */
export async function readTable(path: string, options: TableOptions): Promise<Table> {
  const rows = await openRows(path);
  const header = findHeader(rows.preview, options.target, options.headerRow);
  const positions = choosePositions(header.names, options);
  const columns = positions.map((j) => new Column(header.names[j], options.decimal));
  await readBody(rows, header, positions, columns, options.onRows);

  const [target, ...others] = columns;
  const numeric = ({ name, numbers, texts }: Column): boolean => name !== "" && numbers > 0 && numbers >= texts;
  const features = options.features ? others : others.filter(numeric);
  const used = [target, ...features];
  const names = features.map(({ name }) => name);
  requireLegible(names);
  if (new Set(names).size < names.length) for (const name of names) positionOf(header.names, name);

  const marks = new Set(used.flatMap(({ mark }) => mark ?? []));
  const values = used.map((column) =>
    column.finish(marks.size === 1 ? [...marks][0] : undefined, rows.delimiter === ","),
  );
  const [y, ...X] = values;
  if (y.length === 0) throw new InputError("The file has a header but no rows of data");
  if (X.length === 0) throw new InputError(`No column besides ${quoted(target.name)} holds numbers to fit it on`);
  const complete = completeRows(values);
  if (complete.length === 0) {
    const emptiest = used.reduce((a, b) => (b.numbers < a.numbers ? b : a));
    const gaps = `${quoted(emptiest.name)} has the most, ${y.length - emptiest.numbers} of ${y.length}`;
    throw new InputError(`Every row has an empty or NA cell in a used column. ${gaps}`);
  }
  const skippedColumns = columns.flatMap((column, k) =>
    used.includes(column) || column.numbers + column.texts === 0
      ? []
      : column.name || `unnamed column ${positions[k] + 1}`,
  );
  const data = selectRows({ names, columns: X, y }, complete);
  return { data, target: target.name, droppedRows: y.length - complete.length, skippedColumns };
}

/** The target's position, then those of the columns that may be features. */
function choosePositions(names: string[], { target, features, exclude = [] }: TableOptions): number[] {
  const tooMany = (features ?? names).length;
  if (tooMany > MOST_COLUMNS) {
    throw new InputError(`The limit is ${MOST_COLUMNS} columns, and this is ${tooMany}. Choose some with --features`);
  }
  const at = positionOf(names, target);
  const excluded = exclude.map((name) => positionOf(names, name));
  const chosen = features?.map((name) => positionOf(names, name)) ?? [...names.keys()].filter((j) => j !== at);
  if (chosen.includes(at)) throw new InputError(`The target ${quoted(names[at])} cannot also be a feature`);
  const twice = chosen.find((j, k) => chosen.indexOf(j) < k);
  if (twice !== undefined) throw new InputError(`--features lists ${quoted(names[twice])} twice`);
  return [at, ...chosen.filter((j) => !excluded.includes(j))];
}

function completeRows(columns: Float64Array[]): Int32Array {
  const gaps = new Uint8Array(columns[0].length);
  for (const column of columns) {
    for (let i = 0; i < gaps.length; i++) if (Number.isNaN(column[i])) gaps[i] = 1;
  }
  return rowIndices(gaps.length).filter((i) => gaps[i] === 0);
}
