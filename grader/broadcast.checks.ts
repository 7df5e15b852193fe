import { defineExercise, drawn, examples } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import { addBroadcast } from "../solutions/broadcast.ts";
import { mistakes } from "./mistakes/broadcast.ts";
import { matrix, problem, small, vector } from "./support/problem.ts";
import { isRefused, NAMES_BOTH, refusal } from "./support/refusal.ts";

type Subject = { addBroadcast: typeof addBroadcast };

function answer(s: Subject, A: Matrix, b: Vector): string {
  const said = refusal(() => s.addBroadcast(A, b), b.length, [A[0].length]);
  const refusesAFit = (): boolean =>
    isRefused(
      refusal(
        () =>
          s.addBroadcast(
            [
              [1, 2],
              [3, 4],
            ],
            [5, 6],
          ),
        2,
        [2],
      ),
    );
  return said === NAMES_BOTH && refusesAFit() ? "an error, but also for a vector that fits" : said;
}

const threeByFour = [
  [1, 2, 3, 4],
  [5, 6, 7, 8],
  [9, 10, 11, 12],
];

const MISFITS = [
  { rows: 2, columns: 3, length: 0 },
  { rows: 4, columns: 1, length: 4 },
  { rows: 1, columns: 5, length: 1 },
  { rows: 2, columns: 3, length: 6 },
  { rows: 6, columns: 4, length: 3 },
  { rows: 3, columns: 3, length: 7 },
];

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
    "a number is added to every entry": {
      public: true,
      points: 1,
      run: examples([10, 0], (s, b) => s.addBroadcast(small.X, b)),
    },
    "a vector is added to every row": {
      public: true,
      points: 1.5,
      run: examples([small.X, small.X.slice(1), [[4, 4]]], (s, A) => s.addBroadcast(A, [A === small.X ? 10 : 0, 20])),
    },
    "a vector that does not fit is refused": {
      public: true,
      points: 1.5,
      run: examples([5, 2, 3, 1, 8], (s, length) => answer(s, threeByFour, Array(length).fill(50))),
    },
    "a number is added to any shape": {
      points: 1,
      needs: "a number is added to every entry",
      cases: 6,
      run: drawn(problem, (s, { X, b }) => s.addBroadcast(X, b)),
    },
    "a vector is added to any shape": {
      points: 1.5,
      needs: "a vector is added to every row",
      run: drawn(problem, (s, { X, w }) => s.addBroadcast(X, w)),
    },
    "a vector that does not fit is never added": {
      points: 2,
      needs: "a vector is added to every row",
      run: examples(MISFITS, (s, { rows, columns, length }, random) => ({
        refused: isRefused(answer(s, matrix(random, rows, columns), vector(random, length))),
      })),
    },
    "any other vector is refused": {
      points: 1.5,
      needs: "a vector that does not fit is refused",
      run: examples(MISFITS, (s, { rows, columns, length }, random) =>
        answer(s, matrix(random, rows, columns), vector(random, length)),
      ),
    },
  },
  mistakes,
});
