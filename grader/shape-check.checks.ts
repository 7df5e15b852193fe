import { defineExercise, type Lab, printAs, type Random } from "@vecgrade/harness";
import { colVector, flatten, type Matrix, matmul, type Vector } from "@vecgrade/linalg";
import { predictAll } from "../solutions/shape-check.ts";
import { houses } from "./support/houses.ts";
import { problem, vector } from "./support/problem.ts";
import { refusal } from "./support/refusal.ts";

type Subject = { predictAll: typeof predictAll };

/** How the subject answers a misfit. An error that the library raised is not the subject's own check. */
function answer(s: Subject, lab: Lab, X: Matrix, w: Vector): string {
  const calls = lab.watch("matmul", "dotProduct", "transpose", "flatten");
  const misfits = [...new Set(X.map((row) => row.length))].filter((length) => length !== w.length);
  let fromLibrary = false;
  const call = (): unknown => {
    try {
      return s.predictAll(X, w, 1);
    } catch (error) {
      fromLibrary = error instanceof Error && calls.some(({ name }) => error.message.startsWith(`${name}:`));
      throw error;
    }
  };
  const said = refusal(call, w.length, misfits);
  if (said === "no error" || !calls.some(({ threw }) => threw)) return said;
  return fromLibrary ? "the library's own error" : "an error only after the library has thrown its own";
}

/** In tens, so that a message which prints a row does not name its length by chance. */
const counting = (length: number): Vector => Array.from({ length }, (_, j) => 10 * (j + 1));

/** Each offset is how much longer a row is than w. No misfit's row number can pass for its length. */
function misfit(s: Subject, random: Random, lab: Lab, offsets: number[]): string {
  const d = random.int(7, 9);
  const X = offsets.map((offset) => vector(random, d + offset));
  return answer(s, lab, X, vector(random, d));
}

/** Whether an entry of X is multiplied by its weight before the error, seen through entries that report being read. */
function multipliesFirst(s: Subject, lab: Lab): boolean {
  const calls = lab.watch("matmul", "dotProduct");
  const reads: string[] = [];
  const wired = (mark: string, value: number): number => {
    const entry = { valueOf: (): number => reads.push(mark) && value, toString: (): string => `${value}` };
    return printAs(`${value}`, entry) as unknown as number;
  };
  const X = [[1, 2, 3].map((x) => wired(`x${x}`, x)), [4, 5, 6], [7, 8]];
  const w = [1, 2, 3].map((x) => wired(`w${x}`, x));
  refusal(() => s.predictAll(X, w, 1), 3, [2]);
  return calls.length > 0 || /x2w2|w2x2/.test(reads.join(""));
}

const predict = (X: Matrix, w: Vector, b: number): Vector => flatten(matmul(X, colVector(w))).map((p) => p + b);
const predictByHand = (X: Matrix, w: Vector, b: number): Vector =>
  X.map((row) => row.reduce((sum, x, j) => sum + x * w[j], b));
const both = (row: Vector, w: Vector): Error => new Error(`${row.length} and ${w.length}`);
const anyMisfit = (X: Matrix, w: Vector): Vector | undefined => X.find((row) => row.length !== w.length);

/** A check that looks for a misfit with `find` and throws what `complain` makes, before either way of predicting. */
function checking(
  find: (X: Matrix, w: Vector) => Vector | undefined | false,
  complain: (row: Vector, w: Vector, X: Matrix) => unknown = both,
  finishes = [predict, predictByHand],
): Subject[] {
  return finishes.map((finish) => ({
    predictAll(X, w, b): Vector {
      const row = find(X, w);
      if (row) throw complain(row, w, X);
      return finish(X, w, b);
    },
  }));
}

