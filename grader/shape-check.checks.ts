import { attempt, defineExercise, publicCheck, rows, type ShortCheck } from "@vecgrade/harness";
import { predictAll } from "../solutions/shape-check.ts";
import { mistakes } from "./mistakes/shape-check.ts";
import { isRefused } from "./support/complaints.ts";
import { houses } from "./support/houses.ts";
import { answer, counting, misfit, multipliesFirst } from "./support/misfits.ts";
import { problem, vector } from "./support/problem.ts";

/** Each is an n×d matrix and the length of w. */
const ALL_ROWS_WRONG = rows([2, 3, 4], [2, 5, 3], [3, 4, 3]);
/** The length of each row, where w has 5. */
const ONE_ODD_ROW = rows([5, 6, 5], [5, 5, 4], [4, 5, 5]);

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
const stopped = (offset: number): ShortCheck<{ predictAll: typeof predictAll }> =>
  publicCheck(0.5)
    .andHidden(1)
    .examples([0, 1, 2], (s, row, random, lab) => ({
      stopped: isRefused(misfit(s, [0, 0, 0].with(row, offset), random, lab)),
    }));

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
    "rows of the wrong length are refused": publicCheck(1.5).examples(ALL_ROWS_WRONG, (s, [n, d, length], _, lab) =>
      answer(s, lab, Array(n).fill(d).map(counting), counting(length)),
    ),
    "input that fits still predicts": publicCheck(1)
      .needs("rows of the wrong length are refused")
      .run((s) => s.predictAll(houses.X, [60, 5, -25, 10], 306)),
    "one odd row is found, wherever it is": publicCheck(1.5).examples(ONE_ODD_ROW, (s, lengths, _, lab) =>
      answer(s, lab, lengths.map(counting), counting(5)),
    ),
    "a short row is stopped, in whatever words": stopped(-1),
    "a long row is stopped, in whatever words": stopped(1),
    "any misfit is refused": publicCheck(0.5)
      .andHidden(0.5)
      .needs("one odd row is found, wherever it is")
      .examples(MISFITS, misfit),
    "an empty row is refused": publicCheck(0.5, { cases: 1 })
      .needs("any misfit is refused")
      .run((s, random, lab) => {
        const d = random.int(4, 6);
        return answer(s, lab, [vector(random, d), vector(random, d), []], vector(random, d));
      }),
    "nothing is multiplied before the check": publicCheck(1)
      .needs("a short row is stopped, in whatever words")
      .explain(
        "The last row does not fit, and the rows before it must not have been multiplied when the error is thrown.",
      )
      .run((s, _, lab) => multipliesFirst(s, lab)),
    "any shape that fits still predicts": publicCheck(0.25)
      .andHidden(0.25)
      .needs("a short row is stopped, in whatever words")
      .drawn(problem, (s, { X, w, b }) => attempt(() => s.predictAll(X, w, b))),
  },
  mistakes,
});
