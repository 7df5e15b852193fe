import { type Allowance, Fault, type Program, type Session } from "@vecgrade/sandbox";
import type { RunCheck } from "../course/definition.ts";
import type { AnswerKey, Inputs } from "./answer-key.ts";
import { creditFor } from "./compare.ts";
import type { Observation } from "./observation.ts";
import { faultOutcome, observe, observeAsync } from "./observe.ts";

/** The fuel that one answer's runs draw on. */
export interface AnswerFuel {
  forMarks: Allowance;
  /** For running a failed check again on hidden inputs, which must leave the later checks their fuel. */
  forRetries: Allowance;
  /** For runs that are shown. Were it shared with hidden runs, what is left of it could tell of their inputs. */
  forExamples: Allowance;
}

/** One check, about to be run on one program. */
export interface CheckContext extends AnswerFuel {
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
  fuel: Pick<Session["fuel"], "peak" | "used" | "own">;
}

interface TrialOptions {
  inputs: Inputs;
  allowance: Allowance;
  /** The cases to run. The default is all of them. */
  only?: number[];
  /** Asked after each case whether to stop there. */
  enough?(cases: Case[]): boolean;
  output?: boolean;
}

export const isFailure = ({ credit }: Case): boolean => credit < 1;

export const ranOutOfFuel = ({ observation: { outcome } }: Case): boolean =>
  outcome.kind === "fault" && outcome.fault === "fuel";

/** Runs a check's cases in order, from the program's state just after loading. */
export async function runTrial({ program, key, name, check }: CheckContext, options: TrialOptions): Promise<Trial> {
  const { inputs, allowance, only, enough, output } = options;
  const expectations = key.expected(name, inputs);
  const indices = only ?? [...expectations.keys()];
  const caseCount = key.expected(name).length;
  const trial: Trial = { cases: [], fuel: { peak: 0, used: 0 } };

  function judge(index: number, observation: Observation): void {
    const expected = expectations[index].value;
    trial.cases.push({ index, observation, expected, credit: creditFor(check, observation, expected) });
  }

  // A check that is not async never reaches an `await`, and so runs whole under the time limit of trusted code.
  async function runCases(session: Session): Promise<void> {
    trial.fuel = session.fuel;
    if (check.sizes) session.measureOwnWork?.();
    for (const index of indices) {
      const random = key.random(name, inputs, index, caseCount);
      const watching = { output, like: expectations[index] };
      const observation = key.isAsync(name)
        ? await observeAsync(session, check, random, watching)
        : observe(session, check, random, watching);
      judge(index, observation);
      if (observation.outcome.kind === "fault" || enough?.(trial.cases)) break;
    }
  }

  try {
    if (indices.length > 0) await program.run(runCases, check.fuel, allowance);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const index = indices[Math.min(trial.cases.length, indices.length - 1)];
    judge(index, { outcome: faultOutcome(error), calls: [], printed: [] });
  }
  return trial;
}
