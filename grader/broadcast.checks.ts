import { defineExercise } from "@vecgrade/harness";
import type { Matrix, Vector } from "@vecgrade/linalg";
import { addBroadcast } from "../solutions/broadcast.ts";
import { mistakes } from "./mistakes/broadcast.ts";
import { matrix, problem, small, vector } from "./support/problem.ts";
import { isRefused, refusal } from "./support/refusal.ts";

type Subject = { addBroadcast: typeof addBroadcast };

const answer = (s: Subject, A: Matrix, b: Vector): string =>
  refusal(() => s.addBroadcast(A, b), b.length, [A[0].length]);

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
      cases: 2,
      run: (s, random) => s.addBroadcast(small.X, [10, 0][random.case]),
    },
    "a vector is added to every row": {
      public: true,
      points: 1.5,
      cases: 3,
      run: (s, random) =>
        s.addBroadcast([small.X, small.X.slice(1), [[4, 4]]][random.case], [random.case ? 0 : 10, 20]),
    },
    "a vector that does not fit is refused": {
      public: true,
      points: 1.5,
      cases: 5,
      run: (s, random) => answer(s, threeByFour, Array([5, 2, 3, 1, 8][random.case]).fill(50)),
    },
    "a number is added to any shape": {
      points: 1,
      needs: "a number is added to every entry",
      cases: 6,
      run(s, random) {
        const { X, b } = problem(random);
        return s.addBroadcast(X, b);
      },
    },
    "a vector is added to any shape": {
      points: 1.5,
      needs: "a vector is added to every row",
      run(s, random) {
        const { X, w } = problem(random);
        return s.addBroadcast(X, w);
      },
    },
    "a vector that does not fit is never added": {
      points: 2,
      needs: "a vector is added to every row",
      cases: MISFITS.length,
      run(s, random) {
        const { rows, columns, length } = MISFITS[random.case];
        return { refused: isRefused(answer(s, matrix(random, rows, columns), vector(random, length))) };
      },
    },
    "any other vector is refused": {
      points: 1.5,
      needs: "a vector that does not fit is refused",
      cases: MISFITS.length,
      run(s, random) {
        const { rows, columns, length } = MISFITS[random.case];
        return answer(s, matrix(random, rows, columns), vector(random, length));
      },
    },
  },
  mistakes,
});
