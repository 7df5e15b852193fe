import type { Matrix, Vector } from "@vecgrade/linalg";
export type Batch = { X: Matrix; y: Vector };
export function* epochOf(X: Matrix, y: Vector, size: number, random: () => number): Generator<Batch> {
  const order = X.map((_, i) => i);
  for (let i = order.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [order[i], order[j]] = [order[j], order[i]];
  }
  for (let i = 0; i < order.length; i += size) {
    const rows = order.slice(i, i + size);
    yield { X: rows.map((k) => X[k]), y: rows.map((k) => y[k]) };
  }
}
