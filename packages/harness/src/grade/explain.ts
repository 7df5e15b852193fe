import type { Inputs } from "../judge/answer-key.ts";
import { KEEPS_STATE, slipIn } from "../judge/slips.ts";
import type { Result } from "../observe/observation.ts";
import { type Failure, hiddenFailure, openFailure } from "../report/failure.ts";
import { type Case, isFailure, ranOutOfFuel, runTrial, type Setting } from "./trial.ts";

interface Shown extends Failure {
  /** The diagnosis to fall back on when none of the exercise's own mistakes fits. */
  slip?: string;
}

interface Explanation extends Shown {
  /** What to hold against the mistakes: the result of each case, as far as they were run. */
  results: Result[];
}

/** Shows the first failed case as the student will run it: by itself, with no earlier case before it. */
async function showFirstFailure(setting: Setting, inputs: Inputs, cases: Case[]): Promise<Shown> {
  const { check, forExamples } = setting;
  const practice = inputs === "practice";
  const upToFailure = cases.slice(0, cases.findIndex(isFailure) + 1);
  const failed = upToFailure[upToFailure.length - 1];
  const isAlone = upToFailure.length === 1 || failed.observation.outcome.kind === "fault";
  const options = { inputs, allowance: forExamples, only: [failed.index], output: true };
  const [again] = isAlone ? [failed] : (await runTrial(setting, options)).cases;
  if (isFailure(again)) {
    const { observation, expected } = ranOutOfFuel(again) ? failed : again;
    return { ...openFailure(observation, expected, check, practice), slip: slipIn(observation, expected, check) };
  }
  const calls = upToFailure.flatMap(({ observation }) => observation.calls);
  return { ...openFailure({ ...failed.observation, calls }, failed.expected, check, practice), slip: KEEPS_STATE };
}

function concealed({ check }: Setting, { observation, expected }: Case): Shown {
  return { ...hiddenFailure(observation), slip: slipIn(observation, expected, check) };
}

/** A hidden check's cases on practice inputs. */
async function practise(setting: Setting, failed: Case): Promise<{ drawn: Case[]; fixed: Case[] }> {
  const { key, name, forExamples, forRetries } = setting;
  const expected = key.expected(name, "practice");
  const count = key.expected(name).length;
  const indices = [...expected.keys()];
  const drawn = indices.filter((index) => expected[index].drawn);
  const firstRound = drawn.filter((index) => index < count).length;
  const enough = (cases: Case[]): boolean => cases.length >= firstRound && cases.some(isFailure);
  const shown = await runTrial(setting, {
    inputs: "practice",
    allowance: forExamples,
    only: drawn,
    enough,
    output: true,
  });
  // A case that draws nothing is the hidden input itself. It runs apart, since code can remember what it was given.
  const fixed = indices.filter((index) => index < count && !expected[index].drawn);
  const hidden = await runTrial(setting, { inputs: "practice", allowance: forRetries, only: fixed });
  // Examples get less fuel than marks do, so running out of it proves nothing by itself.
  return { drawn: shown.cases.filter((each) => !ranOutOfFuel(each) || ranOutOfFuel(failed)), fixed: hidden.cases };
}

/**
 * What the student is told about a failed check. This is the one place that decides what stays hidden. For a check
 * with hidden draws, the example and the diagnosis both come from practice inputs, and so say nothing of the seed.
 */
export async function explain(setting: Setting, graded: Case[], reveal: boolean): Promise<Explanation> {
  const { check, key, name } = setting;
  const failed = graded.find(isFailure) as Case;
  const { drawn, fixed } =
    key.inputsForDiagnosis(name) === "practice" ? await practise(setting, failed) : { drawn: [], fixed: graded };
  const inOrder = [...drawn, ...fixed].sort((a, b) => a.index - b.index);
  const diagnosed = inOrder.filter(({ index }, i) => index === i).slice(0, key.expected(name).length);
  const results = diagnosed.map(({ observation }) => observation);

  if (check.public || reveal) return { results, ...(await showFirstFailure(setting, "graded", graded)) };
  if (check.practice === false || !drawn.some(isFailure)) {
    return { results, ...concealed(setting, inOrder.find(isFailure) ?? failed) };
  }
  return { results, ...(await showFirstFailure(setting, "practice", drawn)) };
}
