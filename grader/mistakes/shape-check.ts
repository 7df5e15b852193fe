import { colVector, flatten, type Matrix, matmul, transpose, type Vector } from "@vecgrade/linalg";
import { predictAll } from "../../solutions/shape-check.ts";
import type { Mistakes } from "./table.ts";

type Subject = { predictAll: typeof predictAll };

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

export const mistakes: Mistakes<Subject> = {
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
  "The last row is never checked. Does the loop stop one row early?": checking((X, w) => anyMisfit(X.slice(0, -1), w)),
  "Your error comes only when every row is wrong. One row that does not fit is enough, so test each row's own length and throw if `some` differs.":
    checking((X, w) => X.every((row) => row.length !== w.length) && X[0]),
  "This compares the number of rows, X.length, with w.length. It is the length of each row that must match w.":
    checking(
      (X, w) => X.length !== w.length && X[0],
      (_, w, X) => new Error(`${X.length} and ${w.length}`),
    ),
  "This compares the length of a column with w.length. It is the length of each row that must match w.": checking(
    (X, w) => anyMisfit(transpose(X), w),
  ),
  "The rows are compared with each other, but never with w.": checking((X) => anyMisfit(X, X[0])),
  "Rows that are too long get through. Compare the lengths with !==, not <.": checking((X, w) =>
    X.find((row) => row.length < w.length),
  ),
  "Rows that are too short get through. Compare the lengths with !==, not >.": checking((X, w) =>
    X.find((row) => row.length > w.length),
  ),
  "This counts all the entries together, so a short row and a long row cancel out. Check each row by itself.": checking(
    (X, w) => X.flat().length !== X.length * w.length && anyMisfit(X, w),
  ),
  "The message quotes the length of the first row, which may be one that fits. Quote the row that does not.": checking(
    anyMisfit,
    (_, w, X) => both(X[0], w),
  ),
  "The message must hold two numbers, in digits: the length of w and the length of a row that does not fit.": [
    ...checking(anyMisfit, () => new Error("The shapes do not fit")),
    ...checking(anyMisfit, (row) => new Error(`${row.length}`)),
    ...checking(anyMisfit, (_, w) => new Error(`${w.length}`)),
    ...checking(anyMisfit, (row, w, X) => new Error(`row ${X.indexOf(row)} and ${w.length}`)),
    ...checking(anyMisfit, (_, w, X) => new Error(`${X.length} and ${w.length}`)),
  ],
  "A name in the `throw` is misspelled or out of scope, so a ReferenceError is thrown in place of your error.":
    checking(anyMisfit, () => new ReferenceError("row is not defined")),
  "What is thrown is not an Error, so it has no stack trace. Write `throw new Error(...)`.": checking(
    anyMisfit,
    (row, w) => both(row, w).message,
  ),
  "Nothing is thrown for a row that does not fit. Printing a warning or returning early lets the caller carry on: throw an Error.":
    { predictAll: (X, w, b) => (anyMisfit(X, w) ? [] : predict(X, w, b)) },
  "Rows are multiplied before every row has been checked, so work is done before a misfit is found. Check all the rows first.":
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
  "Only the first w.length rows are checked. The loop over the rows runs to X.length.": [
    ...checking((X, w) => anyMisfit(X.slice(0, w.length), w)),
    ...checking((X, w) =>
      anyMisfit(
        w.map((_, i) => X[i]),
        w,
      ),
    ),
  ],
  "The condition is the wrong way round. Throw when the lengths differ.": checking((X, w) =>
    X.find((row) => row.length === w.length),
  ),
  "An empty row gets through. A 0 counts as false in an `if`, so compare the row's length with w.length, using !==.":
    checking((X, w) => X.find((row) => row.length > 0 && row.length !== w.length)),
  "An error is thrown even when every row fits. If it comes from your check, look at the loop and its condition: `for…in` gives indices, not rows; X[X.length] is no row; and an empty list or an index of −1 counts as true.":
    [anyMisfit, (X: Matrix, w: Vector) => anyMisfit([X[0]], w), () => undefined].map((find) => ({
      predictAll(X: Matrix, w: Vector): never {
        const row = find(X, w);
        throw row ? both(row, w) : new Error();
      },
    })),
  "Each row is expected to be one longer or shorter than w. The bias is separate here, so the two lengths must be equal.":
    [1, -1].flatMap((extra) => checking((X, w) => X.find((row) => row.length !== w.length + extra))),
  "Only the first row is checked, and the message lacks a length. Check every row, and name the lengths of w and of the row that does not fit.":
    checking(
      (X, w) => anyMisfit([X[0]], w),
      () => new Error("The shapes do not fit"),
    ),
};
