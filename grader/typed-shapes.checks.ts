import { attempt, defineExercise, hiddenCheck, publicCheck, rows, type TypeCases } from "@vecgrade/harness";
import * as solution from "../solutions/typed-shapes.ts";
import { matrix } from "./support/problem.ts";

const setUp = `import { type Matrix, matmul, matrixOf, subtract, transpose } from "./typed-shapes";
declare const A: Matrix<2, 3>, B: Matrix<3, 4>, C: Matrix<2, 4>;`;
const only = (accepts: string, ...rejects: string[]): TypeCases => ({ setUp, accepts, rejects });

/** The code has just the first shape. It gets a name, or the compiler would infer its sizes from the one asked for. */
function shaped(code: string, ...shapes: string[]): TypeCases {
  const [right, ...wrong] = shapes.map((shape) => `const value = ${code};\nconst result: Matrix<${shape}> = value;`);
  return only(right, ...wrong);
}

const MISFITS = rows([[1, 2]], rows([1, 2], [3, 4], [5, 6]), rows([1], [3, 4]), rows([1, 2], [3, 4, 5]), []);

export default defineExercise({
  title: "Put the shape in the type",
  reference: solution,
  hints: [
    "Start with Matrix. R and C must be the types of two of its fields, or the compiler has nothing to tell shapes apart by.",
    "Give each size in a function's comment a type parameter that `extends number`. Without that, 2 is widened to number.",
    "If matmul(A, A) still compiles, hover over the call: the inner size has become 2 | 3. Let only the first argument decide it, with NoInfer in the second.",
  ],
  totalFuel: 150,
  checks: {
    "matrices of different shapes have different types": publicCheck(1)
      .explain("The compiler tells types apart by their fields, so R and C must each be the type of one.")
      .types(shaped("A", "2, 3", "3, 3", "2, 2")),
    "matrixOf puts the sizes in the type": publicCheck(1)
      .explain("A size keeps its literal type only if its argument has a type parameter that `extends number`.")
      .types(shaped("matrixOf(1, 2, [[5, 6]])", "1, 2", "2, 2", "1, 1")),
    "transpose swaps the sizes": publicCheck(1).types(shaped("transpose(A)", "3, 2", "2, 3", "3, 3", "2, 2")),
    "matmul gives the outer sizes": publicCheck(1).types(shaped("matmul(A, B)", "2, 4", "4, 2", "2, 3", "3, 4")),
    "matmul refuses misfits": publicCheck(1.5).types(only("matmul(A, B);", "matmul(A, A);", "matmul(B, A);")),
    "subtract keeps the shape": publicCheck(0.5).types(shaped("subtract(A, A)", "2, 3", "3, 3", "2, 2")),
    "subtract refuses misfits": publicCheck(1).types(only("subtract(A, A);", "subtract(A, C);", "subtract(B, C);")),
    "a whole gradient, in other sizes": hiddenCheck(1.5).types({
      ...shaped("matmul(transpose(X), subtract(y, matmul(X, w)))", "41, 1", "107, 1", "41, 41"),
      setUp: `${setUp} declare const X: Matrix<107, 41>, y: Matrix<107, 1>, w: Matrix<41, 1>;`,
    }),
    "matrixOf refuses entries of another shape": publicCheck(0.5)
      .explain("Check the number of rows, and the length of every row.")
      .examples([...MISFITS, rows([1, 2], [3, 4])], (s, entries) => attempt(() => s.matrixOf(2, 2, entries))),
    "the functions still compute": publicCheck(0.5)
      .andHidden(0.5)
      .examples([1, 2, 3], (s, d, random) => {
        const [X, Y] = [2, 2].map((n) => s.matrixOf(n, d, matrix(random, n, d)));
        return s.matmul(s.transpose(X), s.subtract(X, Y));
      }),
  },
});
