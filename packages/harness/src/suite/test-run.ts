// Runs a test file here, with `./<id>` bound to an answer's stand-ins. In the sandbox the answer could read the tests.
import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";
import { compileFunction } from "node:vm";
import {
  type Allowance,
  type AnyFunction,
  Crossing,
  Fault,
  type Program,
  type Session,
  Suite,
  type Test,
} from "@vecgrade/sandbox";
import type { Call, Outcome } from "../check/observation.ts";
import { faultOutcome, outcomeOfError } from "../check/observe.ts";
import { Random } from "../check/random.ts";
import { inVirtualTime } from "../check/virtual-time.ts";
import { unwrittenName } from "../report/example.ts";
import { Matchers, type Matching } from "./matchers.ts";
import { ANSWER_MODULE, DEFAULT_EXPORT, REQUIRED_ANSWER, STEP, type TestListing } from "./test-file.ts";
import { TestGlobals } from "./test-globals.ts";
import { toolsOf } from "./test-tools.ts";
import { TestTranscript } from "./test-transcript.ts";

export interface SuiteFailure {
  outcome: Outcome;
  /** Present when an assertion failed. */
  assertion?: { message: string; matching?: Matching };
  /** The part of the answer that is still a stub. */
  unwritten?: string;
  calls: Call[];
  printed: unknown[][];
}

export interface SuiteEnding {
  failure?: SuiteFailure;
  isSkipped?: boolean;
  /** Present if it passed, and the answer printed something. */
  heard?: Pick<SuiteFailure, "calls" | "printed">;
  ticks: number;
}

export interface SuiteRequest {
  code: string;
  /** Absent when this run is on the solution, and is to make the listing. */
  listing?: TestListing;
  /** For `Math.random`. */
  seed: string;
  allowance: Allowance;
  /** The ticks for a test, or with no index for evaluating the file. */
  budget(index: number | undefined, endings: SuiteEnding[]): number;
  /** Keep what a report needs to show a failure in full. */
  isShown: boolean;
  /** Asked after each test whether to stop there. */
  isEnough?(endings: SuiteEnding[]): boolean;
}

export interface SuiteRun {
  /** In order, as far as they were run. */
  endings: SuiteEnding[];
  tests: Test[];
  /** How evaluating the file ended. */
  collecting: SuiteEnding;
  learned?: Pick<TestListing, "exports" | "usage" | "hasOwnThen">;
  /** The first part of Vitest or Jest that the file used, and that is not provided. */
  unsupported?: string;
}

const TURNS_PER_TICK = 10_000;

/** What `require` gives. After `module.exports = f` that is the function, with any other exports as its fields. */
function required(answer: Record<string, unknown>): object {
  const main = answer[DEFAULT_EXPORT];
  const get = (_: object, name: string): unknown =>
    name === "default"
      ? main
      : Object.hasOwn(answer, name)
        ? answer[name]
        : typeof main === "function"
          ? Reflect.get(main, name)
          : undefined;
  if (typeof main !== "function") return new Proxy(answer, { get });
  const proxy: object = new Proxy(main, {
    get,
    construct: (_, args, newTarget) => Reflect.construct(main, args, newTarget === proxy ? main : newTarget),
  });
  return proxy;
}

/** One evaluation of the file, on one session. It lasts until a limit ends that session. */
class Evaluation {
  private readonly suite: Suite;
  private readonly matchers: Matchers;
  private readonly globals: TestGlobals;
  private readonly tools: Record<string, object>;
  /** The turns and calls that the test's own code has made in this step, and how many it may. */
  private turns = 0;
  private mostTurns = 0;
  readonly transcript: TestTranscript;
  /** The script of what the file did outside its tests. */
  private setUp: Call[] = [];

  constructor(
    private readonly session: Session,
    private readonly request: SuiteRequest,
    run: SuiteRun,
  ) {
    const refuse = (feature: string): never => {
      run.unsupported ??= feature;
      throw new Error(`${feature} is not supported`);
    };
    this.suite = new Suite(refuse);
    this.matchers = new Matchers(refuse);
    const { spies } = this.matchers.library;
    this.globals = new TestGlobals(session, spies, refuse);
    this.tools = toolsOf(session, { ...spies, ...this.globals.tools }, refuse);
    const { listing, isShown } = request;
    this.transcript = new TestTranscript(session, this.matchers, { like: listing?.usage, output: isShown });
    session.distrustsThen = !!listing && !listing.hasOwnThen;
  }

  close(): void {
    this.globals.close();
    this.transcript.close();
  }

  async collect(budget: number): Promise<{ ending: SuiteEnding; tests: Test[] }> {
    let tests: Test[] = [];
    const ending = await this.step(budget, async () => {
      this.transcript.open();
      this.evaluate();
      tests = await this.suite.collect();
    });
    this.setUp = [...this.transcript.script.calls];
    return { ending, tests };
  }

  runTest(budget: number, test: Test, next?: Test): Promise<SuiteEnding> {
    const { expect, counting } = this.matchers.library;
    return this.step(budget, () => {
      this.session.cross(Crossing.Shared, true);
      return counting(() => this.suite.run(test, next, { expect }));
    });
  }

