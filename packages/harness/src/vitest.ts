import { readFileSync } from "node:fs";
import { url as debuggerUrl } from "node:inspector";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { exportsOf, type Program } from "@vecgrade/sandbox";
import { describe, test, vi } from "vitest";
import { markedParts } from "./check/hidden-data.ts";
import { type Answer, type CheckOptions, gradeChecks } from "./check/marking.ts";
import { nativeProgram } from "./check/native.ts";
import { Course, type Exercise } from "./course/course.ts";
import { isTestsCheck, needsOf, sizesOf } from "./course/define.ts";
import type { Check } from "./course/definition.ts";
import { layout } from "./course/layout.ts";
import { gradeExercise } from "./grade.ts";
import { exampleText } from "./report/example.ts";
import type { CheckReport, ExerciseReport } from "./report/schema.ts";
import { readSubmission } from "./submission/read.ts";

/** Vitest's own timeout cannot stop a loop that never ends. */
const LEAST_LIMIT_MS = 2000;
/** About what a tick of fuel takes in the sandbox, which is many times slower than Node. */
const MS_PER_FUEL = 1;

type Load = () => Promise<object>;

export interface OpenExercise {
  /** Each library as the grader gives it, for `vi.doMock`. Without that, `lab.watch` would hear nothing. */
  libraries: [name: string, exports: object][];
  /** Registers one test for each public check. `load` imports the answer. */
  testPublicChecks(load: Load): void;
  /**
   * For a solution that is known to end: the hidden checks run too, with no time limit, and syntax rules pass.
   * With hidden data, the public checks are part 0 and the hidden ones part 1, and each needs an answer on its own data.
   */
  testAllChecks(load: Load, part: number): void;
}

/** An exercise of the course at or above the file `url`. */
export async function openExercise(url: string, id: string, seed?: string): Promise<OpenExercise> {
  const course = await Course.load(dirname(fileURLToPath(url)), seed);
  const exercise = await course.exercise(id);
  const { checks } = exercise.definition;
  return {
    libraries: Object.entries(course.nativeLibrary),
    testPublicChecks(load): void {
      const file = layout.answer(id);
      const source = { file, text: readFileSync(join(course.root, file), "utf8") };
      const shown = Object.entries(checks).filter(([, check]) => check.public);
      const answer = { program: importedProgram(load, !debuggerUrl()), source };
      if (exercise.versionCode) registerOwnTests(load);
      registerTests(exercise, answer, Object.fromEntries(shown), async () =>
        gradeExercise(course, id, await readSubmission(course.root, course.ids)),
      );
    },
    testAllChecks(load, part): void {
      const marked = markedParts(exercise)[part];
      registerTests(marked, { program: importedProgram(load, false) }, marked.definition.checks);
    },
  };
}

/** An answer that is a file of tests runs as one. If it cannot be loaded, the public checks still say why. */
function registerOwnTests(load: Load): void {
  describe("your tests", async () => {
    await load().catch((error) => test("load", () => Promise.reject(error)));
  });
}

/** An answer that Vitest imports, run in this process so that a debugger can stop in it. */
function importedProgram(load: Load, isLimited: boolean): Program {
  let lastRun: Promise<unknown> = Promise.resolve();
  return {
    run(job, fuel = 0) {
      // As in the sandbox, runs take turns, and each starts from the state just after loading.
      const result = lastRun.then(async () => {
        vi.resetModules();
        const limitMs = isLimited ? Math.max(LEAST_LIMIT_MS, fuel * MS_PER_FUEL) : undefined;
        return nativeProgram(exportsOf(await load()), limitMs).run(job);
      });
      lastRun = result.catch(() => {});
      return result;
    },
  };
}

function failureOf({ message, location, example, diagnosis }: CheckReport): Error {
  const paragraphs = [
    location ? `${message} (${location.file}:${location.line}:${location.column})` : message,
    example && exampleText(example),
    diagnosis && `Likely mistake: ${diagnosis}`,
  ];
  // A stack would point into the grader, away from the student's code.
  return Object.assign(new Error(paragraphs.filter(Boolean).join("\n\n")), { name: "Failed", stack: "" });
}

/** These kinds judge what an import does not show: types, fuel, or tests. */
const needsGrader = (check: Check): boolean => "accepts" in check || isTestsCheck(check) || !!sizesOf(check);

/** A check's part of the grader's report. An answer that did not load fails every check. */
function verdictIn({ id, checks, message, location }: ExerciseReport, name: string): CheckReport {
  const check = checks.find((each) => each.name === name) as CheckReport;
  if (check.status !== "skipped" || check.message) return check;
  return { ...check, status: "failed", location, message: message ?? `${layout.answer(id)} is not started.` };
}

/**
 * One test for each check. Each runs in this process, for the debugger. Node and the sandbox differ in what code may
 * use, so the verdict comes from `grade` where that is given.
 */
function registerTests(
  exercise: Exercise,
  answer: Answer,
  checks: Record<string, Check>,
  grade?: () => Promise<ExerciseReport>,
): void {
  const gradeOnly = (checks: Record<string, Check>, options?: CheckOptions): Promise<CheckReport[]> =>
    gradeChecks({ ...exercise, definition: { ...exercise.definition, checks } }, answer, options);
  let together: Promise<CheckReport[]> | undefined;
  let graded: Promise<ExerciseReport> | undefined;
  let hasWarned = false;
  const isGraded = (check: Check): boolean =>
    needsGrader(check) || needsOf(check).some((name) => isGraded(checks[name]));

  async function runHere(name: string, check: Check, isForVerdict: boolean): Promise<CheckReport> {
    // The check runs alone first, so that the first stop at a breakpoint has this test's input.
    // The tests of a file share their state, and so run only together.
    const [alone] = "test" in check ? [] : await gradeOnly({ [name]: { ...check, needs: [] } }, { verdictOnly: true });
    if (alone && (!isForVerdict || (alone.status === "passed" && needsOf(check).length === 0))) return alone;
    // Whether it waits for another check, and its diagnosis, depend on them all.
    together ??= gradeOnly(checks);
    return (await together)[Object.keys(checks).indexOf(name)];
  }

  async function verdictOn(name: string, check: Check): Promise<CheckReport> {
    if (!grade) return runHere(name, check, true);
    graded ??= grade();
    const report = await graded;
    const verdict = verdictIn(report, name);
    if (isGraded(check)) return verdict;
    // The grader does not run a stub, but its failures show what is to be written.
    if (report.status === "not-started") return runHere(name, check, true);
    const here = await runHere(name, check, false).catch(() => undefined);
    if (verdict.status === "passed" && here?.status !== "passed" && !hasWarned) {
      hasWarned = true;
      console.warn(
        `"${name}" passes in the grader, which is what counts. It fails in Node ${process.versions.node}, so a breakpoint may not be reached.`,
      );
    }
    return verdict;
  }

  for (const [name, check] of Object.entries(checks)) {
    // No timeout, since a student may sit at a breakpoint.
    test(name, { timeout: 0 }, async ({ skip }) => {
      const verdict = await verdictOn(name, check);
      skip(verdict.status === "skipped", verdict.message);
      if (verdict.status !== "passed") throw failureOf(verdict);
    });
  }
}
