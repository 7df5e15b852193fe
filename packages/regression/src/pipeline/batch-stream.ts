import type { Batches } from "@vecgrade/linalg/tuned";
import { type Random, rowIndices, shuffle } from "../batches.ts";

/** Epoch after epoch, each a fresh shuffle of the n rows cut into batches. An epoch's last batch may be short. */
export function reshuffledEpochs(n: number, size: number, random: Random): Batches {
  const rows = rowIndices(n);
  const full = new Int32Array(Math.min(size, n));
  let at = n;
  const next = (): Int32Array => {
    if (at === n) {
      shuffle(rows, random);
      at = 0;
    }
    const batch = n - at < full.length ? full.subarray(0, n - at) : full;
    for (let k = 0; k < batch.length; k++) batch[k] = rows[at++];
    return batch;
  };
  return { size: full.length, next };
}

/** Batches whose rows are each drawn afresh from all n. */
export function withReplacement(n: number, size: number, random: Random): Batches {
  const batch = new Int32Array(size);
  const next = (): Int32Array => {
    for (let k = 0; k < size; k++) batch[k] = Math.floor(random() * n);
    return batch;
  };
  return { size, next };
}