  private async step(budget: number, job: () => Promise<unknown>): Promise<SuiteEnding> {
    const { session, transcript, matchers } = this;
    const before = session.fuel.used;
    session.fuel.renew(budget, "one test");
    transcript.restart(this.setUp);
    matchers.latest = undefined;
    [this.turns, this.mostTurns] = [0, budget * TURNS_PER_TICK];
    const ticks = (): number => session.fuel.used - before + this.turns / TURNS_PER_TICK;
    try {
      const status = await session.settled((async () => job())()).finally(() => session.guardBuiltIns());
      const error = transcript.fault ?? transcript.decisive;
      if (error) throw error;
      const { script, printed } = transcript;
      const heard = printed.length > 0 ? { calls: [...script.calls], printed } : undefined;
      return { isSkipped: status === "skipped", heard, ticks: ticks() };
    } catch (error) {
      return { failure: this.failureOf(transcript.decisive ?? error), ticks: ticks() };
    }
  }

  private readonly countTurn = (): void => {
    if (++this.turns <= this.mostTurns) return;
    this.transcript.fault ??= new Fault("fuel", `${this.mostTurns / 1e6} million turns of the test's own loops`);
    throw this.transcript.fault;
  };

  private failureOf(error: unknown): SuiteFailure {
    const { transcript, matchers, session } = this;
    const { script, printed } = transcript;
    const outcome = outcomeOfError(error, transcript);
    const failure = { outcome, calls: script.calls, printed };
    if (outcome.kind === "threw" && error instanceof Error)
      return { ...failure, unwritten: unwrittenName(error.message) };
    if (outcome.kind !== "unusable" || session.isStandIn(error)) return failure;
    // The engine words its own errors differently from version to version.
    if (!(error instanceof Error) || (error instanceof TypeError && !matchers.latest)) return failure;
    const { latest } = matchers;
    const { spies } = matchers.library;
    const matching = latest && {
      ...latest,
      actual: script.written(spies.isMockFunction(latest.actual) ? latest.actual.mock.calls : latest.actual),
      args: latest.args.map((arg) => script.written(arg)),
    };
    return { ...failure, assertion: { message: stripVTControlCharacters(error.message), matching } };
  }

  private evaluate(): void {
    const { session, transcript } = this;
    const { code, listing } = this.request;
    const answer = {};
    for (const name of new Set([...session.exportNames, ...(listing?.exports ?? []), "default"])) {
      const get = (): unknown => transcript.exported(name);
      Object.defineProperty(answer, name === "default" ? DEFAULT_EXPORT : name, { get, enumerable: true });
    }
    const { expect, assert, expectTypeOf, assertType } = this.matchers.library;
    const globals = {
      ...this.suite.api,
      ...this.globals.shown,
      ...this.tools,
      [STEP]: this.countTurn,
      expect,
      assert,
      expectTypeOf,
      assertType,
    };
    const provided: Record<string, object> = { [ANSWER_MODULE]: answer, vitest: globals, "@jest/globals": globals };
    const require = (name: string): unknown =>
      name === REQUIRED_ANSWER ? required(answer) : (provided[name] ?? createRequire(import.meta.url)(name));
    // In a block of its own, the file may declare any of these names again.
    const evaluated = compileFunction(`(() => {${code}\n})()`, ["module", "require", ...Object.keys(globals)]);
    (evaluated as AnyFunction)({ exports: {} }, require, ...Object.values(globals));
  }
}

/** The time zone and the draws must not depend on the machine. */
async function withFixedSurroundings<T>(seed: string, job: () => Promise<T>): Promise<T> {
  const [{ random }, { TZ }] = [Math, process.env];
  const draws = new Random(seed, 0);
  const isElsewhere = [0, 1.75e12].some((time) => new Date(time).getTimezoneOffset() !== 0);
  Math.random = () => draws.next();
  if (isElsewhere) process.env.TZ = "UTC";
  try {
    return await job();
  } finally {
    Math.random = random;
    if (isElsewhere) TZ === undefined ? Reflect.deleteProperty(process.env, "TZ") : Reflect.set(process.env, "TZ", TZ);
  }
}

/** As in Vitest, the tests of a file share the answer's state. After one is stopped, the rest go on with a fresh one. */
export async function runTestFile(program: Program, request: SuiteRequest): Promise<SuiteRun> {
  const run: SuiteRun = { endings: [], tests: [], collecting: { ticks: 0 } };
  const { endings } = run;
  const count = (): number => request.listing?.tests.length ?? run.tests.length;
  const isOver = (): boolean =>
    !!run.collecting.failure || endings.length >= Math.min(count(), run.tests.length) || !!request.isEnough?.(endings);

  async function runOn(session: Session): Promise<void> {
    const evaluation = new Evaluation(session, request, run);
    try {
      ({ ending: run.collecting, tests: run.tests } = await evaluation.collect(request.budget(undefined, endings)));
      while (!isOver()) {
        const index = endings.length;
        const ending = await evaluation.runTest(request.budget(index, endings), run.tests[index], run.tests[index + 1]);
        endings.push(ending);
        const outcome = ending.failure?.outcome;
        if (outcome?.kind === "fault" && outcome.fault !== "missing-export") break;
      }
      const { usage, hasOwnThen } = evaluation.transcript;
      run.learned = { exports: session.exportNames, usage, hasOwnThen };
    } finally {
      evaluation.close();
    }
  }

  do {
    const job = (session: Session): Promise<void> =>
      inVirtualTime(session.clock, () => withFixedSurroundings(request.seed, () => runOn(session)));
    try {
      await program.run(job, request.budget(undefined, endings), request.allowance);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      run.collecting = { failure: { outcome: faultOutcome(error), calls: [], printed: [] }, ticks: 0 };
    }
  } while (!isOver());
  return run;
}
