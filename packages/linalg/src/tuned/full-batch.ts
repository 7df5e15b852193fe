import { type Examples, pack } from "./examples.ts";
import type { Kernels, Run } from "./kernels.ts";

/** How the data is laid out for one training kernel. */
export type Layout = {
  length: number;
  /** Fills `data`. Then `update` runs updates and returns the bias, and `lossOf` runs one over all rows. */
  load: (
    kernels: Kernels,
    data: Float64Array,
    losses: Float64Array,
  ) => { update: (run: Run) => number; lossOf: (run: Run) => number };
};

/** Panels of 4 rows, dealt in turn to three lists: see assembly/full-batch.ts. */
export function fullBatchLayout(examples: Examples): Layout {
  const n = examples.y.length;
  const panel = 4 * (examples.d + 1);
  const list = Math.ceil(n / 12) * panel;
  return {
    length: 3 * list,
    load(kernels, data, losses) {
      pack(examples, data, (i) => ((i % 12) >> 2) * list + Math.floor(i / 12) * panel + (i & 3), 4);
      const update = (run: Run): number => kernels.descendFull(data.byteOffset, n, ...run);
      const lossOf = (run: Run): number => {
        update(run);
        return losses[0];
      };
      return { update, lossOf };
    },
  };
}
