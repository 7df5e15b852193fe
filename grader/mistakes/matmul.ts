import { dotProduct, type Matrix, matmul, transpose, type Vector } from "@vecgrade/linalg";
import type * as solution from "../../solutions/matmul.ts";
import { dot, flip, grid, type Loops, productBy, sumOver } from "./product-loops.ts";
import type { Mistakes } from "./table.ts";

const wrongProducts = (...changes: Partial<Loops>[]): { matmul: typeof matmul }[] =>
  changes.map((change) => ({ matmul: productBy(change) }));

export const mistakes: Mistakes<typeof solution> = {
  "The library does the work here. Use only its types, and write the loops yourself.": [
    { dotProduct },
    { transpose },
    { matmul },
  ],
  "The first entry is added without being multiplied. With no starting value, reduce starts from a[0]: give it a 0.": [
    { dotProduct: (a, b) => a.reduce((sum, x, i) => sum + x * b[i]) },
    ...wrongProducts({ entry: (m, left, right) => left(0) + sumOver(m - 1, (k) => left(k + 1) * right(k + 1)) }),
  ],
  "The products are never added up. A dot product is one number: their sum.": {
    dotProduct: (a, b) => a.map((x, i) => x * b[i]),
  },
  "The entries are added where they should be multiplied. Each term is a[i] * b[i].": [
    { dotProduct: (a, b) => sumOver(a.length, (i) => a[i] + b[i]) },
    ...wrongProducts({ entry: (m, left, right) => sumOver(m, (k) => left(k) + right(k)) }),
  ],
  "Every entry of a is multiplied by every entry of b. Pair them by position, in one loop.": {
    dotProduct: (a, b) => sumOver(a.length, (i) => sumOver(b.length, (j) => a[i] * b[j])),
  },
  "Only the last product is kept. Add each one to the sum with +=, not =.": [
    { dotProduct: (a, b) => dot(a.slice(-1), b.slice(-1)) },
    ...wrongProducts({ entry: (m, left, right) => left(m - 1) * right(m - 1) }),
  ],
  "Only the first product counts. Is the `return` inside the loop?": { dotProduct: (a, b) => a[0] * b[0] },
  "The first product is left out. Indices start at 0.": [
    { dotProduct: (a, b) => dot(a.slice(1), b.slice(1)) },
    ...wrongProducts({ entry: (m, left, right) => sumOver(m - 1, (k) => left(k + 1) * right(k + 1)) }),
  ],
  "The last product is left out. The loop runs while i < length, not length − 1.": [
    { dotProduct: (a, b) => dot(a.slice(0, -1), b) },
    ...wrongProducts({ terms: (_, m) => m - 1 }),
  ],
  "The sum starts at 1. Start it at 0.": { dotProduct: (a, b) => 1 + dot(a, b) },
  "Every sum is NaN, so an `undefined` got into it. Does the sum start at 0, and does the loop stop before `length`?": [
    { dotProduct: () => Number.NaN },
    ...wrongProducts({ entry: () => Number.NaN }),
  ],
  "The matrix comes back as it went in. Entry [i][j] must move to [j][i], once.": { transpose: (A) => A },
  "transpose gives its result the wrong shape unless A is square. It has A[0].length rows, each A.length long.": [
    { transpose: (A) => grid(A.length, A[0].length, (i, j) => A[j][i]) },
    { transpose: (A) => grid(A.length, A.length, (i, j) => A[j][i]) },
    { transpose: (A) => grid(A[0].length, A[0].length, (i, j) => A[j][i]) },
  ],
  "The entries are reversed or poured into the new shape in order. Entry [i][j] must move to [j][i].": [
    { transpose: (A) => A.toReversed() },
    { transpose: (A) => flip(A.toReversed()) },
    { transpose: (A) => flip(A).toReversed() },
    { transpose: (A) => grid(A[0].length, A.length, (i, j) => A.flat()[i * A.length + j]) },
  ],
  "Every row of the result is the same array. `fill` and a row made outside the loop both share one: make a new row each time.":
    [
      { transpose: (A) => A[0].map(() => flip(A).at(-1)) },
      { transpose: (A) => A[0].map(() => flip(A).flat()) },
      ...[
        (C: Matrix): unknown => C.at(-1),
        (C: Matrix): unknown => C.flat(),
        (C: Matrix): unknown => flip(C).map((column) => sumOver(C.length, (i) => column[i])),
      ].map((shared) => ({ matmul: (A: Matrix, B: Matrix) => A.map(() => shared(productBy({})(A, B))) })),
    ],
  "An entry is written into a row that does not exist. Create each row of the result before you fill it.": [
    { transpose: () => (([] as Matrix)[0][0] = 0) },
    { matmul: () => (([] as Matrix)[0][0] = 0) },
  ],
  "The code reaches for a row that does not exist. Does a loop run to `<= length`, or is a row of the result used before it is created?":
    [{ transpose: (A) => A[A.length][0] }, { matmul: (A) => A[A.length][0] }],
  "The result is one flat list. A matrix is a list of rows, so start a new row for each i.": [
    { transpose: (A) => flip(A).flat() },
    { matmul: (A, B) => productBy({})(A, B).flat() },
  ],
  "This multiplies entry by entry. In a matrix product, each entry is a whole row of A dotted with a whole column of B.":
    { matmul: (A, B) => A.map((row, i) => row.map((x, j) => x * B[i][j])) },
  "The rows of A are dotted with the rows of B. They must meet its columns: B[k][j], not B[j][k].": [
    { matmul: (A, B) => A.map((left) => B.map((right) => dot(left, right))) },
    { matmul: (A, B) => grid(A.length, B[0].length, (i, j) => sumOver(B.length, (k) => A[i][k] * B[j][k])) },
  ],
  "A is read down its columns. Entry [i][j] takes row i of A: A[i][k], not A[k][i].": {
    matmul: (A, B) => grid(A.length, B[0].length, (i, j) => sumOver(B.length, (k) => A[k][i] * B[k][j])),
  },
  "This is BA, and the order matters. The rows come from A and the columns from B.": [
    { matmul: (A, B) => B.map((row) => flip(A).map((column) => dot(row, column))) },
    { matmul: (A, B) => productBy({})(B, A) },
  ],
  "The product comes out transposed. Its rows follow the rows of A, so A belongs in the outer loop.": {
    matmul: (A, B) => flip(productBy({})(A, B)),
  },
  "The sum is not reset, so each entry includes the ones before it. Set it to 0 for every entry.": [true, false].map(
    (acrossRows) => ({
      matmul(A: Matrix, B: Matrix): Matrix {
        const C = productBy({})(A, B);
        const before = (i: number): Vector => (acrossRows ? C.slice(0, i).flat() : []);
        const terms = (i: number, j: number): Vector => [...before(i), ...C[i].slice(0, j + 1)];
        return grid(C.length, C[0].length, (i, j) => terms(i, j).reduce((sum, x) => sum + x));
      },
    }),
  ),
  "A loop of matmul runs to the wrong size, which only square matrices forgive. For n×m · m×p, i runs to n, j to p, and k to m.":
    wrongProducts(
      { columns: (n) => n },
      { columns: (_, m) => m },
      { terms: (n) => n },
      { terms: (_, __, p) => p },
      { rows: (_, m) => m },
      { columns: (n) => n, terms: (n) => n },
      { columns: (_, m) => m, terms: (_, __, p) => p },
    ),
  "A product with one column is still a matrix. Return a list of rows, even if it is just [[x]].": [
    (C: Matrix): unknown => (C.flat().length === 1 ? C[0][0] : C),
    (C: Matrix): unknown => (C[0].length === 1 ? C.flat() : C),
  ].map((reshape) => ({ matmul: (A: Matrix, B: Matrix) => reshape(productBy({})(A, B)) })),
  "One vector is multiplied by itself, and the other is never used. Each term is a[i] * b[i].": [
    { dotProduct: (a) => dot(a, a) },
    { dotProduct: (_, b) => dot(b, b) },
  ],
  "Two equal entries are mixed up, because indexOf finds the first. Use the loop's own index.": {
    dotProduct: (a, b) =>
      dot(
        a,
        a.map((x) => b[a.indexOf(x)]),
      ),
  },
  "Only the first column of B is used. The product has one column for each column of B.": wrongProducts({
    columns: () => 1,
  }),
  "Only the first row is returned. Is the `return` inside the outer loop?": [
    { transpose: (A) => flip(A).slice(0, 1) },
    ...wrongProducts({ rows: () => 1 }),
  ],
  "Digits are lost, as they are in an Int32Array or a Float32Array, or with `| 0`. Keep the entries as plain numbers.":
    [Math.trunc, Math.fround].flatMap((narrow) => [
      { transpose: (A: Matrix) => flip(A).map((row) => row.map(narrow)) },
      ...wrongProducts({ entry: (m, left, right) => narrow(sumOver(m, (k) => left(k) * right(k))) }),
    ]),
};
