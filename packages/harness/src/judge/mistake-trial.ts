import type { Session } from "@vecgrade/sandbox";
import type { RunCheck } from "../course/define.ts";
import { nativeSession } from "../observe/native.ts";
import type { Result } from "../observe/observation.ts";
import { observe } from "../observe/observe.ts";
import type { Random } from "../observe/random.ts";
import type { Expected, MistakeRun } from "./answer-key.ts";
import { creditFor } from "./credit.ts";

/** The cases of one check on which mistakes are tried. */
export interface Cases {
  check: RunCheck;
  expected: Expected[];
  random(index: number): Random;
}

/** Whether a mistake's result in one case gives reason to go on to the next. */
export type GoOn = (result: Result, index: number) => boolean;

/** One form of a mistake in one check. Most are ruled out by their first case, so each case is run only when needed. */
export class MistakeTrial {
  private readonly results: Result[] = [];
  private readonly session: Session;
  private whole?: MistakeRun;

  constructor(
    readonly form: number,
    readonly sentence: string,
    exports: object,
    private readonly cases: Cases,
  ) {
    this.session = nativeSession(exports);
  }

  /** "open" if the cases so far satisfy `goOn`, and there are more to run. */
  stateFor(goOn: GoOn): "stopped" | "open" | "complete" {
    if (!this.results.every(goOn)) return "stopped";
    return this.results.length < this.cases.expected.length ? "open" : "complete";
  }

  /** Must be called inside `natively`. */
  runWhile(goOn: GoOn): void {
    const { check, expected, random } = this.cases;
    for (let index = this.results.length; index < expected.length; index++) {
      const watching = { allowFunctions: expected[index].returnedFunctions };
      const { outcome, changed } = observe(this.session, check.run, random(index), watching);
      this.results.push({ outcome, changed });
      if (!goOn(this.results[index], index)) return;
    }
  }

  /** The record of a complete trial. */
  get run(): MistakeRun {
    const { form, sentence, results, cases } = this;
    const failsCase = (result: Result, i: number): boolean =>
      creditFor(cases.check, result, cases.expected[i].value) < 1;
    this.whole ??= { form, sentence, fails: results.some(failsCase), results };
    return this.whole;
  }
}
