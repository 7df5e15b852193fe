import type { Matrix, Vector } from "@vecgrade/linalg";

/** Trains for `steps` steps of size `lr`, and returns the weights and the bias. */
export type Trainer = (X: Matrix, y: Vector, lr: number, steps: number) => [Vector, number];

export interface Timing {
  /** The milliseconds that one run of each trainer takes. */
  loopMs: number;
  matrixMs: number;
  faster: "loop" | "matrix";
  /** Whether every weight and the bias match within 1e-6. */
  agree: boolean;
}

function timed(train: Trainer, X: Matrix, y: Vector, steps: number): { ms: number; parameters: Vector } {
  const start = performance.now();
  const [w, b] = train(X, y, 0.1, steps);
  return { ms: performance.now() - start, parameters: [b, ...w] };
}

/** Races the two trainers on the same data, with a step size of 0.1. */
export function timeTraining(trainLoop: Trainer, trainAll: Trainer, X: Matrix, y: Vector, steps = 20000): Timing {
  const loop = timed(trainLoop, X, y, steps);
  const matrix = timed(trainAll, X, y, steps);
  return {
    loopMs: loop.ms,
    matrixMs: matrix.ms,
    faster: loop.ms < matrix.ms ? "loop" : "matrix",
    agree: loop.parameters.every((value, j) => Math.abs(value - matrix.parameters[j]) <= 1e-6),
  };
}
