import { defineExercise } from "@vecgrade/harness";
import { gradientAll } from "@vecgrade/regression";
import { mistakes } from "./mistakes/gradient-all.ts";
import { source } from "./support/gradient-source.ts";
import { houses } from "./support/houses.ts";
import { problem, small, withRepeat } from "./support/problem.ts";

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
    "three houses, then ten": {
      public: true,
      points: 2,
      cases: 2,
      run: (s, random) =>
        random.case === 0
          ? s.gradientAll(small.X, small.y, small.w, small.b)
          : s.gradientAll(houses.X, houses.y, [60, 5, -25, 10], 300),
    },
    "all of dw comes from one matmul": {
      public: true,
      points: 3,
      explain: "This check changes what the library's matmul returns, and looks for the same change in all of dw.",
      run: (s, _, lab) => source(s.gradientAll, lab, { ...houses, w: [1, 2, 3, 4], b: 5 }),
    },
    "any shape": {
      points: 5,
      needs: "all of dw comes from one matmul",
      run(s, random) {
        const { X, y, w, b } = problem(random);
        return s.gradientAll(X, withRepeat(y), w, b);
      },
    },
  },
  mistakes,
});
