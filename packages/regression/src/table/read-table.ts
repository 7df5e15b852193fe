import { type Dataset, selectRows } from "../pipeline/dataset.ts";
import type { Parts } from "../pipeline/parts.ts";
import { Threads } from "../threads/threads.ts";
import { Body } from "./body.ts";
import { Column } from "./column.ts";
import { Doubts } from "./doubts.ts";
import { type ColumnChoice, choosePositions, defaultFeatures } from "./features.ts";
import { findHeader, positionOf, requireLegible } from "./header.ts";
import { InputError, quoted } from "./input-error.ts";
import type { DecimalMark } from "./numbers.ts";
import { openRows } from "./rows.ts";
import type { Sheet } from "./sheet.ts";
import { removeTotals, type TotalsChoice } from "./totals.ts";

export type TableOptions = ColumnChoice & {
  decimal?: DecimalMark;
  headerRow?: number;
  totals?: TotalsChoice;
  onRows?: (count: number) => void;
};

export type DataTable = {
  data: Parts;
  target: string;
  /** How many rows had a missing cell in a used column. */
  droppedRows: number;
  /** Passed over as text, as unnamed or as a saved index. */
  skippedColumns: string[];
  /** What was assumed about the file, each with the option that says otherwise. */
  notes: string[];
};

/** Reads the target and the features from a file of delimited text. */
export function readTable(path: string, options: TableOptions, threads = new Threads()): DataTable {
  const rows = openRows(path);
  const header = findHeader(rows, options.target, options.headerRow);
  const positions = choosePositions(header.names, options);
  const doubts = new Doubts();
  const columns = positions.map((j, place) => new Column(header.names[j], place, options.decimal, doubts));
  const body = new Body(rows, header, positions, columns);
  body.read(threads, options.onRows);
  const { sheet } = body;

  const [target, ...others] = columns;
  const { features, notes } = options.features
    ? { features: others, notes: [] }
    : defaultFeatures(sheet, others, header.names);
  const used = [target, ...features];
  const names = features.map(({ name }) => name);
  requireLegible(names);
  if (new Set(names).size < names.length) for (const name of names) positionOf(header.names, name);

  const marks = new Set(used.flatMap(({ mark }) => mark ?? []));
  const fileMark = marks.size === 1 ? [...marks][0] : undefined;
  doubts.settle(
    sheet,
    new Map(used.map((column) => [column.place, column.settleMark(fileMark, rows.delimiter === ",")])),
  );
  if (sheet.length === 0) throw new InputError("The file has a header but no rows of data");
  const places = used.map(({ place }) => place);
  const totals = removeTotals(body, places, options.totals);
  for (const column of used) column.refuseText(totals.rows);
  if (names.length === 0) throw new InputError(`No column besides ${quoted(target.name)} holds numbers to fit it on`);
  // A total has NaN in every used column, so the target is enough to find those.
  const withGaps = used.map(({ numbers }, k) => numbers < sheet.length || (k === 0 && totals.rows.size > 0));
  const data = completeRows(sheet, places, withGaps, names);
  if (data.rows === 0) {
    const emptiest = used.reduce((a, b) => (b.numbers < a.numbers ? b : a));
    const gaps = `${quoted(emptiest.name)} has the most, ${sheet.length - emptiest.numbers} of ${sheet.length}`;
    throw new InputError(`Every row has an empty or NA cell in a used column. ${gaps}`);
  }
  const skippedColumns = columns.flatMap((column, k) =>
    used.includes(column) || column.numbers + column.texts === 0
      ? []
      : column.name || `unnamed column ${positions[k] + 1}`,
  );
  return {
    data,
    target: target.name,
    droppedRows: sheet.length - totals.rows.size - data.rows,
    skippedColumns,
    notes: [...header.notes, ...notes, ...totals.notes],
  };
}

/** The rows with a number at every place: the target's, then the features'. Only those `withGaps` are looked at. */
function completeRows(sheet: Sheet, places: number[], withGaps: boolean[], names: string[]): Parts {
  const gappy = <Item>(items: Item[]): Item[] => items.filter((_, k) => withGaps[k]);
  const hasGaps = withGaps.includes(true);
  let rows = hasGaps ? 0 : sheet.length;
  if (hasGaps) for (const page of sheet.pages(gappy(places))) rows += rowsWithNumbers(page).length;
  function* parts(): Generator<Dataset> {
    for (const page of sheet.pages(places)) {
      const all = { names, y: page[0], columns: page.slice(1) };
      const part = hasGaps ? selectRows(all, rowsWithNumbers(gappy(page))) : all;
      if (part.y.length > 0) yield part;
    }
  }
  return { names, rows, parts };
}

function rowsWithNumbers(columns: Float64Array[]): Int32Array {
  const rows = new Int32Array(columns[0].length);
  let count = 0;
  for (let i = 0; i < rows.length; i++) {
    let j = 0;
    while (j < columns.length && !Number.isNaN(columns[j][i])) j++;
    if (j === columns.length) rows[count++] = i;
  }
  return rows.subarray(0, count);
}
