import { Fault, type Program } from "@vecgrade/sandbox";
import type { RunCheck } from "../course/define.ts";
import type { AnswerKey, Inputs } from "../judge/answer-key.ts";
import { creditFor } from "../judge/credit.ts";
import type { Observation } from "../observe/observation.ts";
import { faultOutcome, observe } from "../observe/observe.ts";

/** One check, about to be run on one program. */
export interface Setting {
  program: Program;
  key: AnswerKey;
  name: string;
  check: RunCheck;
}

export interface Case {
  index: number;
  observation: Observation;
  expected: unknown;
  credit: number;
}

export interface Trial {
  cases: Case[];
  firstFailure?: Case;
  peakFuel: number;
}

interface TrialOptions {
  inputs: Inputs;
  /** The one case to run. The default is all of them. */
  only?: number;
  /** Asked after each case whether to stop there. */
  enough?(cases: Case[]): boolean;
  output?: boolean;
  /** Asked when the check's turn comes. If it says no, the trial has no cases. */
  mayStart?(): boolean;
  /** Told before the next check's turn, unless the watchdog cuts this one off. */
  onEnd?(passed: boolean): void;
}

/** Runs a check's cases in order, from the program's state just after loading. */
export async function runTrial({ program, key, name, check }: Setting, options: TrialOptions): Promise<Trial> {
  const { inputs, only, enough, output, mayStart, onEnd } = options;
  const expectations = key.expected(name, inputs);
  const indices = only === undefined ? [...expectations.keys()] : [only];
  const caseCount = key.expected(name).length;
  let cases: Case[] = [];
  let peakFuel = 0;

  function judge(index: number, observation: Observation): Case {
    const expected = expectations[index].value;
    return { index, observation, expected, credit: creditFor(check, observation, expected) };
  }

  try {
    await program.run((session) => {
      if (mayStart?.() === false) return;
      cases = [];
      for (const index of indices) {
        const watching = { output, allowFunctions: expectations[index].returnedFunctions };
        const done = judge(index, observe(session, check.run, key.random(name, inputs, index, caseCount), watching));
        cases.push(done);
        if (done.observation.outcome.kind === "fault" || enough?.(cases)) break;
      }
      peakFuel = session.peakFuel;
      onEnd?.(cases.every(({ credit }) => credit === 1));
    }, check.fuel);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    cases.push(judge(indices[Math.min(cases.length, indices.length - 1)], cutOffBy(error)));
  }
  return { cases, peakFuel, firstFailure: cases.find(({ credit }) => credit < 1) };
}

const cutOffBy = (fault: Fault): Observation => ({
  outcome: faultOutcome(fault),
  calls: [],
  printed: [],
  returnedFunctions: false,
});
