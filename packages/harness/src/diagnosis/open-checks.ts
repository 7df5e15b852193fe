// The checks that a diagnosis may run: the public ones, and the hidden ones on their practice inputs.
import type { Allowance, Program } from "@vecgrade/sandbox";
import type { Inputs } from "../check/answer-key.ts";
import { creditFor } from "../check/compare.ts";
import { type Case, isFailure, ranOutOfFuel, runTrial, type Trial } from "../check/trial.ts";
import type { Exercise } from "../course/course.ts";
import type { RunCheck } from "../course/definition.ts";

/** In ticks. A call that needs more is too slow to try edits on. */
export const QUICK_CALL = 5;
/** Once a check's cases have used this many ticks, and the search for a failure these many, the rest are left out. */
const [CHECK_FUEL, SEARCH_FUEL] = [2, 20];

interface RunOptions {
  /** For each call. */
  fuel: number;
  only: number[];
  alter?(check: RunCheck): RunCheck;
  /** The default stops at the first case that fails. */
  enough?(cases: Case[]): boolean;
}

/** The cases that ran to their end. */
export const finished = ({ cases }: Trial): Case[] => cases.filter((each) => !ranOutOfFuel(each));

export class OpenCheck {
  /** The exports that it calls. */
  readonly called: string[];
  /** A hidden case that draws nothing is the hidden input itself, and is not among these. */
  readonly cases: number[];
  /** Lets a case pass although it changes an argument, so that another fault can be looked for by itself. */
  allowsChanges = false;
  private known?: Promise<Trial>;

  constructor(
    private readonly exercise: Exercise,
    readonly name: string,
    readonly check: RunCheck,
    private readonly inputs: Inputs,
    private readonly allowance: Allowance,
  ) {
    const expected = exercise.key.expected(name, inputs);
    this.called = [...new Set(expected.flatMap(({ called }) => called))];
    this.cases = [...expected.keys()].filter((index) => inputs === "graded" || expected[index].drawn);
  }

  /** How the code does as it stands. Practice goes past its first round only in search of a failure that `isKnown`. */
  baseline(program: Program, isKnown = false): Promise<Trial> {
    const round = this.exercise.key.expected(this.name).length;
    const before = this.allowance.ticks;
    const enough = (cases: Case[]): boolean => {
      const used = before - this.allowance.ticks;
      if (isKnown && !cases.some(isFailure)) return used > SEARCH_FUEL;
      return used > CHECK_FUEL || cases[cases.length - 1].index >= round - 1;
    };
    this.known ??= this.run(program, { fuel: QUICK_CALL, only: this.cases, enough });
    return this.known;
  }

  async run(program: Program, { fuel, only, alter, enough }: RunOptions): Promise<Trial> {
    const { name, inputs, allowance } = this;
    const check = { ...(alter?.(this.check) ?? this.check), fuel: Math.min(fuel, this.check.fuel ?? fuel) };
    const fuels = { forMarks: allowance, forRetries: allowance, forExamples: allowance };
    const isOver = (cases: Case[]): boolean =>
      allowance.steps === 0 || (enough?.(cases) ?? this.fails(cases[cases.length - 1]));
    return runTrial(
      { program, key: this.exercise.key, name, check, ...fuels },
      { inputs, allowance, only, enough: isOver },
    );
  }

  async passes(program: Program, options: RunOptions): Promise<boolean> {
    const { cases } = await this.run(program, options);
    return cases.length === options.only.length && !cases.some((each) => this.fails(each));
  }

  /** Whether a case's result is wrong, whatever it did to its arguments. */
  hasWrongResult({ observation: { outcome }, expected }: Case): boolean {
    return creditFor(this.check, { outcome }, expected) < 1;
  }

  private fails(each: Case): boolean {
    return isFailure(each) && (!this.allowsChanges || this.hasWrongResult(each));
  }
}

/** A check of growth is not among them, since it judges no result. With `reveal`, every input may be shown. */
export function openChecks(exercise: Exercise, allowance: Allowance, reveal = false): OpenCheck[] {
  const checks = Object.entries(exercise.definition.checks).flatMap(([name, check]) =>
    "run" in check && !check.sizes
      ? new OpenCheck(exercise, name, check, check.public || reveal ? "graded" : "practice", allowance)
      : [],
  );
  return checks
    .filter(({ cases }) => cases.length > 0)
    .sort((a, b) => Number(!a.check.public) - Number(!b.check.public));
}
