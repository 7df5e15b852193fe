import type { RunCheck } from "../course/define.ts";
import { compare } from "../judge/compare.ts";
import type { Observation } from "../observe/observation.ts";
import { exampleOf } from "./example.ts";
import type { CheckReport } from "./schema.ts";
import { unwrittenIn } from "./unwritten.ts";
import { FAILURES, wordDifference, wordFault } from "./wording.ts";

export type Failure = Pick<CheckReport, "kind" | "message" | "location" | "example">;

function kindOf({ outcome, changed }: Observation): keyof typeof FAILURES {
  if (outcome.kind === "fault") return outcome.fault;
  if (outcome.kind === "threw") return "threw";
  return changed ? "changed-argument" : "wrong-result";
}

/** A failure on a hidden input: nothing that the student's code could have copied from that input. */
export function hiddenFailure(observation: Observation): Failure {
  const { outcome } = observation;
  const kind = kindOf(observation);
  // The name of a missing export is the check's own, and so is a limit.
  const isOurs = outcome.kind === "fault" && (outcome.fault === "missing-export" || outcome.fault === "fuel");
  return { kind, message: isOurs ? wordFault(outcome.fault, outcome.detail) : FAILURES[kind] };
}

/** A failure on an input that the student may see. */
export function openFailure(observation: Observation, expected: unknown, check: RunCheck, practice: boolean): Failure {
  const { outcome } = observation;
  const kind = kindOf(observation);
  const example = kind === "missing-export" ? undefined : exampleOf(observation, expected, check, practice);
  const location = "location" in outcome ? outcome.location : undefined;
  if (outcome.kind === "fault") return { kind, message: wordFault(outcome.fault, outcome.detail), location, example };
  const unwritten = unwrittenIn(example);
  if (unwritten) return { kind, message: `${unwritten} is not written yet.`, location, example };
  if (outcome.kind === "unusable")
    return { kind, message: "The result does not have the form that the task asks for.", example };
  const difference =
    kind === "wrong-result" && "value" in outcome && compare(outcome.value, expected, check).difference;
  // A description that the check worked out is not the result, so its type is no news.
  if (difference && typeof difference.actual === "string" && !difference.path && example?.result) {
    return { kind, message: FAILURES[kind], example };
  }
  return { kind, message: difference ? wordDifference(difference) : FAILURES[kind], location, example };
}
