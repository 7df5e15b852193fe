import { type Matrix, transpose, type Vector } from "@vecgrade/linalg";
import { finiteSize, numbered } from "../exact/least-squares.ts";
import type { Model } from "../matrix-form.ts";
import type { Scaler } from "../scaling.ts";

/** Named features, column by column, and their targets. */
export type Dataset = { names: string[]; columns: Float64Array[]; y: Float64Array };

/** Nested arrays as a dataset. Shapes: n×d, n. */
export function datasetOf(X: Matrix, y: Vector, names?: string[]): Dataset {
  const columns = transpose(X).map((column) => Float64Array.from(column));
  return { names: names ?? numbered(X), columns, y: Float64Array.from(y) };
}

/** Throws unless the dataset is a rectangle of finite numbers with a name for each column. */
export function checkDataset({ names, columns, y }: Dataset): void {
  if (y.length === 0 || columns.length === 0) throw new RangeError("A fit needs at least one row and one feature");
  if (names.length !== columns.length) throw new RangeError(`Got ${names.length} names for ${columns.length} features`);
  for (const [j, column] of [...columns, y].entries()) {
    if (column.length !== y.length) throw new RangeError(`X has ${column.length} rows, but y has ${y.length} entries`);
    finiteSize(column, names[j] ?? "y");
  }
}

/** The given rows, which are distinct and in rising order. */
export function selectRows(data: Dataset, rows: Int32Array): Dataset {
  if (rows.length === data.y.length) return data;
  const select = (column: Float64Array): Float64Array => {
    const selected = new Float64Array(rows.length);
    for (let i = 0; i < rows.length; i++) selected[i] = column[rows[i]];
    return selected;
  };
  return { names: data.names, columns: data.columns.map(select), y: select(data.y) };
}

/** A fresh copy of the design matrix: the column of ones, then each feature scaled. */
export function scaledDesign({ columns, y }: Dataset, { mean, std }: Scaler): Float64Array[] {
  const scaled = columns.map((column, j) => {
    const copy = new Float64Array(column.length);
    for (let i = 0; i < copy.length; i++) copy[i] = (column[i] - mean[j]) / std[j];
    return copy;
  });
  return [new Float64Array(y.length).fill(1), ...scaled];
}

/** p = Xw + b. */
export function predictions({ columns, y }: Dataset, [w, b]: Model): Float64Array {
  const p = new Float64Array(y.length).fill(b);
  for (const [j, column] of columns.entries()) {
    for (let i = 0; i < p.length; i++) p[i] += w[j] * column[i];
  }
  return p;
}
