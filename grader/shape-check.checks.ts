import { defineExercise, drawn, examples, type RunCheck } from "@vecgrade/harness";
import { predictAll } from "../solutions/shape-check.ts";
import { mistakes } from "./mistakes/shape-check.ts";
import { houses } from "./support/houses.ts";
import { answer, counting, misfit, multipliesFirst } from "./support/misfits.ts";
import { problem, vector } from "./support/problem.ts";
import { isRefused } from "./support/refusal.ts";

const ALL_ROWS_WRONG = [
  { rows: 2, columns: 3, weights: 4 },
  { rows: 2, columns: 5, weights: 3 },
  { rows: 3, columns: 4, weights: 3 },
];

/** How much longer each row is than w. */
const MISFITS = Object.values({
  lastIsLong: [0, 0, 1],
  shortAndLongCancel: [0, -1, 1],
  loneRow: [-1],
  shortInTheMiddle: [0, 0, 0, -2, 0],
  firstIsLong: [2, 0, 0],
  farDown: [...Array(13).fill(0), -3],
  onlyLastFits: [1, -1, 0],
});

/** Some of the marks do not depend on the message. */
const stopped = (offset: number): RunCheck<{ predictAll: typeof predictAll }> => ({
  points: 1.5,
  run: examples([0, 1, 2], (s, row, random, lab) => ({
    stopped: isRefused(misfit(s, [0, 0, 0].with(row, offset), random, lab)),
  })),
});

export default defineExercise({
  title: "Check the shapes first",
  reference: { predictAll },
  hints: [
    "Each row of X is multiplied by w, entry by entry. What must be true of their lengths?",
    "Nothing makes the rows of a number[][] equally long, so look at every row, not just X[0].",
    "Find a row with X.find((row) => row.length !== w.length). If there is one, throw new Error with both lengths in a template string.",
  ],
  totalFuel: 300,
  checks: {
    "rows of the wrong length are refused": {
      public: true,
      points: 1.5,
      run: examples(ALL_ROWS_WRONG, (s, { rows, columns, weights }, _, lab) => {
        const X = Array.from({ length: rows }, () => counting(columns));
        return answer(s, lab, X, counting(weights));
      }),
    },
    "input that fits still predicts": {
      public: true,
      points: 1,
      needs: "rows of the wrong length are refused",
      run: (s) => s.predictAll(houses.X, [60, 5, -25, 10], 306),
    },
    "one odd row is found, wherever it is": {
      public: true,
      points: 1.5,
      cases: 3,
      run(s, random, lab) {
        const X = [0, 1, 2].map((i) => counting(i === (random.case + 1) % 3 ? [6, 4, 4][random.case] : 5));
        return answer(s, lab, X, counting(5));
      },
    },
    "a short row is stopped, in whatever words": stopped(-1),
    "a long row is stopped, in whatever words": stopped(1),
    "any misfit is refused": { points: 1, run: examples(MISFITS, misfit) },
    "an empty row is refused": {
      points: 0.5,
      needs: "any misfit is refused",
      cases: 1,
      run(s, random, lab) {
        const d = random.int(4, 6);
        return answer(s, lab, [vector(random, d), vector(random, d), []], vector(random, d));
      },
    },
    "nothing is multiplied before the check": {
      points: 1,
      needs: "a short row is stopped, in whatever words",
      explain:
        "The last row does not fit, and the rows before it must not have been multiplied when the error is thrown.",
      run: (s, _, lab) => multipliesFirst(s, lab),
    },
    "any shape that fits still predicts": {
      points: 0.5,
      needs: "a short row is stopped, in whatever words",
      run: drawn(problem, (s, { X, w, b }) => s.predictAll(X, w, b)),
    },
  },
  mistakes,
});
