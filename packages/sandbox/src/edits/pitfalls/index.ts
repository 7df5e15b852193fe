// Edits that undo a pitfall of JavaScript. Each is particular enough that, if it repairs the code, it names the mistake.
import type { Pitfall, Undo } from "../edit.ts";
import { alias, forIn, listAsArgument, reduceStart, sharedRows, textSort, unusedResult } from "./lists.ts";
import { assignmentAsTest, caret, exactEquality, grouping, notAType, textComparison } from "./operators.ts";
import { missingAwait, negativeIndex, notALength, sliceByLength, uncalled } from "./reading.ts";
import { earlyReturn, forEachAsLoop, missingReturn, returnedError } from "./returns.ts";
import { keptBetweenCalls, neverReset, noFirstValue, ownRandom, unbeatenStart, wrongCounter } from "./variables.ts";

export const PITFALLS: Record<Pitfall, Undo> = {
  caret,
  grouping,
  "kept-between-calls": keptBetweenCalls,
  "returned-error": returnedError,
  "return-in-for-each": forEachAsLoop(/^(?!async\b).*\breturn\b/s),
  "async-for-each": forEachAsLoop(/^async\b/),
  "exact-equality": exactEquality,
  "text-comparison": textComparison,
  "not-a-type": notAType,
  "shared-rows": sharedRows,
  "reduce-start": reduceStart,
  "for-in": forIn,
  "text-sort": textSort,
  "no-first-value": noFirstValue,
  "unused-result": unusedResult,
  "missing-return": missingReturn,
  "early-return": earlyReturn,
  "never-reset": neverReset,
  "assignment-as-test": assignmentAsTest,
  "list-as-argument": listAsArgument,
  alias,
  "own-random": ownRandom,
  "wrong-counter": wrongCounter,
  "unbeaten-start": unbeatenStart,
  "negative-index": negativeIndex,
  "not-a-length": notALength,
  "slice-by-length": sliceByLength,
  uncalled,
  "missing-await": missingAwait,
};
