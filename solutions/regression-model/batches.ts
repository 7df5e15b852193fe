import type { Matrix, Vector } from "@vecgrade/linalg";

/** Some rows, each with its target. */
export type Batch = { X: Matrix; y: Vector };

/** One epoch: the rows in a fair shuffle, in batches of `size`. Only the last may be short. */
export function* epochOf(X: Matrix, y: Vector, size: number, random: () => number): Generator<Batch> {
  const left = [...X.keys()];
  while (left.length > 0) {
    const draw = (): number => left.splice(Math.floor(random() * left.length), 1)[0];
    const picks = Array.from({ length: Math.min(size, left.length) }, draw);
    yield { X: picks.map((i) => X[i]), y: picks.map((i) => y[i]) };
  }
}
