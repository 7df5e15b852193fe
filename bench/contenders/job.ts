import type { Matrix, Vector } from "@vecgrade/linalg";

type Task = "training" | "product" | "sgd" | "qr";

export type Job = { task: Task; n: number; d: number; steps?: number; batchSize?: number };

export type Timing = { ms: number; answer: number[] };

/** `B` is X with its rows reversed, the other factor of a product. with_numpy.py builds the same inputs. */
export type Inputs = { X: Matrix; y: Vector; B: Matrix; lr: number; steps: number; batches: number[][] };

/**
 * For each task, a function that puts the inputs in the library's own form and returns the work to time.
 * That returns a function which reads the answer: a model as [...w, b], or a matrix row by row.
 */
export type Contender = Partial<Record<Task, (inputs: Inputs) => () => () => number[]>>;

export function inputsOf({ task, n, d, steps = 0, batchSize = 0 }: Job, rows: Float64Array): Inputs {
  const X = Array.from({ length: n }, (_, i) => Array.from(rows.subarray(i * (d + 1), i * (d + 1) + d)));
  const y = X.map((_, i) => rows[i * (d + 1) + d]);
  const batches = Array.from({ length: batchSize && steps }, (_, t) =>
    Array.from({ length: batchSize }, (_, k) => ((t * batchSize + k) * 7919) % n),
  );
  return { X, y, B: X.toReversed(), lr: task === "sgd" ? 0.01 : 0.1, steps, batches };
}
