import { gradientAll } from "@vecgrade/regression";
import type * as solution from "../../solutions/check-gradient.ts";
import type { Gradient } from "../support/candidates.ts";
import { scaled } from "./gradient-scales.ts";
import { type Close, comparingBy, every, near, testWith, withErrors, within } from "./gradient-tests.ts";
import type { Mistakes } from "./table.ts";

const right = testWith({});
const oneSided: Close[] = [(a, b) => a - b <= 1e-6, (a, b) => b - a <= 1e-6];
const sameSize: Close = (a, b) => near(Math.abs(a), Math.abs(b));
const unlessFar: Close = (a, b) => !(Math.abs(a - b) > 1e-6);
const answering = (answer: (isRight: boolean) => unknown): { isCorrectGradient(gradient: Gradient): unknown } => ({
  isCorrectGradient: (gradient) => answer(right.isCorrectGradient(gradient)),
});

export const mistakes: Mistakes<typeof solution> = {
  "Every candidate is accepted. Is a result compared with itself, does `return false` only leave a forEach callback, or are two lists subtracted, which gives NaN?":
    answering(() => true),
  "Even a right gradient is rejected. Print both sides of the comparison that fails. The tolerance should be 1e-6, the expected values should come from gradientLoop, and `===` is too strict.":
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
  "The difference keeps its sign, so an error in one direction always passes. Math.abs must go round the difference, and nothing else.":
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
  "One wrong weight goes unnoticed. Require every entry of dw to match. `some` does not, and `return false` in a forEach only leaves the callback.":
    testWith({ weights: () => true }),
  "One match is enough here to accept a candidate. Reject it if any entry differs: you want `every` and &&, not `some` and ||.":
    [{}, { sameLength: () => true }].map((lengths) => ({
      isCorrectGradient: (gradient: Gradient) =>
        [{ ...lengths, weights: () => true }, { bias: () => true }].some((part) =>
          testWith(part).isCorrectGradient(gradient),
        ),
    })),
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
  "Your input has only one row, where a missing 1/n changes nothing. Use several.": testWith({
    inputs: [withErrors([3])],
  }),
};
