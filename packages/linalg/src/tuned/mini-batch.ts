import { type Examples, pack } from "./examples.ts";
import type { Layout } from "./full-batch.ts";
import { type Run, STEPS } from "./kernels.ts";

/** `next()` gives the row indices of the next update, from 1 to `size` of them, and may reuse one array. */
export type Batches = { size: number; next: () => ArrayLike<number> };

/** Row after row, which suits rows that are read in any order: see assembly/mini-batch.ts. */
export function miniBatchLayout(examples: Examples, batches: Batches, mostSteps: number): Layout {
  const n = examples.y.length;
  const row = 1 + 2 * Math.ceil(examples.d / 2);
  const queueLength = mostSteps * (1 + batches.size);
  return {
    length: n * row + Math.ceil(queueLength / 2),
    load(kernels, data, losses) {
      pack(examples, data, (i) => i * row, 1);
      const queue = new Int32Array(data.buffer, data.byteOffset + n * row * 8, queueLength);
      const runQueue = (run: Run): number => kernels.descendBatches(data.byteOffset, queue.byteOffset, ...run);
      const update = (run: Run): number => {
        enqueue(queue, batches, run[STEPS], n);
        return runQueue(run);
      };
      const lossOf = (run: Run): number => {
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
