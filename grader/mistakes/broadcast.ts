import type { Matrix, Vector } from "@vecgrade/linalg";
import { addBroadcast } from "../../solutions/broadcast.ts";
import type { Mistakes } from "./table.ts";

const both = (A: Matrix, b: Vector): unknown => new Error(`${b.length} and ${A[0].length}`);
const misfits = (A: Matrix, b: Vector): boolean => b.length !== A[0].length;

const byRows = (A: Matrix, b: Vector): boolean => b.length !== A.length;
const anyError = (): Error => new Error();
function fail(): never {
  throw anyError();
}

/** The steps of a right answer, so that each mistake can get one of them wrong. */
const RIGHT = {
  refuses: misfits,
  complain: both,
  number: (entry: number, b: number, _i: number, _j: number): unknown => entry + b,
  vector: (entry: number, b: Vector, _i: number, j: number): unknown => entry + b[j],
};

function wrong(change: Partial<typeof RIGHT>): { addBroadcast(A: Matrix, b: number | Vector): unknown } {
  const { refuses, complain, number, vector } = { ...RIGHT, ...change };
  return {
    addBroadcast(A, b) {
      if (typeof b !== "number" && refuses(A, b)) throw complain(A, b);
      return A.map((row, i) => row.map((x, j) => (typeof b === "number" ? number(x, b, i, j) : vector(x, b, i, j))));
    },
  };
}

const allowing = (allowed: (length: number, A: Matrix) => boolean): ReturnType<typeof wrong> =>
  wrong({ refuses: (A, b) => misfits(A, b) && !allowed(b.length, A) });

export const mistakes: Mistakes<{ addBroadcast: typeof addBroadcast }> = {
  "Row i gets b[i] in every entry. The vector has one entry for each column, so index it by the column.": [
    wrong({ vector: (x, b, i) => x + b[i] }),
    wrong({ vector: (x, b, i) => x + b[i], refuses: byRows, complain: anyError }),
  ],
  "The length of b is compared with the number of rows. It must match the number of columns, A[0].length.": wrong({
    refuses: byRows,
    complain: anyError,
  }),
  "Every vector ends in an error, even one that fits. Throw only when b.length differs from A[0].length.": wrong({
    refuses: () => true,
    complain: anyError,
  }),
  "A number ends in an error or in NaN, because it is handled like a vector. Test `typeof b` first, and give a number to every column without a check of its length.":
    [
      wrong({ number: () => Number.NaN }),
      { addBroadcast: (A, b) => (typeof b === "number" ? fail() : addBroadcast(A, b)) },
    ],
  "The number 0 is not treated as a number. It counts as false in an `if`, so test `typeof b` instead.": [
    wrong({ number: (x, b) => x + (b || Number.NaN) }),
    { addBroadcast: (A, b) => (b ? addBroadcast(A, b) : fail()) },
  ],
  "An entry of b that is 0 is taken for a missing one, as `||` does. Test `typeof b` instead.": wrong({
    vector: (x, b, _, j) => x + (b[j] || (b as unknown as number)),
  }),
  'The whole vector is added to each entry, which makes text in JavaScript. Add b[j]. Note that `typeof` a list is "object".':
    wrong({ vector: (x, b) => `${x}${b}` }),
  "The number reaches only part of the matrix. Add it to every entry.": [
    wrong({ number: (x, b, i) => (i ? x : x + b) }),
    wrong({ number: (x, b, _, j) => (j ? x : x + b) }),
    wrong({ number: (x, b, _, j) => (j ? Number.NaN : x + b) }),
  ],
  "b is joined on to the matrix. Add it to the entries, so that the shape stays the same.": [
    { addBroadcast: (A, b) => A.map((row) => row.concat(b)) },
    { addBroadcast: (A, b) => (typeof b === "number" ? addBroadcast(A, b) : [...A, b]) },
  ],
  "Every row of the result is the same array. `fill` and a row made outside the loop both share one: make a new row each time.":
    { addBroadcast: (A, b) => A.map(() => addBroadcast(A, b).at(-1)) },
  "The matrix comes back with nothing added. `map` returns a new list, and assigning to a loop variable changes nothing.":
    wrong({ number: (x) => x, vector: (x) => x }),
  "A vector that does not fit raises no error. Compare its length with the number of columns, and throw if they differ.":
    allowing(() => true),
  "A vector of length 1 is stretched like a number. NumPy does that, but here it is refused unless A has one column.":
    allowing((length) => length === 1),
  "A vector with one entry for each row is accepted. Only one entry for each column fits.": [
    allowing((length, A) => length === A.length),
    allowing((length, A) => length === A.length || length === 1),
  ],
  "A short vector is repeated to fill the row. It must have exactly one entry for each column.": allowing(
    (length, A) => A[0].length % length === 0,
  ),
  "An empty vector gets through. A length of 0 counts as false in an `if`, and it does not fit either.": allowing(
    (length) => length === 0,
  ),
  "The message must hold two numbers, in digits: the length of b and the number of columns.": [
    wrong({ complain: () => new Error("The shapes do not fit") }),
    wrong({ complain: (_, b) => new Error(`${b.length}`) }),
    wrong({ complain: (A) => new Error(`${A[0].length}`) }),
    wrong({ complain: (A) => new Error(`${A.length} by ${A[0].length}`) }),
    wrong({ complain: (A, b) => new Error(`${b.length} and ${A.length}`) }),
  ],
  "What is thrown is not an Error, so it has no stack trace. Write `throw new Error(...)`.": wrong({
    complain: () => "The shapes do not fit",
  }),
  "The error is returned, so the caller carries on with it. Throw it instead.": {
    addBroadcast: (A, b) => (typeof b !== "number" && misfits(A, b) ? both(A, b) : addBroadcast(A, b)),
  },
  "The vector reaches only the first row. Add it to every row.": wrong({
    vector: (x, b, i, j) => (i ? x : x + b[j]),
  }),
  "The number is added to a whole row, which makes text in JavaScript. Map over the row, and add it to each entry.": {
    addBroadcast: (A, b) => (typeof b === "number" ? A.map((row) => `${row}${b}`) : addBroadcast(A, b)),
  },
  "When b has one entry for each row, it is added down the columns. It always goes along the rows, even in a square matrix.":
    {
      addBroadcast: (A, b) =>
        typeof b === "number" || byRows(A, b) ? addBroadcast(A, b) : A.map((row, i) => row.map((x) => x + b[i])),
    },
  "Two equal entries are mixed up, because indexOf finds the first. Use the index that map gives its callback.": {
    addBroadcast: (A, b) =>
      typeof b === "number" || misfits(A, b)
        ? addBroadcast(A, b)
        : A.map((row) => row.map((x) => x + b[row.indexOf(x)])),
  },
  "Only whole numbers are taken for numbers. Test `typeof b`, not Number.isInteger.": {
    addBroadcast: (A, b) => (typeof b === "number" && !Number.isInteger(b) ? fail() : addBroadcast(A, b)),
  },
};
