import { Matrix, solve } from "ml-matrix";
import type { Contender, Inputs } from "./job.ts";

function descent({ X, y, lr, steps, batches }: Inputs): () => () => number[] {
  const [allX, allY] = [new Matrix(X), Matrix.columnVector(y)];
  const allT = allX.transpose();
  return () => {
    const w = Matrix.zeros(allX.columns, 1);
    let b = 0;
    for (let step = 0; step < steps; step++) {
      const batch = batches[step];
      const [rows, targets] = batch ? [allX.subMatrixRow(batch), allY.subMatrixRow(batch)] : [allX, allY];
      const excess = rows.mmul(w).add(b).sub(targets);
      const rate = (2 * lr) / rows.rows;
      w.sub((batch ? rows.transpose() : allT).mmul(excess).mul(rate));
      b -= rate * excess.sum();
    }
    return () => [...w.to1DArray(), b];
  };
}

function once(left: Matrix, right: Matrix, operation: (A: Matrix, B: Matrix) => Matrix): () => () => number[] {
  return () => {
    const result = operation(left, right);
    return () => result.to1DArray();
  };
}

export const mlMatrix: Contender = {
  training: descent,
  sgd: descent,
  product: ({ X, B }) => once(new Matrix(X), new Matrix(B), (left, right) => left.mmul(right)),
  qr: ({ X, y }) => once(new Matrix(X.map((row) => [...row, 1])), Matrix.columnVector(y), solve),
};
