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

/** Up to here, an update is quicker with the model in registers. */
const SMALL = { n: 48, d: 4 };

/** Pairs of rows (assembly/small-batch.ts), or panels of 4 dealt in turn to three lists (assembly/full-batch.ts). */
export function fullBatchLayout(examples: Examples): Layout {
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
      const update = (run: Run): number => kernel(data.byteOffset, n, ...run);
      const lossOf = (run: Run): number => {
        update(run);
        return losses[0];
      };
      return { update, lossOf };
    },
  };
}
