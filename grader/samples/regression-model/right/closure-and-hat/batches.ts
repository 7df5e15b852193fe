import type { Matrix, Vector } from "@vecgrade/linalg";
export type Batch = { X: Matrix; y: Vector };
export function* epochOf(X: Matrix, y: Vector, size: number, random: () => number): Generator<Batch> {
  const hat = [...X.keys()];
  while (hat.length) {
    const rows = Array.from({ length: Math.min(size, hat.length) }, () => hat.splice(Math.floor(random() * hat.length), 1)[0]);
    yield { y: rows.map((i) => y[i]), X: rows.map((i) => [...X[i]]) };
  }
}
