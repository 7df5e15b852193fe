import { defineExercise, publicCheck } from "@vecgrade/harness";
import type { Matrix } from "@vecgrade/linalg";
import { gradientAll } from "@vecgrade/regression";
import { mistakes } from "./mistakes/gradient-all.ts";
import { houses } from "./support/houses.ts";
import { problem, threeThenTen, withRepeat } from "./support/problem.ts";

const SOURCES = {
  "never called": "the library's matmul is not called",
  "called on other arguments": "matmul is called, but not to sum over the rows",
  "called, but not used": "matmul sums over the rows, but dw does not come from one such call",
  used: "all of dw comes from one matmul",
};

export default defineExercise({
  title: "The gradient in one product",
  reference: { gradientAll },
  hints: [
    "X is n×d and e is n×1. Which product of the two has d entries?",
    "The inner sizes must match: transpose(X) is d×n, and colVector(e) is n×1. What shape comes out, and what shape should dw have?",
    "Make e from predictAll. Flatten matmul(transpose(X), colVector(e)) and multiply each entry by −2/n. db is the sum of e, times the same −2/n.",
  ],
  totalFuel: 150,
  checks: {
    "three houses, then ten": publicCheck(2).examples(threeThenTen, (s, { X, y, w, b }) => s.gradientAll(X, y, w, b)),
    "all of dw comes from one matmul": publicCheck(3)
      .explain("This check changes what the library's matmul returns, and looks for the same change in all of dw.")
      .run((s, _, lab) => {
        // The other checks judge how dw and db are packed.
        const dw = (): unknown => {
          const parts = Object.values(s.gradientAll(houses.X, houses.y, [1, 2, 3, 4], 5));
          return parts.find(Array.isArray) ?? parts.slice(1, 4);
        };
        return SOURCES[lab.useOf("matmul", dw, (_: Matrix, B: Matrix) => B.length === houses.y.length)];
      }),
    "any shape": publicCheck(1)
      .andHidden(4)
      .needs("all of dw comes from one matmul")
      .drawn(problem, (s, { X, y, w, b }) => s.gradientAll(X, withRepeat(y), w, b)),
  },
  mistakes,
});
