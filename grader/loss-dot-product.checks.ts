import { defineExercise, hiddenCheck, publicCheck } from "@vecgrade/harness";
import { lossAll } from "@vecgrade/regression";
import { mistakes } from "./mistakes/loss-dot-product.ts";
import { houses } from "./support/houses.ts";
import { source } from "./support/loss-source.ts";
import { problem, small, threeThenTen, withRepeat } from "./support/problem.ts";

export default defineExercise({
  title: "The loss as a dot product",
  reference: { lossAll },
  hints: [
    "Write out the dot product of [a, b, c] with itself. Where have you seen that sum?",
    "You need the errors as one vector, with e[i] = y[i] − p[i]. `map` gives its callback the index too.",
    "Import dotProduct from @vecgrade/linalg, build e with y.map, and return dotProduct(e, e) divided by the number of rows.",
  ],
  totalFuel: 300,
  checks: {
    "the loss comes from dotProduct": publicCheck(2)
      .explain(
        "This check changes what the library's dotProduct returns, and looks for the same change in your result.",
      )
      .run((s, _, lab) => source(s.lossAll, lab, small)),
    "three houses, then ten": publicCheck(3)
      .needs("the loss comes from dotProduct")
      .examples(threeThenTen, (s, { X, y, w, b }) => s.lossAll(X, y, w, b)),
    "any shape": publicCheck(1)
      .andHidden(3)
      .needs("the loss comes from dotProduct")
      .drawn(problem, (s, { X, y, w, b }) => s.lossAll(X, withRepeat(y), w, b)),
    "it comes from dotProduct on other data too": hiddenCheck(1, { practice: false })
      .needs("the loss comes from dotProduct")
      .run((s, _, lab) => source(s.lossAll, lab, { ...houses, w: [52, 9, -21, 14], b: 296 })),
  },
  mistakes,
});