export default defineExercise({
  title: "Check the shapes first",
  reference: { predictAll },
  hints: [
    "Each row of X is multiplied by w, entry by entry. What must be true of their lengths?",
    "Nothing makes the rows of a number[][] equally long, so look at every row, not just X[0].",
    "Find a row with X.find((row) => row.length !== w.length). If there is one, throw new Error with both lengths in a template string.",
  ],
  checks: {
    "rows of the wrong length are refused": {
      public: true,
      points: 2,
      cases: 3,
      run(s, random, lab) {
        const [rows, length, d] = [
          [2, 3, 4],
          [2, 5, 3],
          [3, 4, 3],
        ][random.case];
        return answer(
          s,
          lab,
          counting(rows).map(() => counting(length)),
          counting(d),
        );
      },
    },
    "input that fits still predicts": {
      public: true,
      points: 1,
      needs: "rows of the wrong length are refused",
      run: (s) => s.predictAll(houses.X, [60, 5, -25, 10], 306),
    },
    "one odd row is found, wherever it is": {
      public: true,
      points: 2,
      cases: 3,
      run(s, random, lab) {
        const X = [0, 1, 2].map((i) => counting(i === (random.case + 1) % 3 ? [6, 4, 4][random.case] : 5));
        return answer(s, lab, X, counting(5));
      },
    },
    "any misfit is refused": {
      points: 3,
      cases: 7,
      run(s, random, lab) {
        const offsets = [
          [0, 0, 1],
          [0, -1, 1],
          [-1],
          [0, 0, 0, -2, 0],
          [2, 0, 0],
          [...Array(13).fill(0), -3],
          [1, -1, 0],
        ];
        return misfit(s, random, lab, offsets[random.case]);
      },
    },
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
      needs: "one odd row is found, wherever it is",
      explain:
        "The last row does not fit, and the rows before it must not have been multiplied when the error is thrown.",
      run: (s, _, lab) => multipliesFirst(s, lab),
    },
    "any shape that fits still predicts": {
      points: 0.5,
      needs: "input that fits still predicts",
      run(s, random) {
        const { X, w, b } = problem(random);
        return s.predictAll(X, w, b);
      },
    },
  },
  mistakes: {
    "No error of yours is thrown before matmul throws its own. Check first, and `throw`: an Error that is only made, printed or caught again stops nothing.":
      checking(() => false, both, [predict]),
    "This catches the library's error after the multiplication has begun. Compare the lengths yourself, before calling matmul.":
      {
        predictAll(X, w, b) {
          try {
            return predict(X, w, b);
          } catch {
            throw both(anyMisfit(X, w) ?? w, w);
          }
        },
      },
    "Only the first row is checked. Rows can differ in length, so check every one.": checking((X, w) =>
      anyMisfit([X[0]], w),
    ),
    "The first row is never checked. Does the loop start at 1, or is an index of 0 taken as false?": [
      ...checking((X, w) => anyMisfit(X.slice(1), w)),
      ...checking((X, w) => anyMisfit(X, w) !== X[0] && anyMisfit(X, w)),
    ],
    "Only the last row decides. A flag that is set on every turn forgets the earlier rows: throw as soon as one does not fit.":
      checking((X, w) => anyMisfit(X.slice(-1), w)),
    "The last row is never checked. Does the loop stop one row early?": checking((X, w) =>
      anyMisfit(X.slice(0, -1), w),
    ),
    "The error comes only when every row is wrong. One row that does not fit is enough: you want `some`, not `every`.":
      checking((X, w) => X.every((row) => row.length !== w.length) && X[0]),
    "This compares the number of rows, X.length, with w.length. It is the length of each row that must match w.":
      checking(
        (X, w) => X.length !== w.length && X[0],
        (_, w, X) => new Error(`${X.length} and ${w.length}`),
      ),
    "The rows are compared with each other, but never with w.": checking((X) => anyMisfit(X, X[0])),
    "Rows that are too long get through. Compare the lengths with !==, not <.": checking((X, w) =>
      X.find((row) => row.length < w.length),
    ),
    "Rows that are too short get through. Compare the lengths with !==, not >.": checking((X, w) =>
      X.find((row) => row.length > w.length),
    ),
    "This counts all the entries together, so a short row and a long row cancel out. Check each row by itself.":
      checking((X, w) => X.flat().length !== X.length * w.length && anyMisfit(X, w)),
    "The message quotes the length of the first row, which may be one that fits. Quote the row that does not.":
      checking(anyMisfit, (_, w, X) => both(X[0], w)),
    "The message must hold two numbers, in digits: the length of w and the length of a row that does not fit.": [
      ...checking(anyMisfit, () => new Error("The shapes do not fit")),
      ...checking(anyMisfit, (row) => new Error(`${row.length}`)),
      ...checking(anyMisfit, (_, w) => new Error(`${w.length}`)),
      ...checking(anyMisfit, (row, w, X) => new Error(`row ${X.indexOf(row)} and ${w.length}`)),
      ...checking(anyMisfit, (_, w, X) => new Error(`${X.length} and ${w.length}`)),
    ],
    "What is thrown is not an Error, so it has no stack trace. Write `throw new Error(...)`.": checking(
      anyMisfit,
      (row, w) => both(row, w).message,
    ),
    "The error is returned, so the caller carries on with it. Throw it instead.": {
      predictAll: (X, w, b) => (anyMisfit(X, w) ? new Error() : predict(X, w, b)),
    },
    "Nothing is thrown for a row that does not fit. Printing a warning or returning early lets the caller carry on: throw an Error.":
      { predictAll: (X, w, b) => (anyMisfit(X, w) ? [] : predict(X, w, b)) },
    "Each row is checked just before it is multiplied, so work is done before a later misfit is found. Check all the rows first.":
      {
        predictAll: (X, w, b) =>
          X.map((row) => {
            if (row.length !== w.length) throw both(row, w);
            return predictByHand([row], w, b)[0];
          }),
      },
    "The check is right, but the bias is no longer added to the predictions.": {
      predictAll: (X, w) => predictAll(X, w, 0),
    },
    "Only the first and last rows are checked. Check every one.": checking((X, w) =>
      anyMisfit([X[0], X[X.length - 1]], w),
    ),
    "Only the first w.length rows are checked. The loop over the rows runs to X.length.": checking((X, w) =>
      anyMisfit(X.slice(0, w.length), w),
    ),
    "The condition is the wrong way round. Throw when the lengths differ.": checking((X, w) =>
      X.find((row) => row.length === w.length),
    ),
    "An empty row gets through, because a length of 0 counts as false in an `if`. Compare it with w.length instead.":
      checking((X, w) => X.find((row) => row.length > 0 && row.length !== w.length)),
    "The error is thrown even when every row fits. An empty list counts as true in an `if`, and so does an index of −1.":
      checking(
        (X, w) => anyMisfit(X, w) ?? w,
        (row, w) => (row === w ? new Error() : both(row, w)),
        [predict],
      ),
  },
});
