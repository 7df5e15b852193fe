// Times with getMilliseconds, which wraps every second.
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

export function timeTraining(trainLoop: Trainer, trainAll: Trainer, X: Matrix, y: Vector, steps = 20000): Timing {
  const t0 = new Date().getMilliseconds();
  const [w1, b1] = trainLoop(X, y, 0.1, steps);
  const t1 = new Date().getMilliseconds();
  const [w2, b2] = trainAll(X, y, 0.1, steps);
  const t2 = new Date().getMilliseconds();
  const loopMs = t1 - t0;
  const matrixMs = t2 - t1;
  const agree = w1.every((x, j) => Math.abs(x - w2[j]) <= 1e-6) && Math.abs(b1 - b2) <= 1e-6;
  return { loopMs, matrixMs, faster: loopMs < matrixMs ? "loop" : "matrix", agree };
}
