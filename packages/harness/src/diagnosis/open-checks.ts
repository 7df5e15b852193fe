// The checks that a diagnosis may run: the public ones, and the hidden ones on their practice inputs.
import { Allowance, type Program } from "@vecgrade/sandbox";
import type { AnswerKey, Inputs } from "../check/answer-key.ts";
import { creditFor } from "../check/compare.ts";
import { altered } from "../check/near-miss.ts";
import { type Case, isFailure, ranOutOfFuel, runTrial, type Trial } from "../check/trial.ts";
import type { RunCheck } from "../course/definition.ts";
import type { SuiteCheck } from "../suite/test-file.ts";

/** In ticks. A call that needs more is too slow to try edits on. */
export const QUICK_CALL = 5;
/** In ticks. A check's later cases are left out once it has used this much, or this much if it is being diagnosed. */
const [CHECK_FUEL, FAILED_CHECK_FUEL] = [3, 15];

export interface RunOptions {
  /** For each call. */
  fuel: number;
  /** For all the calls of a check together, since one case may make thousands. */
  total?: number;
  only: number[];
  /** Changes the arguments of every call. A test's cannot be changed. */
  alter?(args: unknown[]): unknown[];
  /** Called as a test begins, after those before it in its file. */
  onTest?(): void;
}

/** The `push` of `stack1.push`. */
export const calledName = (callee: string): string => /[^\s.]*$/.exec(callee)?.[0] ?? "";

/** The cases that ran to their end. */
export const finished = ({ cases }: Trial): Case[] => cases.filter((each) => !ranOutOfFuel(each));

/** One check or test that a diagnosis may run. */
export abstract class OpenCheck {
  /** The exports or methods that it calls. */
  abstract readonly called: string[];
  abstract readonly cases: number[];
  /** Lets a case pass although it changes an argument, so that another fault can be looked for by itself. */
  allowsChanges = false;

  constructor(
    readonly name: string,
    readonly check: RunCheck | SuiteCheck,
  ) {}

  /** How the code does as it stands. It goes on for longer in search of a failure that `isKnown`. */
  abstract baseline(program: Program, isKnown?: boolean): Promise<Trial>;

  abstract run(program: Program, options: RunOptions): Promise<Trial>;

  /** Whether a case's result is wrong, whatever it did to its arguments. */
  hasWrongResult(each: Case): boolean {
    const {
      observation: { outcome },
      expected,
    } = each;
    return "run" in this.check ? creditFor(this.check, { outcome }, expected) < 1 : isFailure(each);
  }

  async passes(program: Program, options: RunOptions): Promise<boolean> {
    const { cases } = await this.run(program, options);
    return cases.length === options.only.length && !cases.some((each) => this.fails(each));
  }

  fails(each: Case): boolean {
    return isFailure(each) && (!this.allowsChanges || this.hasWrongResult(each));
  }
}

export class OpenRunCheck extends OpenCheck {
  readonly called: string[];
  /** A hidden case that draws nothing is the hidden input itself, and is not among these. */
  readonly cases: number[];
  private known?: Promise<Trial>;

  constructor(
    private readonly key: AnswerKey,
    name: string,
    override readonly check: RunCheck,
    private readonly inputs: Inputs,
    private readonly allowance: Allowance,
  ) {
    super(name, check);
    const expected = key.expected(name, inputs);
    this.called = [...new Set(expected.flatMap(({ called }) => called))];
    this.cases = [...expected.keys()].filter((index) => inputs === "graded" || expected[index].drawn);
  }

  baseline(program: Program, isKnown = false): Promise<Trial> {
    this.known ??= this.runBaseline(program, isKnown);
    return this.known;
  }

  /** Practice goes past its first round only in search of a failure. A case that is stopped does not end the rest. */
  private async runBaseline(program: Program, isKnown: boolean): Promise<Trial> {
    const round = this.key.expected(this.name).length;
    const floor = this.allowance.ticks - (isKnown ? FAILED_CHECK_FUEL : CHECK_FUEL);
    const all: Trial = { cases: [], fuel: { peak: 0, used: 0 } };
    const enough = (more: Case[] = []): boolean => {
      const cases = [...all.cases, ...more];
      const isRoundOver = (cases.at(-1)?.index ?? -1) >= round - 1;
      return this.allowance.ticks < floor || (isRoundOver && (!isKnown || cases.some(isFailure)));
    };
    do {
      const { cases, fuel } = await this.run(
        program,
        {
          fuel: QUICK_CALL,
          total: this.allowance.ticks - floor + QUICK_CALL,
          only: this.cases.slice(all.cases.length),
        },
        enough,
      );
      all.cases.push(...cases);
      if (!cases.some(ranOutOfFuel)) all.fuel.peak = Math.max(all.fuel.peak, fuel.peak);
    } while (all.cases.length < this.cases.length && this.allowance.steps > 0 && !enough());
    return all;
  }

  async run(
    program: Program,
    { fuel, total = Number.POSITIVE_INFINITY, only, alter }: RunOptions,
    enough = (cases: Case[]): boolean => this.fails(cases[cases.length - 1]),
  ): Promise<Trial> {
    const { key, name, inputs } = this;
    const allowance = new Allowance(Math.min(total, this.allowance.ticks), this.allowance.limit);
    let unspent = allowance.steps;
    const pay = (): void => {
      this.allowance.steps = Math.max(0, this.allowance.steps - (unspent - allowance.steps));
      unspent = allowance.steps;
    };
    const check = {
      ...(alter ? altered(this.check, alter) : this.check),
      fuel: Math.min(fuel, this.check.fuel ?? fuel),
    };
    const fuels = { forMarks: allowance, forRetries: allowance, forExamples: allowance };
    const isOver = (cases: Case[]): boolean => {
      pay();
      return allowance.steps === 0 || enough(cases);
    };
    const trial = await runTrial({ program, key, name, check, ...fuels }, { inputs, allowance, only, enough: isOver });
    pay();
    return trial;
  }
}
