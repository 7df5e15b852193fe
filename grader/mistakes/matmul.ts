import { dotProduct, type Matrix, matmul, transpose } from "@vecgrade/linalg";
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
  "The products are never added up. A dot product is one number: their sum.": {
    dotProduct: (a, b) => a.map((x, i) => x * b[i]),
  },
  "Every entry of a is multiplied by every entry of b. Pair them by position, in one loop.": {
    dotProduct: (a, b) => sumOver(a.length, (i) => sumOver(b.length, (j) => a[i] * b[j])),
  },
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
  "This multiplies entry by entry. In a matrix product, each entry is a whole row of A dotted with a whole column of B.":
    { matmul: (A, B) => A.map((row, i) => row.map((x, j) => x * B[i][j])) },
  "The rows of A are dotted with the rows of B. They must meet its columns: B[k][j], not B[j][k].": [
    { matmul: (A, B) => A.map((left) => B.map((right) => dot(left, right))) },
    { matmul: (A, B) => grid(A.length, B[0].length, (i, j) => sumOver(B.length, (k) => A[i][k] * B[j][k])) },
  ],
  "This is BA, and the order matters. The rows come from A and the columns from B.": [
    { matmul: (A, B) => B.map((row) => flip(A).map((column) => dot(row, column))) },
    { matmul: (A, B) => productBy({})(B, A) },
  ],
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
  "Digits are lost, as they are in an Int32Array or a Float32Array, or with `| 0`. Keep the entries as plain numbers.":
    [Math.trunc, Math.fround].flatMap((narrow) => [
      { transpose: (A: Matrix) => flip(A).map((row) => row.map(narrow)) },
      ...wrongProducts({ entry: (m, left, right) => narrow(sumOver(m, (k) => left(k) * right(k))) }),
    ]),
};
