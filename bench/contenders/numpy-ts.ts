import * as np from "numpy-ts";
import type { Contender, Inputs } from "./job.ts";

/** Arrays are disposed of as soon as they are done with. Otherwise its WebAssembly memory fills, and it slows down. */
function descent({ X, y, lr, steps, batches }: Inputs): () => () => number[] {
  const [allX, allY] = [np.array(X), np.array(y)];
  return () => {
    let w = np.zeros([X[0].length]);
    let b = 0;
    for (let step = 0; step < steps; step++) {
      const batch = batches[step];
      const [rows, targets] = batch ? [np.take(allX, batch, 0), np.take(allY, batch, 0)] : [allX, allY];
      const product = np.matmul(rows, w);
      const gap = np.subtract(targets, product);
      const e = np.subtract(gap, b);
      const rate = (2 * lr) / e.size;
      const slope = np.matmul(e, rows);
      const move = np.multiply(slope, rate);
      const spent = [product, gap, e, slope, move, w, ...(batch ? [rows, targets] : [])];
      w = np.add(w, move);
      b += rate * Number(np.sum(e));
      for (const array of spent) array.dispose();
    }
    return () => [...read(w), b];
  };
}

function read(array: np.NDArray): number[] {
  const entries = (array.toArray() as number[][]).flat();
  array.dispose();
  return entries;
}

export const numpyTs: Contender = {
  training: descent,
  sgd: descent,
  product({ X, B }) {
    const [left, right] = [np.array(X), np.array(B)];
    return () => read.bind(null, np.matmul(left, right));
  },
};
