import type { Inputs } from "../judge/answer-key.ts";
import { KEEPS_STATE, slipIn } from "../judge/slips.ts";
import { type Failure, hiddenFailure, openFailure } from "../report/failure.ts";
import { type Case, runTrial, type Setting, type Trial } from "./trial.ts";

export interface Explanation extends Failure {
  /** The diagnosis to fall back on when none of the exercise's own mistakes fits. */
  slip?: string;
}

/** Runs a failed case again by itself, as the student will, this time listening to what it prints. */
async function showCase(setting: Setting, inputs: Inputs, trial: Trial, failed: Case): Promise<Explanation> {
  const { check } = setting;
  const practice = inputs === "practice";
  const stopped = failed.observation.outcome.kind === "fault";
  const alone = stopped ? failed : (await runTrial(setting, { inputs, only: [failed.index], output: true })).cases[0];
  if (alone.credit < 1) {
    const { observation, expected } = alone;
    return {
      ...openFailure(observation, expected, check, practice),
      slip: slipIn(observation, expected, check.tolerance),
    };
  }
  const calls = trial.cases.slice(0, trial.cases.indexOf(failed) + 1).flatMap(({ observation }) => observation.calls);
  return { ...openFailure({ ...failed.observation, calls }, failed.expected, check, practice), slip: KEEPS_STATE };
}

/** What the student is told about a failed check. This is the one place that decides what stays hidden. */
export async function explain(setting: Setting, trial: Trial, failed: Case, reveal: boolean): Promise<Explanation> {
  const { check, key, name } = setting;
  if (check.public || reveal) return showCase(setting, "graded", trial, failed);

  const hidden = hiddenFailure(failed.observation);
  if (check.practice !== false && hidden.kind !== "watchdog" && key.expected(name).some(({ drawn }) => drawn)) {
    const expected = key.expected(name, "practice");
    // A case that draws nothing would be the hidden input itself.
    const only = [...expected.keys()].filter((index) => expected[index].drawn);
    const practice = await runTrial(setting, { inputs: "practice", only });
    if (practice.firstFailure) return showCase(setting, "practice", practice, practice.firstFailure);
  }
  return { ...hidden, slip: slipIn(failed.observation, failed.expected, check.tolerance) };
}
