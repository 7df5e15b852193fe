import { type AnyExports, defineExercise, publicCheck, rows, type ShortCheck } from "@vecgrade/harness";
import * as linalg from "@vecgrade/linalg";
import * as solution from "../solutions/shape-puzzles.ts";
import { matrix, problem, vector } from "./support/problem.ts";

const SIZES = rows({ n: 3, d: 2, m: 4 }, { n: 4, d: 4, m: 4 }, { n: 1, d: 3, m: 2 }, { n: 2, d: 1, m: 1 });
const halfHidden = publicCheck(0.5).andHidden(0.5);

/** `shapes` is as the lesson writes them, such as "n, m → n×m", and decides what inputs are drawn. */
const drill = (name: keyof typeof solution, shapes: string): ShortCheck<AnyExports> =>
  halfHidden.explain(`The shapes are ${shapes}.`).examples(SIZES, (s, sizes: Record<string, number>, random, lab) => {
    const sized = shapes.split(/, | → /).map((shape) => shape.split("×").map((letter) => sizes[letter]));
    const inputs = sized.slice(0, -1).map(([n, d]) => (d ? matrix(random, n, d, 9) : vector(random, n, 9)));
    return lab.trace(linalg, s[name], inputs);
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
    meanSquaredError: publicCheck(0.5, { partial: false, cases: 4 })
      .andHidden(0.5)
      .explain("Each prediction must meet its own target, and no other. There are n errors.")
      .drawn(problem, (s, { X, y, w }) => s.meanSquaredError(X, y, w)),
  },
  equivalent: {
    "squaredDistances: add(fromA, fromB) → add(fromB, fromA)": "A + B equals B + A.",
    "predictMany: add(matmul(X, W), biases) → add(biases, matmul(X, W))": "A + B equals B + A.",
  },
});
