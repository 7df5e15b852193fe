import { Fault, Opaque, type Session } from "@vecgrade/sandbox";
import { CourseError } from "../course/course-error.ts";
import { casesOf, isAsync } from "../course/define.ts";
import type { ExerciseDefinition, RecordedDefinition, RunCheck } from "../course/definition.ts";
import { layout } from "../course/layout.ts";
import type { Baseline } from "./baseline.ts";
import { budgetFor, loadBudgetFor } from "./budgets.ts";
import { creditFor, unseenIn } from "./compare.ts";
import { natively, nativeSession } from "./native.ts";
import type { CaseResult, Curve, Expected, MistakeRun, Observation } from "./observation.ts";
import { observe, observeAsync } from "./observe.ts";
import { Random } from "./random.ts";
import type { Usage } from "./usage.ts";

const DEFAULT_CASES = 8;
const [LEAST_EXTRA_FUEL, EXTRA_SHARE] = [10, 0.02];
const PRACTICE_ROUNDS = 3;
const STAFF_CODE_LIMIT_MS = 30_000;
/** Code that reaches that limit on less processor time than this was paused, or the machine was asleep. */
const PAUSED_BELOW_MS = 1000;

/** Public checks and practice examples never use the hidden seed, so they say nothing of it. */
export type Inputs = "graded" | "practice";

/** A failure is remembered too, or a reference that never ends would be waited for once for each student. */
function remember<T>(memory: Map<string, T | CourseError>, key: string, compute: () => T): T {
  try {
    if (!memory.has(key)) memory.set(key, compute());
  } catch (error) {
    if (!(error instanceof CourseError)) throw error;
    memory.set(key, error);
  }
  const known = memory.get(key) as T | CourseError;
  if (known instanceof CourseError) throw known;
  return known;
}

/** Cases for the reference or a mistake. It yields each, so that one loop serves checks that wait and checks that do not. */
type StaffRun<T> = Generator<Parameters<typeof observe>, T, Observation & { usage: Usage }>;

/** Must be called inside `natively`. */
function runAtOnce<T>(run: StaffRun<T>): T {
  let step = run.next();
  while (!step.done) step = run.next(observe(...step.value));
  return step.value;
}

async function runWaiting<T>(run: StaffRun<T>): Promise<T> {
  let step = run.next();
  while (!step.done) step = run.next(await observeAsync(...step.value));
  return step.value;
}

const formsOf = ({ mistakes = {} }: ExerciseDefinition): { sentence: string; wrong: object }[] =>
  Object.entries(mistakes).flatMap(([sentence, forms]) => [forms].flat().map((wrong) => ({ sentence, wrong })));

/** The observations of the reference and the mistakes, each made once however many submissions are graded. */
export class AnswerKey {
  private readonly expectations = new Map<string, Expected[] | CourseError>();
  private readonly trials = new Map<string, MistakeTrial[] | CourseError>();
  private expectedCurve?: Curve;
  /** The sentence of the mistake that is being run, to name it if it never ends. */
  private running?: string;

  constructor(
    private readonly id: string,
    private readonly definition: ExerciseDefinition | RecordedDefinition,
    readonly seed: string,
    readonly baseline: Baseline,
    /** The exercise with its reference's variables as they were at first. */
    readonly afresh = (): ExerciseDefinition => definition as ExerciseDefinition,
  ) {}

  /** Runs the async checks on the reference and the mistakes, so that nothing else here has to wait. */
  async prepare(): Promise<void> {
    if ("recording" in this.definition) return;
    for (const name of Object.keys(this.definition.checks).filter((name) => this.isAsync(name))) {
      try {
        for (const inputs of ["graded", "practice"] as const) {
          const cases = inputs === "practice" ? this.expected(name).length : undefined;
          this.expectations.set(`${inputs} ${name}`, await runWaiting(this.referenceRun(name, inputs, cases)));
        }
        const trials = this.trialsOf(name);
        for (const trial of trials) await runWaiting(trial.runWhile(() => true));
        this.trials.set(name, trials);
      } catch (error) {
        if (!(error instanceof CourseError)) throw error;
        this.expectations.set(`graded ${name}`, error);
      }
    }
  }

  isAsync(name: string): boolean {
    return isAsync(this.check(name).run);
  }

  /** The points of the hidden checks that a handout leaves out. */
  get checkedElsewhere(): number | undefined {
    return "recording" in this.definition ? this.definition.recording.checkedElsewhere : undefined;
  }

