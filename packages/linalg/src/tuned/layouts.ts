import { columnsOf, lengthOf, type Matrix, type Vector } from "../matrix.ts";
import { type Kernels, STEPS, type UpdateArguments } from "./kernels.ts";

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
function pack({ d, y, row }: Examples, data: Float64Array, startOf: (i: number) => number, stride: number): void {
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

/** How the data is laid out for one training kernel. */
type DataLayout = {
  length: number;
  /** Fills `data`. Then `update` runs updates and returns the bias, and `lossOf` runs one over all rows. */
  load: (
    kernels: Kernels,
    data: Float64Array,
    losses: Float64Array,
  ) => { update: (run: UpdateArguments) => number; lossOf: (run: UpdateArguments) => number };
};

/** Up to here, an update is quicker with the model in registers. */
const SMALL = { n: 48, d: 4 };

/** Pairs of rows (assembly/small-batch.ts), or panels of 4 dealt in turn to three lists (assembly/full-batch.ts). */
export function fullBatchLayout(examples: Examples): DataLayout {
  const n = examples.y.length;
  const small = n <= SMALL.n && examples.d <= SMALL.d;
  const panel = small ? 2 * (SMALL.d + 2) : 4 * (examples.d + 1);
  const list = Math.ceil(n / (small ? 2 : 12)) * panel;
  return {
    length: small ? list : 3 * list,
    load(kernels, data, losses) {
      if (small) pack(examples, data, (i) => (i >> 1) * panel + (i & 1), 2);
      else pack(examples, data, (i) => ((i % 12) >> 2) * list + Math.floor(i / 12) * panel + (i & 3), 4);
      const kernel = small ? kernels.descendSmall : kernels.descendFull;
      const update = (run: UpdateArguments): number => kernel(data.byteOffset, n, ...run);
      const lossOf = (run: UpdateArguments): number => {
        update(run);
        return losses[0];
      };
      return { update, lossOf };
    },
  };
}

/** `next()` gives the row indices of the next update, from 1 to `size` of them, and may reuse one array. */
export type Batches = { size: number; next: () => ArrayLike<number> };

/** Row after row, which suits rows that are read in any order: see assembly/mini-batch.ts. */
export function miniBatchLayout(examples: Examples, batches: Batches, mostSteps: number): DataLayout {
  const n = examples.y.length;
  const row = 1 + 2 * Math.ceil(examples.d / 2);
  const queueLength = mostSteps * (1 + batches.size);
  return {
    length: n * row + Math.ceil(queueLength / 2),
    load(kernels, data, losses) {
      pack(examples, data, (i) => i * row, 1);
      const queue = new Int32Array(data.buffer, data.byteOffset + n * row * 8, queueLength);
      const runQueue = (run: UpdateArguments): number =>
        kernels.descendBatches(data.byteOffset, queue.byteOffset, ...run);
      const update = (run: UpdateArguments): number => {
        enqueue(queue, batches, run[STEPS], n);
        return runQueue(run);
      };
      const lossOf = (run: UpdateArguments): number => {
        let loss = 0;
        for (let first = 0; first < n; first += queue[0]) {
          queue[0] = Math.min(n - first, queueLength - 1);
          for (let k = 0; k < queue[0]; k++) queue[1 + k] = first + k;
          runQueue(run);
          loss += losses[0] * (queue[0] / n);
        }
        return loss;
      };
      return { update, lossOf };
    },
  };
}

function enqueue(queue: Int32Array, batches: Batches, steps: number, n: number): void {
  for (let step = 0, at = 0; step < steps; step++) {
    const batch = batches.next();
    if (!(batch.length >= 1 && batch.length <= batches.size)) {
      throw new RangeError(`A batch must hold from 1 to ${batches.size} rows, but one holds ${batch.length}`);
    }
    queue[at++] = batch.length;
    for (let k = 0; k < batch.length; k++) {
      const i = batch[k];
      if (i >>> 0 !== i || i >= n) throw new RangeError(`A batch names row ${i}, but the rows are 0 to ${n - 1}`);
      queue[at++] = i;
    }
  }
}
