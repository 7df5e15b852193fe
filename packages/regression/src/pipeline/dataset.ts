import type { Matrix, Vector } from "@vecgrade/linalg";
import { examplesOf } from "@vecgrade/linalg/tuned";
import { finiteSize, numbered } from "../exact/least-squares.ts";
import type { Model } from "../matrix-form.ts";
import type { Scaler } from "../scaling.ts";

/** Named features, column by column, and their targets. */
export type Dataset = { names: string[]; columns: Float64Array[]; y: Float64Array };

/** Nested arrays as a dataset. Shapes: n×d, n. */
export function datasetOf(X: Matrix, y: Vector, names?: string[]): Dataset {
  const { d } = examplesOf(X, y);
  const columns = columnsIn(new Float64Array(X.length * d), X, 0, X.length);
  return { names: names ?? numbered(X), columns, y: new Float64Array(y) };
}

/** The columns of `count` rows of X from `first` on, which are written to `entries`. */
export function columnsIn(entries: Float64Array, X: Matrix, first: number, count: number): Float64Array[] {
  const width = X[first].length;
  // Rows lie scattered in memory. A quick touch of each cache line has many on their way at once.
  let touched = 0;
  for (let i = first; i < first + count; i++) for (let j = 0; j < width; j += 8) touched += X[i][j];
  entries[0] = touched;
  // Four rows at a time is three times as quick as one. At the end, the last row stands in for any that are lacking.
  for (let a = 0; a < count; a += 4) {
    const b = Math.min(a + 1, count - 1);
    const c = Math.min(a + 2, count - 1);
    const d = Math.min(a + 3, count - 1);
    const rowA = X[first + a];
    const rowB = X[first + b];
    const rowC = X[first + c];
    const rowD = X[first + d];
    for (let j = 0, top = 0; j < width; j++, top += count) {
      entries[top + a] = rowA[j];
      entries[top + b] = rowB[j];
      entries[top + c] = rowC[j];
      entries[top + d] = rowD[j];
    }
  }
  return Array.from({ length: width }, (_, j) => entries.subarray(j * count, (j + 1) * count));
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
  let j = 0;
  // Four columns a turn, added in their order, which saves most of the loads and stores of p.
  for (; j + 3 < columns.length; j += 4) {
    const [x0, x1, x2, x3] = columns.slice(j, j + 4);
    const [w0, w1, w2, w3] = w.slice(j, j + 4);
    for (let i = 0; i < p.length; i++) p[i] = p[i] + w0 * x0[i] + w1 * x1[i] + w2 * x2[i] + w3 * x3[i];
  }
  for (; j < columns.length; j++) for (let i = 0; i < p.length; i++) p[i] += w[j] * columns[j][i];
  return p;
}
