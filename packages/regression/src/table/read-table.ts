import { type Dataset, selectRows } from "../pipeline/dataset.ts";
import { readBody } from "./body.ts";
import { Column } from "./column.ts";
import { findHeader } from "./header.ts";
import { InputError, quoted } from "./input-error.ts";
import { positionOf, requireLegible } from "./names.ts";
import type { DecimalMark } from "./numbers.ts";
import { openRows } from "./rows.ts";
import { countsRows, isSavedIndex, isUnnamed } from "./saved-index.ts";
import { removeTotals, type TotalsChoice } from "./totals.ts";

/** In fewer rows, 1, 2, 3 is too usual to remark on. */
const FEWEST_COUNTED = 10;

/** A fit's time grows with the square of this. */
const MOST_COLUMNS = 2000;

export type TableOptions = {
  target: string;
  /** Without it, every other named column in which numbers are at least as common as text, except a saved index. */
  features?: string[];
  exclude?: string[];
  decimal?: DecimalMark;
  headerRow?: number;
  totals?: TotalsChoice;
  onRows?: (count: number) => void;
};

export type Table = {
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
export async function readTable(path: string, options: TableOptions): Promise<Table> {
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
  const complete = completeRows(y.length, withGaps);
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

/** The named columns of numbers, less any saved indexes, unless nothing else is left. */
function defaultFeatures(columns: Column[], names: string[]): { features: Column[]; notes: string[] } {
  const numeric = columns.filter(({ name, numbers, texts }) => !isUnnamed(name) && numbers > 0 && numbers >= texts);
  const candidates = numeric.filter(({ name, values }) => isSavedIndex(name, values, names));
  // Further along, a column named "NO" or "obs" is more likely a measurement, so it must count the rows.
  const indexes = candidates
    .filter((column, k) => column === numeric[k] || countsRows(column.values))
    .slice(0, numeric.length - 1);
  const features = numeric.filter((column) => !indexes.includes(column));
  const counting = features.filter(
    ({ values }) => features.length > 1 && values.length >= FEWEST_COUNTED && countsRows(values),
  );
  const notes = [
    ...indexes.map(({ name }) => `Took ${quoted(name)} for a saved index. If it is a feature, name it in --features.`),
    ...counting.map(
      ({ name }) => `The feature ${quoted(name)} counts the rows. If it is only an index, leave it out with --exclude.`,
    ),
  ];
  return { features, notes };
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

function completeRows(length: number, withGaps: Column[]): Int32Array {
  const gaps = new Uint8Array(length);
  for (const { values } of withGaps) {
    for (let i = 0; i < gaps.length; i++) if (Number.isNaN(values[i])) gaps[i] = 1;
  }
  const rows = new Int32Array(gaps.length);
  let count = 0;
  for (let i = 0; i < gaps.length; i++) if (gaps[i] === 0) rows[count++] = i;
  return rows.subarray(0, count);
}