  /** Unless staff say otherwise, each check can use its budget once, or once in each case if it sets its own. */
  get totalFuel(): number {
    const { definition } = this;
    if ("recording" in definition) return definition.recording.totalFuel;
    const budgets = Object.entries(definition.checks).map(([name, check]) => {
      if (!("run" in check)) return 0;
      return check.fuel ? check.fuel * (casesOf(check) ?? DEFAULT_CASES) : budgetFor(this.baseline.costs[name]?.used);
    });
    for (const { ticks, tests } of Object.values(this.baseline.suites ?? {})) {
      budgets.push(budgetFor(ticks), ...tests.map((test) => budgetFor(test.ticks)));
    }
    return definition.totalFuel ?? budgets.reduce((sum, fuel) => sum + fuel, this.loadFuel);
  }

  get loadFuel(): number {
    return loadBudgetFor(this.baseline.loading);
  }

  /** The fuel that is given on top for examples, and again for retries. It is little if staff have set a ceiling. */
  get extraFuel(): number {
    const { definition } = this;
    if ("recording" in definition) return definition.recording.extraFuel;
    return definition.totalFuel ? LEAST_EXTRA_FUEL + EXTRA_SHARE * definition.totalFuel : this.totalFuel;
  }

  /** The budget of each call in a check. */
  fuel(name: string): number {
    return this.check(name).fuel ?? budgetFor(this.baseline.costs[name]?.peak);
  }

  random(name: string, inputs: Inputs, index: number, cases = Number.POSITIVE_INFINITY): Random {
    const source = inputs === "graded" && !this.check(name).public ? `hidden ${this.seed}` : inputs;
    return new Random([source, this.id, name, index].join("\n"), index % cases);
  }

  /** One entry for each case. Practice cases go round the check's own cases several times. */
  expected(name: string, inputs: Inputs = "graded"): Expected[] {
    const { definition } = this;
    if ("recording" in definition) return definition.recording.expected[name];
    return remember(this.expectations, `${inputs} ${name}`, () => {
      const run = this.referenceRun(name, inputs, inputs === "practice" ? this.expected(name).length : undefined);
      return this.runStaffCode(`the check "${name}"`, () => runAtOnce(run));
    });
  }

  /** Supplies what the reference gives on a check's graded cases, so that it need not be run. */
  expect(name: string, results: Expected[]): void {
    this.expectations.set(`graded ${name}`, results);
  }

  inputsForDiagnosis(name: string): Inputs {
    return !this.check(name).public && this.expected(name).some(({ drawn }) => drawn) ? "practice" : "graded";
  }

  /** The runs of the mistakes that reach a check. A run is left out if one of its cases fails `shouldContinue`. */
  mistakes(
    name: string,
    { forms, shouldContinue = () => true }: { forms?: Set<number>; shouldContinue?: ShouldContinue } = {},
  ): MistakeRun[] {
    const { definition } = this;
    const isWanted = ({ form }: { form: number }): boolean => forms?.has(form) ?? true;
    if ("recording" in definition) {
      return definition.recording.mistakes[name].filter((run) => isWanted(run) && run.results.every(shouldContinue));
    }
    if (forms?.size === 0) return [];
    const trials = remember(this.trials, name, () => this.trialsOf(name)).filter(isWanted);
    const isHopeful = ({ results }: MistakeTrial): boolean => results.every(shouldContinue);
    const open = trials.filter((trial) => isHopeful(trial) && !trial.isComplete);
    if (open.length > 0) this.runTrials(name, open, shouldContinue);
    return trials.filter(isHopeful).map((trial) => trial.run);
  }

  curve(): Curve | undefined {
    const { definition } = this;
    if ("recording" in definition) return definition.recording.curve;
    const { curve, reference } = definition;
    this.expectedCurve ??=
      curve &&
      (this.runStaffCode("the curve", () =>
        this.valueOf(observe(nativeSession(reference), { run: curve }, new Random("", 0)), "the curve"),
      ) as Curve);
    return this.expectedCurve;
  }

  private check(name: string): RunCheck {
    return this.definition.checks[name] as RunCheck;
  }

  private *referenceRun(name: string, inputs: Inputs, cases?: number): StaffRun<Expected[]> {
    const definition = this.afresh();
    const check = definition.checks[name] as RunCheck;
    const session = nativeSession(definition.reference, STAFF_CODE_LIMIT_MS);
    const expected: Expected[] = [];
    let count = cases ? cases * PRACTICE_ROUNDS : (casesOf(check) ?? 1);
    for (let index = 0; index < count; index++) {
      const random = this.random(name, inputs, index, cases);
      const observation = yield [session, check, random];
      if (!cases && !casesOf(check) && random.used !== "no") count = DEFAULT_CASES;
      expected.push({
        value: this.valueOf(observation, `the check "${name}"`, this.isAsync(name)),
        ...observation.usage,
        drawn: random.used === "draws",
      });
    }
    return expected;
  }

