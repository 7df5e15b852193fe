import { defineExercise, publicCheck, type Random, rows } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import * as solution from "../solutions/nearest.ts";

/** From [0, 0], the nearest is another row by each of: the true distance, the sum of the gaps, and either feature alone. */
const [X, y] = [rows([1, 9], [5, 0], [3, 3], [0, 8]), [10, 20, 40, 70]];
const [newX, tied] = [rows([0, 0], [6, 1], [1, 9]), rows([9], [1], [5], [1])];
const anyShape = publicCheck(0.5, { cases: 6 }).andHidden(2.5);

/** The units are powers of two, so squared distances are exact by any formula. One case has very large ones. */
function scattered(random: Random): [X: Matrix, y: Vector, newX: Matrix] {
  const [n, d, m] = rows([4, 2, 3], [2, 1, 1], [3, 5, 4], [9, 3, 6], [9, 1, 5], [12, 4, 6])[random.case % 6];
  const feature = (): number => (random.case === 3 ? 2 ** 16 : 1 / 64) * random.int(-2000, 2000);
  const points = (length: number): Matrix => Array.from({ length }, () => Array.from({ length: d }, feature));
  // In the longer lists targets repeat, and some are 0.
  const target = (): number => (n > 4 ? 2.5 * random.int(-3, 3) : random.decimal(-99, 99, 1));
  return [points(n), Array.from({ length: n }, target), points(m)];
}

export default defineExercise({
  title: "Predict from the nearest neighbour",
  reference: solution,
  hints: [
    "For one new row, make a list of its distances from all the training rows. What do you want from that list: a distance, or a place?",
    "distances.indexOf(Math.min(...distances)) is the earliest place of the smallest. Use it to look in y.",
    "To leave row i out, X.toSpliced(i, 1) and y.toSpliced(i, 1) are copies without it. Predict [X[i]] from those.",
  ],
  totalFuel: 200,
  checks: {
    "the nearest row gives its target": publicCheck(1).run((s) => s.predictNearest(X, y, newX)),
    "the earliest row wins a tie": publicCheck(0.5).run((s) => s.predictNearest(tied, y, rows([3], [1], [7]))),
    "one training row is enough": publicCheck(0.5).run((s) => s.predictNearest([[1, 2]], [7], X)),
    "predictNearest on any shape": anyShape.drawn(scattered, (s, data) => s.predictNearest(...data)),
    "each row is predicted from the others": publicCheck(1)
      .explain("Leave out one place at a time, from both X and y.")
      .examples([y, [20, 0, 20, 70]], (s, y) => s.leaveOneOutError(X, y)),
    "a row's twin stays in": publicCheck(1)
      .explain("Another row at a distance of 0 still counts, and the earliest wins a tie.")
      .run((s) => s.leaveOneOutError(rows([2, 1], [7, 4], [2, 1], [2, 1]), y)),
    "leaveOneOutError on any shape": anyShape.drawn(scattered, (s, [X, y]) => s.leaveOneOutError(X, y)),
  },
});
