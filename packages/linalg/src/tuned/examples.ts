import { columnsOf, lengthOf, type Matrix, type Vector } from "../shape.ts";

/** Training data, however it is stored. `row(i)` gives the d features of target i, and may reuse one array. */
export type Examples = { d: number; y: ArrayLike<number>; row: (i: number) => ArrayLike<number> };

/** Nested arrays as training data. Shapes: n×d, n. */
export function examplesOf(X: Matrix, y: Vector): Examples {
  const d = columnsOf(X, "Training");
  if (lengthOf(y, "Training") !== X.length)
    throw new RangeError(`X has ${X.length} rows, but y has ${y.length} entries`);
  return { d, y, row: (i) => X[i] };
}

/** Copies each target and then its features into `data`, from `startOf(i)` on and `stride` apart. */
export function pack(
  { d, y, row }: Examples,
  data: Float64Array,
  startOf: (i: number) => number,
  stride: number,
): void {
  for (let i = 0; i < y.length; i++) {
    const start = startOf(i);
    const features = row(i);
    data[start] = y[i];
    let finite = Number.isFinite(y[i]);
    for (let j = 0; j < d; j++) {
      data[start + (j + 1) * stride] = features[j];
      finite &&= Number.isFinite(features[j]);
    }
    if (!finite) throw new RangeError(`Row ${i} of X or y holds a value that is not a finite number`);
  }
}