  private trialsOf(name: string): MistakeTrial[] {
    const inputs = this.inputsForDiagnosis(name);
    const expected = this.expected(name, inputs).slice(0, this.expected(name).length);
    const cases = { expected, random: (index: number) => this.random(name, inputs, index) };
    const used = new Set(expected.flatMap(({ called, read }) => [...called, ...read]));
    return formsOf(this.definition as ExerciseDefinition).flatMap(({ sentence, wrong }, form) => {
      if (used.size > 0 && !Object.keys(wrong).some((name) => used.has(name))) return [];
      const definition = this.afresh();
      const own = definition === this.definition ? wrong : formsOf(definition)[form].wrong;
      const check = definition.checks[name] as RunCheck;
      return new MistakeTrial(form, sentence, { ...definition.reference, ...own }, { ...cases, check });
    });
  }

  private runTrials(name: string, trials: MistakeTrial[], shouldContinue: ShouldContinue): void {
    try {
      this.runStaffCode(`a mistake in the check "${name}"`, () => {
        for (const trial of trials) {
          this.running = trial.sentence;
          runAtOnce(trial.runWhile(shouldContinue));
        }
      });
    } catch (error) {
      if (error instanceof CourseError) this.trials.set(name, error);
      throw error;
    }
  }

  private valueOf({ outcome, changed, calls }: Observation, what: string, waits = false): unknown {
    if (changed) {
      const advice = "If that is the task, give the check `changesArguments: true`";
      throw this.error(`in ${what}, the reference's ${changed.name} changed its arguments. ${advice}`);
    }
    const isUnawaited =
      !waits && calls.some(({ ended }) => ended?.value instanceof Opaque && ended.value.label === "a promise");
    const unseen = isUnawaited ? "a promise" : outcome.kind === "observed" && unseenIn(outcome.value);
    if (unseen) {
      const advice =
        unseen === "a promise" ? "Make the check `async`, and await it" : "Return what can be read from it";
      throw this.error(
        `${what} gives ${unseen} on the reference, which cannot be compared with a student's. ${advice}`,
      );
    }
    if (outcome.kind === "observed") return outcome.value;
    const cause = outcome.kind === "fault" ? `${outcome.fault} ${outcome.detail}`.trim() : outcome.error;
    throw this.error(`${what} fails on the reference`, cause);
  }

  private runStaffCode<T>(what: string, job: () => T): T {
    // Mistakes throw a great deal, and no stack of theirs is ever shown.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    const before = process.cpuUsage();
    try {
      return natively(job, STAFF_CODE_LIMIT_MS);
    } catch (error) {
      if (error instanceof Fault && process.cpuUsage(before).user < 1000 * PAUSED_BELOW_MS)
        return this.runStaffCode(what, job);
      const cause = this.running && `It was stopped in "${this.running}"`;
      throw error instanceof Fault ? this.error(`${what} was stopped at its limit of ${error.detail}`, cause) : error;
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
      this.running = undefined;
    }
  }

  /** The cause may quote a hidden input, so it stays out of the message. */
  private error(problem: string, cause?: string): CourseError {
    return new CourseError(`${layout.checks(this.id)}: ${problem}.`, { cause });
  }
}

/** The cases of one check on which mistakes are tried. */
interface Cases {
  check: RunCheck;
  expected: Expected[];
  random(index: number): Random;
}

/** Whether a mistake's result in one case gives reason to go on to the next. */
type ShouldContinue = (result: CaseResult, index: number) => boolean;

/** One form of a mistake in one check. Most are ruled out by their first case, so each case is run only when needed. */
class MistakeTrial {
  readonly results: CaseResult[] = [];
  private readonly session: Session;
  private whole?: MistakeRun;

  constructor(
    readonly form: number,
    readonly sentence: string,
    exports: object,
    private readonly cases: Cases,
  ) {
    this.session = nativeSession(exports, STAFF_CODE_LIMIT_MS);
  }

  get isComplete(): boolean {
    return this.results.length === this.cases.expected.length;
  }

  *runWhile(shouldContinue: ShouldContinue): StaffRun<void> {
    const { check, expected, random } = this.cases;
    for (let index = this.results.length; index < expected.length; index++) {
      const { outcome, changed } = yield [this.session, check, random(index), { like: expected[index] }];
      this.results.push({ outcome, changed });
      if (!shouldContinue(this.results[index], index)) return;
    }
  }

  /** The record of a complete trial. */
  get run(): MistakeRun {
    const { form, sentence, results, cases } = this;
    const failsCase = (result: CaseResult, i: number): boolean =>
      creditFor(cases.check, result, cases.expected[i].value) < 1;
    this.whole ??= { form, sentence, fails: results.some(failsCase), results };
    return this.whole;
  }
}
