import { attempt, type Random } from "@vecgrade/harness";
import { candidate, everywhere, type Gradient } from "./candidates.ts";

type Subject = { isCorrectGradient(candidate: Gradient): boolean };

/** The answer about a wrong candidate, with an error counted as one. */
const verdict = (s: Subject, wrong: Gradient): unknown => attempt(() => s.isCorrectGradient(wrong));

/** Whether the test tells right from wrong at all, in words. */
export function discernment(s: Subject): unknown {
  const answer: unknown = s.isCorrectGradient(everywhere());
  if (answer === undefined) return answer;
  if (typeof answer !== "boolean") return "an answer that is neither true nor false";
  if (answer) {
    const verdicts = ["+ 1", "- 1"].map((operation) => verdict(s, everywhere(operation)));
    if (verdicts.includes(false)) return "true for a right gradient, and false for a wrong one";
    return verdicts.includes(true) ? "true for a wrong gradient too" : "neither true nor false for a wrong gradient";
  }
  const passes = (operation: string): boolean => verdict(s, everywhere(operation)) === true;
  if (passes("+ 1") && passes("- 1")) return "false for a right gradient, and true for a wrong one";
  if (["* -1", "/ 2", "* n", "* n / 2"].some(passes))
    return "false for a right gradient, and true for a multiple of it";
  return "false for a right gradient";
}

/** The answer about a wrong candidate, given as the expressions for its dw and db. A trace of rounding is drawn. */
export const accepts = (s: Subject, { dw = "dw", db = "db" }: { dw?: string; db?: string }, random: Random): unknown =>
  s.isCorrectGradient(candidate(`[${dw}, ${db} + ${random.int(1, 9)}e-13]`));

/** The answer about a candidate with the operation `by` applied to one entry. */
export function acceptsOneOff(s: Subject, { entry, by }: { entry: "0" | "dw.length - 1" | "db"; by: string }): unknown {
  if (entry === "db") return s.isCorrectGradient(candidate(`[dw, db ${by}]`));
  // A lone weight is both the first and the last, and would let a test that looks at only one of them pass.
  // So it is changed only for a test that never tries more.
  let hasSeveral = false;
  const wrong = candidate(`[dw.map((g, j) => (dw.length > 1 && j === ${entry} ? g ${by} : g)), db]`, (features) => {
    hasSeveral ||= features > 1;
  });
  const accepted = s.isCorrectGradient(wrong);
  return hasSeveral ? accepted : s.isCorrectGradient(candidate(`[[dw[0] ${by}], db]`));
}

/** Whether a fault in the second of three or more weights gets through. A test with fewer has no middle to miss. */
export function missesTheMiddle(s: Subject, operation: string): unknown {
  let hasMiddle = false;
  const wrong = candidate(`[dw.length > 2 ? dw.with(1, dw[1] ${operation}) : dw, db]`, (features) => {
    hasMiddle ||= features > 2;
  });
  const accepted = s.isCorrectGradient(wrong);
  return hasMiddle && accepted;
}
