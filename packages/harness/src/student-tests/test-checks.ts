// Marks a student's tests, by how they end on each version beside how they end on the right ones.
import { posix } from "node:path";
import type { Program } from "@vecgrade/sandbox";
import type { Baseline } from "../check/baseline.ts";
import { versionsIn } from "../course/define.ts";
import type { Check, TestsCheck } from "../course/definition.ts";
import { shorten } from "../report/show.ts";
import type { Shortfall } from "../report/totals.ts";
import { wordFault } from "../report/wording.ts";
import { type RunRequest, runTests, type TestEnding, type TestRun } from "./run-tests.ts";
import type { VersionName } from "./versions.ts";

/**
 * A version that is stopped counts as caught only if the right ones took less than this share of the fuel.
 * Otherwise a test could tell versions apart by which of them just fits.
 */
const FAR_FROM_THE_LIMIT = 0.1;
const TEXT_LENGTH = 300;

const GIVEN: VersionName = {};
const isBad = ({ status }: TestEnding): boolean => status === "failed" || status === "stopped";

/** What is likely wrong with a test that fails on the given code. */
function slipIn({ error = "", called, lastCallThrew }: TestEnding): string | undefined {
  if (error.startsWith("AssertionError") && called) {
    return "The given code is right, so the test expects the wrong thing. Work the expected value out again from the task, and allow for rounding.";
  }
  return lastCallThrew
    ? "The code threw, and nothing caught the error. If it is meant to, give `expect` a function to call: expect(() => …).toThrow()."
    : undefined;
}

/** One student's file of tests, with the runs that several checks share. */
export class StudentTests {
  private readonly rightRuns = new Map<string, Promise<TestRun>>();

  constructor(
    private readonly answer: { program: Program; file: string },
    private readonly exercise: { checks: Record<string, Check>; versions: Program } & NonNullable<Baseline["tests"]>,
  ) {}

  /** Why the tests fail a check, if they do. */
  async shortfall(name: string, check: TestsCheck, reveal?: boolean): Promise<Shortfall | undefined> {
    const given = await this.onRight(GIVEN);
    const isShown = check.public || reveal;
    if (isBad(given.loading)) return this.failureOf(given.loading, undefined, "the given code", true);
    if (![given.loading, ...given.tests].some(({ called }) => called) || given.tests.length === 0) {
      const lack =
        given.tests.length > 0 ? `No test calls ${this.exercise.module.file}` : "The file has no test to run";
      return { kind: "weak-tests", message: `${lack}.` };
    }
    if ("passes" in check) return this.wronglyFailed(this.versionsOf(name), isShown);

    // A public check rests on public versions alone, so that a handout says the same.
    const { checks } = this.exercise;
    const names = Object.keys(checks).filter(
      (other) => "passes" in checks[other] && (checks[other].public || !check.public),
    );
    const runs = [given];
    for (const version of names.flatMap((other) => this.versionsOf(other))) runs.push(await this.onRight(version));
    const isSound = (index: number): boolean => runs.every(({ tests }) => tests[index]?.status === "passed");
    const unsound = given.tests.some(({ status }, index) => status !== "skipped" && !isSound(index));
    const shortfall =
      "catches" in check
        ? await this.missed(this.versionsOf(name), runs, isSound)
        : this.uncovered(check.coverage, given, isSound);
    if (shortfall && unsound) shortfall.message += " A test that fails on a right version does not count.";
    if (shortfall) shortfall.diagnosis = given.idleExpect;
    return shortfall;
  }

  /** A check that lists no version is about the given code. */
  private versionsOf(name: string): VersionName[] {
    const listed = versionsIn(this.exercise.checks[name]);
    return listed.length > 0 ? listed.map((_, index) => ({ check: name, index })) : [GIVEN];
  }

  private run(version: VersionName, enough: RunRequest["enough"], isRight = false): Promise<TestRun> {
    const { versions, module, fuel } = this.exercise;
    return runTests({ tests: this.answer.program, versions, tested: module, version, fuel, enough, isRight });
  }

