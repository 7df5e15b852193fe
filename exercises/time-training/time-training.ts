// The task is in README.md, beside this file.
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

/** Races the two trainers on the same data, with a step size of 0.1. */
export function timeTraining(trainLoop: Trainer, trainAll: Trainer, X: Matrix, y: Vector, steps = 20000): Timing {
  throw new Error("timeTraining is not written yet");
}
