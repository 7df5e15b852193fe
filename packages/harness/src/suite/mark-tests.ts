// Marks an answer on an exercise's test files, and decides what a student may see of a failed test.
import type { Allowance, Program } from "@vecgrade/sandbox";
import { budgetAfterAStop, budgetFor } from "../check/budgets.ts";
import type { Exercise } from "../course/course.ts";
import { CourseError } from "../course/course-error.ts";
import { layout } from "../course/layout.ts";
import { printoutOf, showCalls, unwrittenIn } from "../report/example.ts";
import { outputOf } from "../report/printed.ts";
import type { CheckReport, Example } from "../report/schema.ts";
import { shorten, show } from "../report/show.ts";
import type { Shortfall } from "../report/totals.ts";
import { FAILURES, wordFault } from "../report/wording.ts";
import type { Matching } from "./matchers.ts";
import { type SuiteCheck, type TestListing, type Visibility, visibilityOf } from "./test-file.ts";
import { runTestFile, type SuiteEnding, type SuiteFailure, type SuiteRequest, type SuiteRun } from "./test-run.ts";

const TEXT_LENGTH = 600;
export const EQUALITY = /^(toBe|toEqual|toStrictEqual|equal|eql)$/;

const kindOf = ({ outcome }: SuiteFailure): keyof typeof FAILURES =>
  outcome.kind === "fault" ? outcome.fault : outcome.kind === "threw" ? "threw" : "wrong-result";

/** Nothing that comes from the test, or that the answer could have copied from it. */
function hiddenShortfall(failure: SuiteFailure): Shortfall {
  const { outcome } = failure;
  const kind = kindOf(failure);
  const isOurs = outcome.kind === "fault" && (outcome.fault === "missing-export" || outcome.fault === "fuel");
  return { kind, message: isOurs ? wordFault(outcome.fault, outcome.detail) : FAILURES[kind] };
}

function expectedOf({ name, isNegated, args }: Matching): string {
  if (EQUALITY.test(name) && !isNegated) return show(args[0]);
  return `${isNegated ? ".not" : ""}.${name}(${args.map((arg) => show(arg)).join(", ")})`;
}

function exampleOf({ outcome, assertion, calls, printed }: SuiteFailure): Example | undefined {
  if (calls.length === 0) return undefined;
  const matching = assertion?.matching;
  const last = calls.at(-1)?.ended;
  const ending = !last ? "no result" : last.threw ? `threw ${show(last.value)}` : show(last.value);
  // A matcher that is given a function looks at what calling it does.
  const isDirect = matching && typeof matching.actual !== "function";
  const actual = outcome.kind === "threw" ? `threw ${outcome.error}` : isDirect ? show(matching.actual) : ending;
  const expected = matching
    ? expectedOf(matching)
    : outcome.kind === "threw"
      ? "no error"
      : "a result that the test can use";
  return {
    practice: false,
    call: showCalls(calls),
    expected: shorten(expected, TEXT_LENGTH),
    actual: shorten(actual, TEXT_LENGTH),
    output: outputOf({ printed }),
  };
}

function openShortfall(failure: SuiteFailure): Shortfall {
  const { outcome, assertion } = failure;
  const kind = kindOf(failure);
  const shown = { kind, location: "location" in outcome ? outcome.location : undefined, example: exampleOf(failure) };
  if (outcome.kind === "fault") return { ...shown, message: wordFault(outcome.fault, outcome.detail) };
  const unwritten = failure.unwritten ?? unwrittenIn(failure);
  if (unwritten) return { ...shown, message: `${unwritten} is not written yet.`, unwritten };
  if (assertion) return { ...shown, message: `The test failed: ${shorten(assertion.message.split("\n")[0], 300)}` };
  return {
    ...shown,
    message: outcome.kind === "threw" ? FAILURES.threw : "The result does not have the form that the test needs.",
  };
}

const wasStopped = ({ failure }: SuiteEnding): boolean =>
  failure?.outcome.kind === "fault" && failure.outcome.fault === "fuel";

/** The tests that the solution passes, and so count. */
const counts = ({ tests }: TestListing, index: number): boolean => !!tests[index].name && !tests[index].failure;

/** What every run of one of an exercise's test files starts from. */
export function suiteRequest(
  { id, key, testCode }: Exercise,
  visibility: Visibility,
): Pick<SuiteRequest, "code" | "listing" | "seed"> {
  const seed = [visibility === "public" ? "public" : `hidden ${key.seed}`, id].join("\n");
  return { code: testCode[visibility] as string, listing: key.baseline.suites?.[visibility], seed };
}

/** One answer's runs of the test files. Each file is run once, when its first test is marked. */
export class SuiteMarking {
  private readonly runs = new Map<Visibility, Promise<SuiteRun>>();

  constructor(
    private readonly exercise: Exercise,
    private readonly program: Program,
    private readonly allowance: Allowance,
    private readonly options: { reveal?: boolean; verdictOnly?: boolean },
  ) {}

  async shortfall(name: string, check: SuiteCheck): Promise<Shortfall | undefined> {
    const visibility = visibilityOf(check);
    const cause = this.listing(visibility).tests[check.test].failure;
    if (cause) {
      throw new CourseError(`${layout.tests(this.exercise.id, visibility)}: the solution fails "${name}".`, { cause });
    }
    const run = this.runs.get(visibility) ?? this.run(visibility);
    this.runs.set(visibility, run);
    const { endings, collecting } = await run;
    const ending: SuiteEnding | undefined = endings[check.test] ?? (collecting.failure && collecting);
    // Which tests there are, and which are skipped, may depend on the answer.
    if (!ending || ending.isSkipped) return { kind: "wrong-result", message: "With this answer, the test is not run." };
    return ending.failure && (check.public || this.options.reveal ? openShortfall : hiddenShortfall)(ending.failure);
  }

  /** What the answer printed in a test that `shortfall` has found it to pass. */
  async printout(check: SuiteCheck): Promise<CheckReport["printed"]> {
    const heard = (await this.runs.get(visibilityOf(check)))?.endings[check.test].heard;
    return heard && printoutOf([heard]);
  }

  private listing(visibility: Visibility): TestListing {
    return this.exercise.key.baseline.suites?.[visibility] as TestListing;
  }

  private run(visibility: Visibility): Promise<SuiteRun> {
    const { reveal, verdictOnly } = this.options;
    const listing = this.listing(visibility);
    return runTestFile(this.program, {
      ...suiteRequest(this.exercise, visibility),
      allowance: this.allowance,
      budget(index, endings): number {
        if (index === undefined) return budgetFor(listing.ticks);
        return (endings.some(wasStopped) ? budgetAfterAStop : budgetFor)(listing.tests[index].ticks);
      },
      isShown: !verdictOnly && (visibility === "public" || !!reveal),
      isEnough: (endings) => !!verdictOnly && !!endings.at(-1)?.failure && counts(listing, endings.length - 1),
    });
  }
}
