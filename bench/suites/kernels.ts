import { race } from "../race.ts";
import { rounded } from "../table.ts";

const LIBRARIES = ["ml-matrix", "numpy-ts"];

export function training(): void {
  race("Batch descent", ["tuned", "nested, Xᵀe", "nested", ...LIBRARIES], {
    "10×4, 20,000 steps": { task: "training", n: 10, d: 4, steps: 20000 },
    "2,930×8, 2,000 steps": { task: "training", n: 2930, d: 8, steps: 2000 },
    "100,000×32, 100 steps": { task: "training", n: 100000, d: 32, steps: 100 },
  });
}

export function product(): void {
  const [, ms] = race("Matrix product", ["tuned", "nested", ...LIBRARIES], {
    "67×67": { task: "product", n: 67, d: 67 },
    "512×512": { task: "product", n: 512, d: 512 },
  });
  console.log(`\nAt 512×512 that is ${rounded((2 * 512 ** 3) / ms / 1e6)} GFLOP/s, from and to nested arrays.`);
}

export function sgd(): void {
  race("Stochastic descent, 20,000 steps on the same scattered rows", ["tuned", "nested", ...LIBRARIES], {
    "2,930×8, batches of 1": { task: "sgd", n: 2930, d: 8, steps: 20000, batchSize: 1 },
    "2,930×8, batches of 32": { task: "sgd", n: 2930, d: 8, steps: 20000, batchSize: 32 },
    "100,000×32, batches of 32": { task: "sgd", n: 100000, d: 32, steps: 20000, batchSize: 32 },
  });
}

/** numpy-ts is left out: its `lstsq` runs out of WebAssembly memory at the larger size. */
export function qr(): void {
  race("Exact least squares, which only the first two rows refine", ["tuned", "nested", "ml-matrix"], {
    "2,930×8": { task: "qr", n: 2930, d: 8 },
    "100,000×32": { task: "qr", n: 100000, d: 32 },
  });
}
