import type { Inputs } from "../judge/answer-key.ts";
import { KEEPS_STATE, slipIn } from "../judge/slips.ts";
import type { Result } from "../observe/observation.ts";
import { type Failure, hiddenFailure, openFailure } from "../report/failure.ts";
import { type Case, runTrial, type Setting } from "./trial.ts";

interface Shown extends Failure {
  /** The diagnosis to fall back on when none of the exercise's own mistakes fits. */
  slip?: string;
}

interface Explanation extends Shown {
  /** What to hold against the mistakes: one result for each case. */
  results: Result[];
}

const isFailure = ({ credit }: Case): boolean => credit < 1;

/** Runs the first failed case again by itself, as the student will, this time listening to what it prints. */
async function showFirstFailure(setting: Setting, inputs: Inputs, cases: Case[]): Promise<Shown> {
  const { check } = setting;
  const practice = inputs === "practice";
  const upToFailure = cases.slice(0, cases.findIndex(isFailure) + 1);
  const failed = upToFailure[upToFailure.length - 1];
  const stopped = failed.observation.outcome.kind === "fault";
  const alone = stopped ? failed : (await runTrial(setting, { inputs, only: failed.index, output: true })).cases[0];
  if (isFailure(alone)) {
    const { observation, expected } = alone;
    const slip = slipIn(observation, expected, check.tolerance);
    return { ...openFailure(observation, expected, check, practice), slip };
  }
  const calls = upToFailure.flatMap(({ observation }) => observation.calls);
  return { ...openFailure({ ...failed.observation, calls }, failed.expected, check, practice), slip: KEEPS_STATE };
}

function concealed({ check }: Setting, { observation, expected }: Case): Shown {
  return { ...hiddenFailure(observation), slip: slipIn(observation, expected, check.tolerance) };
}

/**
 * What the student is told about a failed check. This is the one place that decides what stays hidden. For a check
 * with hidden draws, the example and the diagnosis both come from practice inputs, and so say nothing of the seed.
 */
export async function explain(setting: Setting, graded: Case[], reveal: boolean): Promise<Explanation> {
  const { check, key, name } = setting;
  const failed = graded.find(isFailure) as Case;
  const inputs = key.inputsForDiagnosis(name);
  const expected = key.expected(name, inputs);
  const count = key.expected(name).length;
  // A case that draws nothing is the hidden input itself.
  const isPractice = ({ index }: Case): boolean => inputs === "practice" && expected[index].drawn;
  const enough = (cases: Case[]): boolean => cases.length >= count && cases.filter(isPractice).some(isFailure);

  let cases = graded;
  if (inputs === "practice") {
    cases =
      hiddenFailure(failed.observation).kind === "watchdog" ? [] : (await runTrial(setting, { inputs, enough })).cases;
  }
  const results = cases.slice(0, count).map(({ observation }) => observation);
  if (check.public || reveal) return { results, ...(await showFirstFailure(setting, "graded", graded)) };

  const practice = cases.filter(isPractice);
  if (check.practice === false || !practice.some(isFailure)) {
    return { results, ...concealed(setting, cases.find(isFailure) ?? failed) };
  }
  return { results, ...(await showFirstFailure(setting, "practice", practice)) };
}
