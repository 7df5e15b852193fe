import { type AnyExports, defineExercise, publicCheck, rows, type ShortCheck } from "@vecgrade/harness";
import * as linalg from "@vecgrade/linalg";
import * as solution from "../solutions/shape-puzzles.ts";
import { matrix, problem, vector } from "./support/problem.ts";

/** The values of n, d and m. */
const SIZES = rows([3, 2, 4], [2, 4, 3], [3, 3, 3], [1, 3, 2], [4, 1, 1]);

/** `shapes` is as the lesson writes them, such as "n, m → n×m". It decides what is drawn, and what must come back. */
const drill = (name: keyof typeof solution, shapes: string): ShortCheck<AnyExports> =>
  publicCheck(0.5)
    .andHidden(0.5)
    .explain(`The shapes are ${shapes}.`)
    .examples(SIZES, (s, sizes, random, lab) => {
      const sized = shapes.split(/, | → /).map((one) => one.split("×").map((letter) => sizes["ndm".indexOf(letter)]));
      const inputs = sized.slice(0, -1).map(([n, d]) => (d ? matrix(random, n, d, 9) : vector(random, n, 9)));
      const { result, shape, steps, isFromLibrary } = lab.trace(linalg, s[name], inputs);
      if (shape !== sized.at(-1)?.join("×")) return `the shape ${shape}, from ${steps.join("; ") || "no operations"}`;
      return isFromLibrary
        ? result
        : "numbers from a loop, a map or arithmetic of your own, and not from the library alone";
    });

export default defineExercise({
  title: "Shape puzzles",
  reference: solution,
  hints: [
    "Write down the shapes that you have and the one that you want. Which product gets from one to the other?",
    "A product with ones adds things up, and X · ones(d, 1) is n×1. A product with ones also repeats: ones(n, 1) · [v] has v in each of n rows.",
    "|a − b|² = |a|² + |b|² − 2 a·b. Make an n×m matrix for each of the three terms. The last is one matmul, and the others repeat squaredLengths across and down.",
    "In meanSquaredError, print errors.length. The predictions are n×1 and y is a flat list of n, so one of them must be turned.",
  ],
  totalFuel: 150,
  checks: {
    rowSums: drill("rowSums", "n×d → n"),
    columnSums: drill("columnSums", "n×d → d"),
    columnMeans: drill("columnMeans", "n×d → d"),
    outer: drill("outer", "n, m → n×m"),
    centre: drill("centre", "n×d → n×d"),
    gram: drill("gram", "n×d → n×n"),
    squaredLengths: drill("squaredLengths", "n×d → n"),
    squaredDistances: drill("squaredDistances", "n×d, m×d → n×m"),
    predictMany: drill("predictMany", "n×d, d×m, m → n×m"),
    meanSquaredError: publicCheck(0.5, { partial: false })
      .andHidden(0.5)
      .explain("Each prediction must meet its own target, and no other. There are n errors.")
      .drawn(problem, (s, { X, y, w }) => s.meanSquaredError(X, y, w)),
  },
  mistakes: {
    "The term a·b has the wrong factor. It needs −2, as in |a − b|² = a·a + b·b − 2 a·b.": [1, 2, 3, 4].map(
      (times) => ({
        squaredDistances: (A: linalg.Matrix, B: linalg.Matrix): linalg.Matrix =>
          linalg.add(solution.squaredDistances(A, B), linalg.scale(linalg.matmul(A, linalg.transpose(B)), times)),
      }),
    ),
  },
  equivalent: {
    "squaredDistances: add(fromA, fromB) → add(fromB, fromA)": "A + B equals B + A.",
    "predictMany: add(matmul(X, W), biases) → add(biases, matmul(X, W))": "A + B equals B + A.",
  },
});
