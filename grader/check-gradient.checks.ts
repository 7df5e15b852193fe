import { defineExercise, type Random } from "@vecgrade/harness";
import { gradientAll } from "@vecgrade/regression";
import { candidate, everywhere, type Gradient, oneWeight } from "./support/candidates.ts";
import { scaled } from "./support/gradient-mistakes.ts";
import { type Close, comparingBy, every, near, testWith, withErrors, within } from "./support/gradient-tests.ts";

type Subject = { isCorrectGradient(candidate: Gradient): boolean };

/** Room for a test that tries thousands of inputs. */
const fuel = 1000;

/** The answer about a wrong candidate, with an error counted as one. */
function verdict(s: Subject, wrong: Gradient): unknown {
  try {
    return s.isCorrectGradient(wrong);
  } catch {
    return "an error";
  }
}

/** Whether the test tells right from wrong at all, in words. */
function discernment(s: Subject): unknown {
  const answer: unknown = s.isCorrectGradient(candidate("[dw, db]"));
  if (answer === undefined) return answer;
  if (typeof answer !== "boolean") return "an answer that is neither true nor false";
  if (answer) {
    const verdicts = ["+ 1", "- 1"].map((operation) => verdict(s, everywhere(operation)));
    if (verdicts.includes(false)) return "true for a right gradient, and false for a wrong one";
    return verdicts.includes(true) ? "true for a wrong gradient too" : "neither true nor false for a wrong gradient";
  }
  const accepts = (operation: string): boolean => verdict(s, everywhere(operation)) === true;
  if (accepts("+ 1") && accepts("- 1")) return "false for a right gradient, and true for a wrong one";
  if (["* -1", "/ 2", "* n", "* n / 2"].some(accepts))
    return "false for a right gradient, and true for a multiple of it";
  return "false for a right gradient";
}

/** One wrong candidate for each case, given as the expressions for its dw and db. A trace of rounding is drawn. */
function rejects(s: Subject, random: Random, results: [dw: string, db: string][]): unknown {
  const [dw, db] = results[random.case];
  return s.isCorrectGradient(candidate(`[${dw}, ${db} + ${random.int(1, 9)}e-13]`));
}

const right = testWith({});
const oneSided: Close[] = [(a, b) => a - b <= 1e-6, (a, b) => b - a <= 1e-6];
const sameSize: Close = (a, b) => near(Math.abs(a), Math.abs(b));
const unlessFar: Close = (a, b) => !(Math.abs(a - b) > 1e-6);
const answering = (answer: (isRight: boolean) => unknown): { isCorrectGradient(gradient: Gradient): unknown } => ({
  isCorrectGradient: (gradient) => answer(right.isCorrectGradient(gradient)),
});