  private async onRight(version: VersionName): Promise<TestRun> {
    const key = JSON.stringify(version);
    if (!this.rightRuns.has(key)) {
      // Tests that never end are waited for once.
      const given = version === GIVEN ? undefined : await this.onRight(GIVEN);
      const stoppedAt = given?.tests.findIndex(({ status }) => status === "stopped") ?? -1;
      const run = stoppedAt === 0 && given ? given : this.run(version, (_, index) => index + 1 === stoppedAt, true);
      this.rightRuns.set(key, Promise.resolve(run));
    }
    return this.rightRuns.get(key) as Promise<TestRun>;
  }

  /** What a test prints or throws can quote a hidden version, so only its title on the given code is shown. */
  private failureOf(ending: TestEnding, title: string | undefined, where: string, isShown?: boolean): Shortfall {
    const { fault, error = "", location } = ending;
    const what = title === undefined ? "The file" : `The test "${shorten(title, TEXT_LENGTH)}"`;
    const cause = fault ? wordFault(fault.kind, fault.detail) : shorten(error, TEXT_LENGTH);
    if (!isShown) return { kind: "weak-tests", message: `${what} fails on ${where}.` };
    return { kind: fault?.kind ?? "weak-tests", message: `${what} fails on ${where}. ${cause}`, location };
  }

  private async wronglyFailed(versions: VersionName[], isShown?: boolean): Promise<Shortfall | undefined> {
    const given = await this.onRight(GIVEN);
    for (const version of new Set([GIVEN, ...versions])) {
      const { loading, tests } = await this.onRight(version);
      const index = tests.findIndex(isBad);
      if (index < 0 && !isBad(loading)) continue;
      const title = index < 0 ? undefined : (given.tests[index]?.title ?? "");
      if (version === GIVEN) {
        return { ...this.failureOf(tests[index], title, "the given code", true), diagnosis: slipIn(tests[index]) };
      }
      return {
        ...this.failureOf(tests[index] ?? loading, title, "another right version", isShown),
        diagnosis:
          "The test expects something that the task does not promise, such as a number's last digits or an error's words.",
      };
    }
  }

  private async missed(
    faulty: VersionName[],
    right: TestRun[],
    isSound: (index: number) => boolean,
  ): Promise<Shortfall | undefined> {
    const stopsCount = right.every(({ ticks }) => ticks < FAR_FROM_THE_LIMIT * this.exercise.fuel);
    const fails = ({ status }: TestEnding): boolean => status === "failed" || (status === "stopped" && stopsCount);
    const catches = (ending: TestEnding, index: number): boolean => fails(ending) && isSound(index);
    const lastSound = right[0].tests.findLastIndex((_, index) => isSound(index));
    let caught = 0;
    for (const version of lastSound < 0 ? [] : faulty) {
      const { loading, tests } = await this.run(version, (ending, i) => i >= lastSound || catches(ending, i));
      if (fails(loading) || tests.some(catches)) caught++;
    }
    if (caught === faulty.length) return undefined;
    const which =
      faulty.length === 1
        ? "this faulty version"
        : `${faulty.length - caught} of these ${faulty.length} faulty versions`;
    return { kind: "weak-tests", message: `No test fails on ${which}.`, share: caught / faulty.length };
  }

  private uncovered(wanted: number, given: TestRun, isSound: (index: number) => boolean): Shortfall | undefined {
    const { branches, file } = this.exercise.module;
    const sound = given.tests.filter((_, index) => isSound(index));
    const taken = new Set(
      [...sound, ...(sound.length > 0 ? [given.loading] : [])].flatMap((ending) => ending.branches),
    );
    const needed = Math.ceil(wanted * branches.length - 1e-9);
    if (taken.size >= needed) return undefined;
    const [{ what, ...place }] = branches.filter((_, index) => !taken.has(index));
    return {
      kind: "weak-tests",
      message: `The tests take ${taken.size} of the ${branches.length} branches of ${file}. No test ${what}.`,
      location: { file: posix.join(posix.dirname(this.answer.file), file), ...place },
      share: taken.size / needed,
    };
  }
}
