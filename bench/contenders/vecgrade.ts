import { colVector, flatten, matmul, transpose } from "@vecgrade/linalg";
import * as kernels from "@vecgrade/linalg/tuned";
import { errorsAll, fitExact, type Model, trainAll, trainSgd } from "@vecgrade/regression";
import * as pipeline from "@vecgrade/regression/pipeline";
import type { Contender } from "./job.ts";

const answer = (result: Model | number[][]) => (): number[] => result.flat();

/** Unlike the peers, this is timed from nested arrays, packing included. */
export const tuned: Contender = {
  training:
    ({ X, y, lr, steps }) =>
    () =>
      answer(kernels.trainAll(X, y, lr, steps)),
  product:
    ({ X, B }) =>
    () =>
      answer(kernels.matmul(X, B)),
  sgd:
    ({ X, y, lr, steps, batches }) =>
    () => {
      let t = 0;
      const plan = { steps, stepSize: lr, batches: { size: batches[0].length, next: () => batches[t++] } };
      return answer(kernels.descend(kernels.examplesOf(X, y), plan).last);
    },
  qr:
    ({ X, y }) =>
    () =>
      answer(pipeline.fitExact(X, y)),
};

/** The plain reference, whose gradient is eᵀX. */
export const nested: Contender = {
  training:
    ({ X, y, lr, steps }) =>
    () =>
      answer(trainAll(X, y, lr, steps)),
  product:
    ({ X, B }) =>
    () =>
      answer(matmul(X, B)),
  sgd:
    ({ X, y, lr, batches }) =>
    () =>
      answer(trainSgd(X, y, batches, () => lr).last),
  qr:
    ({ X, y }) =>
    () =>
      answer(fitExact(X, y)),
};

/** The matrix form as the lessons write it, with a transpose in each gradient. */
export const transposing: Contender = {
  training:
    ({ X, y, lr, steps }) =>
    () => {
      const rate = (2 * lr) / y.length;
      let w = X[0].map(() => 0);
      let b = 0;
      for (let step = 0; step < steps; step++) {
        const e = errorsAll(X, y, w, b);
        w = flatten(matmul(transpose(X), colVector(e))).map((slope, j) => w[j] + rate * slope);
        b += rate * e.reduce((sum, error) => sum + error, 0);
      }
      return answer([w, b]);
    },
};
