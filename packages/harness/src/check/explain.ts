import type { RunCheck } from "../course/definition.ts";
import { exampleOf, unwrittenIn } from "../report/example.ts";
import type { CheckReport } from "../report/schema.ts";
import { FAILURES, wordDifference, wordFault } from "../report/wording.ts";
import type { Inputs } from "./answer-key.ts";
import { compare } from "./compare.ts";
import { commonMistakeIn, KEEPS_STATE } from "./diagnose.ts";
import type { CaseResult, Observation } from "./observation.ts";
import { type Case, type CheckContext, isFailure, ranOutOfFuel, runTrial } from "./trial.ts";

/** Its `diagnosis` is the one to fall back on when none of the exercise's own mistakes fits. */
type Failure = Pick<CheckReport, "kind" | "message" | "diagnosis" | "location" | "example" | "unwritten">;

interface Explanation extends Failure {
  /** What to hold against the mistakes: the result of each case, as far as they were run. */
  results: CaseResult[];
}

function kindOf({ outcome, changed }: Observation): keyof typeof FAILURES {
  if (outcome.kind === "fault") return outcome.fault;
  if (outcome.kind === "threw") return "threw";
  return changed ? "changed-argument" : "wrong-result";
}

/** A failure on a hidden input: nothing that the student's code could have copied from that input. */
function hiddenFailure({ observation, expected }: Case, check: RunCheck): Failure {
  const { outcome } = observation;
  const kind = kindOf(observation);
  // The name of a missing export is the check's own, and so is a limit.
  const isOurs = outcome.kind === "fault" && ["missing-export", "fuel", "memory"].includes(outcome.fault);
  const message = isOurs ? wordFault(outcome.fault, outcome.detail) : FAILURES[kind];
  return { kind, message, diagnosis: commonMistakeIn(observation, expected, check) };
}

/** A failure on an input that the student may see. */
function openFailure(observation: Observation, expected: unknown, check: RunCheck, practice: boolean): Failure {
  const { outcome } = observation;
  const kind = kindOf(observation);
  const example = kind === "missing-export" ? undefined : exampleOf(observation, expected, check, practice);
  const location = "location" in outcome ? outcome.location : undefined;
  if (outcome.kind === "fault") return { kind, message: wordFault(outcome.fault, outcome.detail), location, example };
  const unwritten = unwrittenIn(observation);
  if (unwritten) return { kind, message: `${unwritten} is not written yet.`, location, example, unwritten };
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

/** Shows the first failed case as the student will run it: by itself, with no earlier case before it. */
async function showFirstFailure(context: CheckContext, inputs: Inputs, cases: Case[]): Promise<Failure> {
  const { check, forExamples } = context;
  const practice = inputs === "practice";
  const upToFailure = cases.slice(0, cases.findIndex(isFailure) + 1);
  const failed = upToFailure[upToFailure.length - 1];
  const isAlone = upToFailure.length === 1 || failed.observation.outcome.kind === "fault";
  const options = { inputs, allowance: forExamples, only: [failed.index], output: true };
  const [again] = isAlone ? [failed] : (await runTrial(context, options)).cases;
  if (isFailure(again)) {
    const { observation, expected } = ranOutOfFuel(again) ? failed : again;
    return {
      ...openFailure(observation, expected, check, practice),
      diagnosis: commonMistakeIn(observation, expected, check),
    };
  }
  const calls = upToFailure.flatMap(({ observation }) => observation.calls);
  return { ...openFailure({ ...failed.observation, calls }, failed.expected, check, practice), diagnosis: KEEPS_STATE };
}

/** A hidden check's cases on practice inputs. */
async function practise(context: CheckContext, failed: Case): Promise<{ drawn: Case[]; fixed: Case[] }> {
  const { key, name, forExamples, forRetries } = context;
  const expected = key.expected(name, "practice");
  const count = key.expected(name).length;
  const indices = [...expected.keys()];
  const drawn = indices.filter((index) => expected[index].drawn);
  const firstRound = drawn.filter((index) => index < count).length;
  const enough = (cases: Case[]): boolean => cases.length >= firstRound && cases.some(isFailure);
  const shown = await runTrial(context, {
    inputs: "practice",
    allowance: forExamples,
    only: drawn,
    enough,
    output: true,
  });
  // A case that draws nothing is the hidden input itself. It runs apart, since code can remember what it was given.
  const fixed = indices.filter((index) => index < count && !expected[index].drawn);
  const hidden = await runTrial(context, { inputs: "practice", allowance: forRetries, only: fixed });
  // Examples get less fuel than marks do, so running out of it proves nothing by itself.
  return { drawn: shown.cases.filter((each) => !ranOutOfFuel(each) || ranOutOfFuel(failed)), fixed: hidden.cases };
}

/**
 * What the student is told about a failed check. This is the one place that decides what stays hidden. For a check
 * with hidden draws, the example and the diagnosis both come from practice inputs, and so say nothing of the seed.
 */
export async function explain(context: CheckContext, graded: Case[], reveal: boolean): Promise<Explanation> {
  const { check, key, name } = context;
  const failed = graded.find(isFailure) as Case;
  const { drawn, fixed } =
    key.inputsForDiagnosis(name) === "practice" ? await practise(context, failed) : { drawn: [], fixed: graded };
  const inOrder = [...drawn, ...fixed].sort((a, b) => a.index - b.index);
  const diagnosed = inOrder.filter(({ index }, i) => index === i).slice(0, key.expected(name).length);
  const results = diagnosed.map(({ observation }) => observation);

  if (check.public || reveal) return { results, ...(await showFirstFailure(context, "graded", graded)) };
  if (check.practice === false || !drawn.some(isFailure)) {
    return { results, ...hiddenFailure(inOrder.find(isFailure) ?? failed, check) };
  }
  return { results, ...(await showFirstFailure(context, "practice", drawn)) };
}