export default defineExercise({
  title: "Test a gradient before you trust it",
  reference: right,
  hints: [
    "Call the candidate and gradientLoop on the same input. What would have to be true of the two results?",
    "Choose an input on which nothing cancels: at least three rows and two features, with uneven numbers that the model does not fit.",
    "Compare the lengths of the two dw first. Then require Math.abs(a - b) <= 1e-6 of every pair, db included. Written that way round, it is false for NaN.",
  ],
  checks: {
    "a right gradient is told from a wrong one": {
      public: true,
      points: 1,
      fuel,
      explain: "The first call passes a right gradient, and must return true. Any others pass wrong ones.",
      run: (s) => discernment(s),
    },
    "right gradients that round differently are accepted": {
      public: true,
      points: 2,
      needs: "a right gradient is told from a wrong one",
      cases: 2,
      fuel,
      run: (s, random) => s.isCorrectGradient(everywhere(["+ 9e-8", "- 9e-8"][random.case])),
    },
    "one entry that is a little off is rejected": {
      public: true,
      points: 2,
      needs: "a right gradient is told from a wrong one",
      cases: 8,
      fuel,
      run(s, random) {
        const operation = ["+ 1e-4", "- 1e-4"][random.case % 2];
        const wrong = [
          () => oneWeight("0", operation),
          () => oneWeight("dw.length - 1", operation),
          () => candidate(`[dw, db ${operation}]`),
          // Far off, which tells a loose test from one that never looks.
          () => (random.case % 2 ? candidate("[dw, db + 1]") : oneWeight("dw.length - 1", "+ 1")),
        ][Math.floor(random.case / 2)];
        return s.isCorrectGradient(wrong());
      },
    },
    "an entry in the middle counts too": {
      points: 0.5,
      needs: "one entry that is a little off is rejected",
      cases: 1,
      fuel,
      run(s, random) {
        let hasMiddle = false;
        const dw = `dw.length > 2 ? dw.with(1, dw[1] ${random.pick(["+", "-"])} 1e-4) : dw`;
        const accepted = s.isCorrectGradient(
          candidate(`[${dw}, db]`, (features) => {
            hasMiddle ||= features > 2;
          }),
        );
        // A test with only two features has no middle to miss.
        return hasMiddle && accepted;
      },
    },
    "a wrong sign or scale is rejected": {
      points: 1.5,
      needs: "a right gradient is told from a wrong one",
      cases: 4,
      fuel,
      run: (s, random) =>
        rejects(
          s,
          random,
          ["* -1", "/ 2", "* n", "* n / 2"].map((by) => [`dw.map((g) => g ${by})`, `db ${by}`]),
        ),
    },
    "a wrong db alone is rejected": {
      points: 1,
      needs: "a right gradient is told from a wrong one",
      cases: 4,
      fuel,
      run: (s, random) =>
        rejects(s, random, [
          ["dw", "-db"],
          ["dw", "db / 2"],
          ["dw", "db + 1"],
          ["dw", "db - 1"],
        ]),
    },
    "NaN is rejected": {
      points: 1,
      needs: "a wrong db alone is rejected",
      cases: 3,
      fuel,
      run: (s, random) =>
        rejects(s, random, [
          ["dw.with(0, NaN)", "db"],
          ["dw.with(-1, NaN)", "db"],
          ["dw", "NaN"],
        ]),
    },
    "a wrong length is rejected": {
      points: 1,
      needs: "a right gradient is told from a wrong one",
      cases: 2,
      fuel,
      run: (s, random) =>
        rejects(s, random, [
          ["[...dw, db]", "db"],
          ["dw.slice(0, -1)", "db"],
        ]),
    },
  },
  mistakes: {
    "Every candidate is accepted. Is a result compared with itself, does `return false` only leave a forEach callback, or are two lists subtracted, which gives NaN?":
      answering(() => true),
    "Even a right gradient is rejected. Two right versions differ in their last digits, so `===` and JSON.stringify are too strict: compare number by number, within 1e-6. If you already do, check your expected values against gradientLoop.":
      answering(() => false),
    "The answer is the wrong way round. Return true when the two gradients agree.": answering((isRight) => !isRight),
    "Return true or false, and nothing else.": answering(Number),
    "A wrong candidate must get the answer false, but here an error is thrown or nothing is returned.": answering(
      (isRight) => isRight || undefined,
    ),
    "The gradient that you compare with is itself off, by a sign or a factor. It should be −(2/n) Xᵀe, as in gradientLoop.":
      testWith({
        oracle(...args) {
          const [dw, db] = gradientAll(...args);
          return [scaled(dw, -1), -db];
        },
      }),
    "The comparison is too strict: right gradients may differ by up to 1e-7. Allow a difference of 1e-6. Rounding both numbers is not the same, since close numbers can round apart.":
      [
        within(1e-9),
        (a: number, b: number) => near(a, b) && a - b < 1e-9,
        (a: number, b: number) => near(a, b) && b - a < 1e-9,
      ].map((close) => testWith({ bias: close })),
    "The comparison is too loose: an entry that is off by 1e-4 gets through. Require each difference itself, not its square or its share of a large value, to be within 1e-6.":
      comparingBy(within(1e-3)),
    "The difference keeps its sign, so an error in one direction always passes. Use Math.abs.":
      oneSided.flatMap(comparingBy),
    "The sizes are compared without their signs. Take Math.abs of the difference, not of each number.": testWith({
      weights: every(sameSize),
      bias: sameSize,
    }),
    "NaN slips through, because every comparison with NaN is false. Ask whether the difference is small, not whether it is large.":
      comparingBy(unlessFar),
    "db is never compared. It can be wrong while dw is right.": testWith({ bias: () => true }),
    "Only some entries of dw are compared. Does the loop return, start or stop too early, or does a later entry overwrite the verdict?":
      [0, -1].flatMap((j) => [
        testWith({ weights: (a, b) => near(Number(a.at(j)), Number(b.at(j))) }),
        testWith({ weights: (a, b) => near(Number(a.at(j)), Number(b.at(j))), bias: () => true }),
      ]),
    "The entries in the middle of dw are skipped. Compare every one.": testWith({
      weights: (a, b) => [0, b.length - 1].every((j) => near(a[j], b[j])),
    }),
    "One wrong weight goes unnoticed. Require every entry of dw to match, on an input with at least two features. `some` does not, and `return false` in a forEach only leaves the callback.":
      [testWith({ weights: () => true }), testWith({ inputs: [withErrors([1, -2, 5], 1)] })],
    "One match is enough here to accept a candidate. Reject it if any entry differs: you want `every` and &&, not `some` and ||.":
      {
        isCorrectGradient: (gradient) =>
          [{ weights: () => true }, { bias: () => true }].some((part) => testWith(part).isCorrectGradient(gradient)),
      },
    "The lengths are not compared, so a dw with an entry too many or too few gets through. Compare them first, with !==.":
      [
        testWith({ sameLength: () => true }),
        testWith({ sameLength: () => true, weights: (a, b) => every(near)(b, a) }),
        testWith({ sameLength: () => true, weights: (a, b) => every(near)(a, b.slice(0, a.length)) }),
      ],
    "A dw of the wrong length makes the test throw. Compare the lengths first, and return false.": [
      (a: number, b: number) => a < b,
      (a: number, b: number) => a > b,
      (a: number, b: number) => a !== b,
    ].map((fails) =>
      testWith({
        sameLength(a, b) {
          if (fails(a, b)) throw new Error();
          return true;
        },
      }),
    ),
    "On your input the true gradient is zero, and so is any multiple of it. Choose a model that does not fit the data.":
      testWith({ inputs: [withErrors([0, 0, 0])] }),
    "On your input the errors add up to zero, so db is 0 whatever its sign or scale. Choose numbers that do not cancel.":
      testWith({ inputs: [withErrors([1, -3, 2])] }),
    "Your input has too few rows. With one, a missing 1/n changes nothing, and with two, 2/n is 1. Use at least three.":
      [testWith({ inputs: [withErrors([3])] }), testWith({ inputs: [withErrors([3, 1])] })],
  },
  equivalent: {
    "isCorrectGradient: uneven(10) → uneven(11)": "Any three rows or more will do.",
    "isCorrectGradient: uneven(4) → uneven(5)": "Any two features or more will do.",
    "isCorrectGradient: Math.abs(actual[j] - value) <= 1e-6 → Math.abs(actual[j] - value) < 1e-6":
      "Any limit between 1e-7 and 1e-4 tells right from wrong.",
    "isCorrectGradient: Math.abs(actual[j] - value) <= 1e-6 → Math.abs(actual[j] - value) <= 0.000002":
      "Any limit between 1e-7 and 1e-4 tells right from wrong.",
  },
});
