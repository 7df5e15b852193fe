import { defineExercise, hiddenCheck, publicCheck, type Random, rows } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import { addBroadcast } from "../solutions/broadcast.ts";
import { mistakes } from "./mistakes/broadcast.ts";
import { complaintAbout, isRefused, NAMES_BOTH } from "./support/complaints.ts";
import { matrix, problem, small, vector } from "./support/problem.ts";

type Subject = { addBroadcast: typeof addBroadcast };

function answer(s: Subject, A: Matrix, b: Vector): string {
  const said = complaintAbout(() => s.addBroadcast(A, b), b.length, [A[0].length]);
  const refusesAFit = (): boolean =>
    isRefused(complaintAbout(() => s.addBroadcast(rows([1, 2], [3, 4]), [5, 6]), 2, [2]));
  return said === NAMES_BOTH && refusesAFit() ? "an error, but also for a vector that fits" : said;
}

const threeByFour = rows([1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]);

/** Each is an n×d matrix and the length of a vector. */
const MISFITS = rows([2, 3, 0], [4, 1, 4], [1, 5, 1], [2, 3, 6], [6, 4, 3], [3, 3, 7]);
const misfit = (s: Subject, [n, d, length]: number[], random: Random): string =>
  answer(s, matrix(random, n, d), vector(random, length));

export default defineExercise({
  title: "Add a number or a vector to a matrix",
  reference: { addBroadcast },
  hints: [
    "There are two kinds of b. How can the function tell which it was given?",
    '`typeof b === "number"` tells them apart. For a vector, compare b.length with the number of columns, A[0].length, before adding anything.',
    "A.map((row) => row.map((entry, j) => …)) builds a new matrix. Add b for a number, and b[j] for a vector.",
  ],
  totalFuel: 150,
  checks: {
    "a number is added to every entry": publicCheck(1).examples([10, 0], (s, b) => s.addBroadcast(small.X, b)),
    "a vector is added to every row": publicCheck(1.5).examples([small.X, small.X.slice(1), [[4, 4]]], (s, A) =>
      s.addBroadcast(A, [A === small.X ? 10 : 0, 20]),
    ),
    "a vector that does not fit is refused": publicCheck(1.5).examples([5, 2, 3, 1, 8], (s, length) =>
      answer(s, threeByFour, Array(length).fill(50)),
    ),
    "a number is added to any shape": publicCheck(0.5, { cases: 6 })
      .andHidden(0.5)
      .needs("a number is added to every entry")
      .drawn(problem, (s, { X, b }) => s.addBroadcast(X, b)),
    "a vector is added to any shape": publicCheck(0.5)
      .andHidden(1)
      .needs("a vector is added to every row")
      .drawn(problem, (s, { X, w }) => s.addBroadcast(X, w)),
    "a vector that does not fit is never added": hiddenCheck(2)
      .needs("a vector is added to every row")
      .examples(MISFITS, (s, sizes, random) => ({ refused: isRefused(misfit(s, sizes, random)) })),
    "any other vector is refused": publicCheck(0.5)
      .andHidden(1)
      .needs("a vector that does not fit is refused")
      .examples(MISFITS, misfit),
  },
  mistakes,
});
