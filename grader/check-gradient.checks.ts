import { defineExercise, publicCheck } from "@vecgrade/harness";
import { mistakes } from "./mistakes/check-gradient.ts";
import { testWith } from "./mistakes/gradient-tests.ts";
import { everywhere } from "./support/candidates.ts";
import { accepts, acceptsOneOff, discernment, missesTheMiddle } from "./support/verdicts.ts";

/** Room for a test that tries a thousand inputs. */
const fuel = 500;
const afterTheFirst = { fuel, needs: "a right gradient is told from a wrong one" };

/** Wrong candidates, as expressions in the right dw and db and the row count n. */
const WRONG_SCALES = ["* -1", "/ 2", "* n"].map((by) => ({ dw: `dw.map((g) => g ${by})`, db: `db ${by}` }));
const WRONG_DB = [{ db: "-db" }, { db: "db / 2" }, { db: "db + 1" }, { db: "db - 1" }];
const WITH_NAN = [{ dw: "dw.with(0, NaN)" }, { dw: "dw.with(-1, NaN)" }, { db: "NaN" }];
const WRONG_LENGTHS = [{ dw: "[...dw, db]" }, { dw: "dw.slice(0, -1)" }];

const ONE_ENTRY_OFF = [
  ...(["0", "dw.length - 1", "db"] as const).flatMap((entry) => ["+ 1e-4", "- 1e-4"].map((by) => ({ entry, by }))),
  // Far off, which tells a loose test from one that never looks.
  ...(["dw.length - 1", "db"] as const).map((entry) => ({ entry, by: "+ 1" })),
];

export default defineExercise({
  title: "Test a gradient before you trust it",
  reference: testWith({}),
  hints: [
    "Call the candidate and gradientLoop on the same input. What would have to be true of the two results?",
    "Choose an input on which nothing cancels: at least three rows and two features, with uneven numbers that the model does not fit.",
    "Compare the lengths of the two dw first. Then require Math.abs(a - b) <= 1e-6 of every pair, db included. Written that way round, it is false for NaN.",
  ],
  totalFuel: fuel,
  checks: {
    "a right gradient is told from a wrong one": publicCheck(1, { fuel })
      .explain("The first call passes a right gradient, and must return true. Any others pass wrong ones.")
      .run(discernment),
    "right gradients that round differently are accepted": publicCheck(2, afterTheFirst).examples(
      ["+ 9e-8", "- 9e-8"],
      (s, by) => s.isCorrectGradient(everywhere(by)),
    ),
    "one entry that is a little off is rejected": publicCheck(2, afterTheFirst).examples(ONE_ENTRY_OFF, acceptsOneOff),
    "an entry in the middle counts too": publicCheck(0.25, { fuel, cases: 1 })
      .andHidden(0.25)
      .needs("one entry that is a little off is rejected")
      .run((s, random) => missesTheMiddle(s, random.pick(["+ 1e-4", "- 1e-4"]))),
    "a wrong sign or scale is rejected": publicCheck(1.5, afterTheFirst).examples(WRONG_SCALES, accepts),
    "a wrong db alone is rejected": publicCheck(1, afterTheFirst).examples(WRONG_DB, accepts),
    "NaN is rejected": publicCheck(1, { fuel }).needs("a wrong db alone is rejected").examples(WITH_NAN, accepts),
    "a wrong length is rejected": publicCheck(1, afterTheFirst).examples(WRONG_LENGTHS, accepts),
  },
  mistakes,
  equivalent: {
    "isCorrectGradient: uneven(10) → uneven(11)": "Any two rows or more will do.",
    "isCorrectGradient: uneven(4) → uneven(5)": "Any number of features will do.",
    "isCorrectGradient: Math.abs(actual[j] - value) <= 1e-6 → Math.abs(actual[j] - value) < 1e-6":
      "Any limit between 1e-7 and 1e-4 tells right from wrong.",
    "isCorrectGradient: Math.abs(actual[j] - value) <= 1e-6 → Math.abs(actual[j] - value) <= 0.000002":
      "Any limit between 1e-7 and 1e-4 tells right from wrong.",
  },
});
