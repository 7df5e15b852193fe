import { defineExercise, hiddenCheck, publicCheck } from "@vecgrade/harness";
import { trainAll } from "../exercises/test-training/trainer.ts";

type Call = { X: number[][]; y: number[]; lr?: number; steps?: number; tolerance?: number };
type Model = ReturnType<typeof trainAll>;

/** A version that changes some of the arguments on the way in, and then the model on the way out. */
const version = (before: (call: Call) => Partial<Call>, after = (model: Model, _: Call): Model => model) => ({
  trainAll: (...[X, y, lr, steps, tolerance]: Parameters<typeof trainAll>): Model => {
    const call = { X, y, lr, steps, tolerance, ...before({ X, y, lr, steps, tolerance }) };
    return after(trainAll(call.X, call.y, call.lr, call.steps, call.tolerance), call);
  },
});
const afterwards = (after: Parameters<typeof version>[1]) => version(() => ({}), after);

/** A right version, with its rows in another order, its own rounding and its own error. */
const rewritten = (rounding: number) =>
  version(
    ({ X, y }) => {
      if (X.length !== y.length) throw new RangeError("Each row needs one target");
      return { X: X.toReversed(), y: y.toReversed() };
    },
    ([w, b]) => [w.map((x) => x * rounding), b * rounding],
  );
/** Rows are reordered only once, so that a second call cannot put them back. */
const reordered = new Set<object>();

export default defineExercise({
  title: "Test the trainer",
  tested: "trainer.ts",
  reference: { trainAll },
  hints: [
    "Go down the list of promises in the lesson. For each, what is the smallest call that would come out differently if it were broken?",
    "Work out one step and two by hand, on three rows and two features. Compare every number with toBeCloseTo(expected, 8).",
    "With X = [[0]] and y = [1], the bias after k steps is 1 − (1 − 2·lr)^k. With a tiny lr, that counts the steps for you.",
    "To see whether the arguments change, keep a structuredClone of them, and compare after the call.",
  ],
  // Each run of the file has room for about 7,500 steps on a few rows.
  totalFuel: 4150,
  checks: {
    "they pass on right versions": publicCheck(1).passes(rewritten(1 + 1e-13)),
    "they take every branch": publicCheck(1).coverage(),
    "they notice a wrong update": publicCheck(1)
      .explain("See promise 1. Compare every number, to many decimals, after a step on three rows and two features.")
      .catches(
        version(({ lr = 0.1 }) => ({ lr: lr / 2 })),
        version(({ X, lr = 0.1 }) => ({ lr: lr * X.length })),
        version(({ X, lr = 0.1 }) => ({ lr: (lr * X.length) / 2 })),
        afterwards(([w, b]) => [w.map(() => w[0]), b]),
        afterwards(([w, b]) => [w, b * 1.001]),
      ),
    "they notice a wrong number of steps": publicCheck(1)
      .explain("See promises 2 and 3. Try no steps, two steps, and a tolerance that is met part of the way.")
      .catches(
        version(({ steps = 100 }) => ({ steps: steps + 1 })),
        version(({ steps = 100 }) => ({ steps: Math.min(steps, 1) })),
        version(({ steps }) => ({ steps: steps || 100 })),
        version(() => ({ tolerance: 0 })),
        version(({ tolerance = 0 }) => ({ tolerance: tolerance && Number.POSITIVE_INFINITY })),
      ),
    "they notice wrong defaults": publicCheck(1)
      .explain("See promise 4. There are three defaults, and each needs a call whose result depends on it.")
      .catches(
        version(({ lr = 0.01 }) => ({ lr })),
        version(({ steps = 200 }) => ({ steps })),
        version(({ tolerance = 0.001 }) => ({ tolerance })),
      ),
    "they notice misused arguments": publicCheck(1)
      .explain("See promises 5 and 6. Try a short y and a long one, and compare several rows with deep copies.")
      .catches(
        version(({ X, y }) => ({ X: X.slice(0, y.length) })),
        version(({ X, y }) => ({ y: y.slice(0, X.length) })),
        afterwards((model, { X }) => X[0].fill(1) && model),
        afterwards((model, { y }) => y.fill(0) && model),
        version(({ X, y }) => (reordered.has(X) ? {} : reordered.add(X) && { X: X.reverse(), y: y.reverse() })),
      ),
    "they pass on other right versions": hiddenCheck(1).passes(rewritten(1 - 1e-13)),
    "they notice other faults": hiddenCheck(3).catches(
      version(({ steps = 100 }) => ({ steps: steps - 1 })),
      version(({ lr = 0.2 }) => ({ lr })),
      version(({ X, y }) => (X.length === y.length ? { X: X.slice(0, 2), y: y.slice(0, 2) } : {})),
      afterwards(([w, b]) => [w.toReversed(), b]),
    ),
  },
});
