import { type Dataset, selectRows } from "../pipeline/dataset.ts";
import { rowIndices } from "../stochastic.ts";
import { readBody } from "./body.ts";
import { Column } from "./column.ts";
import { type ColumnChoice, choosePositions, defaultFeatures } from "./features.ts";
import { findHeader, positionOf, requireLegible } from "./header.ts";
import { InputError, quoted } from "./input-error.ts";
import type { DecimalMark } from "./numbers.ts";
import { openRows } from "./rows.ts";
import { removeTotals, type TotalsChoice } from "./totals.ts";

export type TableOptions = ColumnChoice & {
  decimal?: DecimalMark;
  headerRow?: number;
  totals?: TotalsChoice;
  onRows?: (count: number) => void;
};

export type DataTable = {
  data: Dataset;
  target: string;
  /** How many rows had a missing cell in a used column. */
  droppedRows: number;
  /** Passed over as text, as unnamed or as a saved index. */
  skippedColumns: string[];
  /** What was assumed about the file, each with the option that says otherwise. */
  notes: string[];
};

/** Reads the target and the features from a file of delimited text. */
export async function readTable(path: string, options: TableOptions): Promise<DataTable> {
  const rows = await openRows(path);
  const header = findHeader(rows, options.target, options.headerRow);
  const positions = choosePositions(header.names, options);
  const columns = positions.map((j) => new Column(header.names[j], options.decimal));
  const body = await readBody(rows, header, positions, columns, options.onRows);

  const [target, ...others] = columns;
  const { features, notes } = options.features
    ? { features: others, notes: [] }
    : defaultFeatures(others, header.names);
  const used = [target, ...features];
  const names = features.map(({ name }) => name);
  requireLegible(names);
  if (new Set(names).size < names.length) for (const name of names) positionOf(header.names, name);

  const marks = new Set(used.flatMap(({ mark }) => mark ?? []));
  for (const column of used) column.settleMark(marks.size === 1 ? [...marks][0] : undefined, rows.delimiter === ",");
  const values = used.map((column) => column.values);
  const [y, ...X] = values;
  if (y.length === 0) throw new InputError("The file has a header but no rows of data");
  const totals = removeTotals(values, body, options.totals);
  for (const column of used) column.refuseText(totals.rows);
  if (X.length === 0) throw new InputError(`No column besides ${quoted(target.name)} holds numbers to fit it on`);
  const withGaps = used.filter(({ numbers }) => numbers < y.length || totals.rows.size > 0);
  const gappy = withGaps.map((column) => column.values);
  const complete = rowIndices(y.length).filter((i) => !gappy.some((cells) => Number.isNaN(cells[i])));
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
  return {
    data: selectRows({ names, columns: X, y }, complete),
    target: target.name,
    droppedRows: y.length - totals.rows.size - complete.length,
    skippedColumns,
    notes: [...header.notes, ...notes, ...totals.notes],
  };
}
