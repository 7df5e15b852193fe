// The tests of an exercise's public file, as checks that a diagnosis may run. Each has one case.
import type { Allowance, Program } from "@vecgrade/sandbox";
import type { Observation } from "../check/observation.ts";
import type { Trial } from "../check/trial.ts";
import type { Exercise } from "../course/course.ts";
import { EQUALITY, suiteRequest } from "../suite/mark-tests.ts";
import type { SuiteCheck } from "../suite/test-file.ts";
import { runTestFile, type SuiteEnding } from "../suite/test-run.ts";
import { calledName, OpenCheck, QUICK_CALL, type RunOptions } from "./open-checks.ts";

/** Tests share the answer's state, so the file is always run from its start. */
export class OpenTestFile {
  private readonly runs = new WeakMap<Program, SuiteEnding[]>();

  constructor(
    private readonly exercise: Exercise,
    private readonly allowance: Allowance,
  ) {}

  /** Most programs are asked about one test. One that is asked about another is run to the end of the file. */
  async endingOf(
    program: Program,
    test: number,
    { fuel, onTest }: RunOptions,
    isShown: boolean,
  ): Promise<SuiteEnding | undefined> {
    const known = this.runs.get(program);
    if (known && test < known.length) return known[test];
    const { endings, collecting } = await runTestFile(program, {
      ...suiteRequest(this.exercise, "public"),
      allowance: this.allowance,
      budget(index): number {
        if (index === test) onTest?.();
        return fuel;
      },
      isShown,
      isEnough: ({ length }) => this.allowance.steps === 0 || (!known && !isShown && length > test),
    });
    this.runs.set(program, endings);
    return endings[test] ?? (collecting.failure && collecting);
  }
}

/** A failed test of equality has an actual and an expected value, as a check has. */
function trialOf(ending: SuiteEnding | undefined): Trial {
  const { failure, ticks = 0, isSkipped } = ending ?? {};
  const matching = failure?.assertion?.matching;
  const isEquality = matching && EQUALITY.test(matching.name) && !matching.isNegated;
  const observation: Observation = {
    outcome: matching || !failure ? { kind: "observed", value: matching?.actual } : failure.outcome,
    calls: failure?.calls ?? [],
    printed: [],
  };
  const [expected, credit] = [
    isEquality || matching?.name === "toBeCloseTo" ? matching.args[0] : undefined,
    Number(!!ending && !failure && !isSkipped),
  ];
  return { cases: [{ index: 0, observation, expected, credit }], fuel: { peak: ticks, used: ticks } };
}

export class OpenTest extends OpenCheck {
  /** Known only once the test has failed. */
  called: string[] = [];
  readonly cases = [0];
  private known?: Trial;

  constructor(
    private readonly file: OpenTestFile,
    name: string,
    override readonly check: SuiteCheck,
  ) {
    super(name, check);
  }

  async baseline(program: Program): Promise<Trial> {
    this.known ??= trialOf(await this.file.endingOf(program, this.check.test, { fuel: QUICK_CALL, only: [0] }, true));
    const calls = this.known.cases[0].observation.calls.filter(({ form }) => !form);
    this.called = [...new Set(calls.map(({ callee }) => calledName(callee)))];
    return this.known;
  }

  async run(program: Program, options: RunOptions): Promise<Trial> {
    if (options.only.length === 0) return { cases: [], fuel: { peak: 0, used: 0 } };
    return trialOf(await this.file.endingOf(program, this.check.test, options, false));
  }
}
