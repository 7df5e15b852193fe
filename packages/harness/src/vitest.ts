import { readFileSync } from "node:fs";
import { url as debuggerUrl } from "node:inspector";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { exportsOf, type Program } from "@vecgrade/sandbox";
import { test, vi } from "vitest";
import { type Answer, type CheckOptions, gradeChecks } from "./check/marking.ts";
import { nativeProgram } from "./check/native.ts";
import { Course, type Exercise } from "./course/course.ts";
import { needsOf } from "./course/define.ts";
import type { Check } from "./course/definition.ts";
import { layout } from "./course/layout.ts";
import { exampleText } from "./report/example.ts";
import type { CheckReport } from "./report/schema.ts";

export interface OpenExercise {
  /** Each library as the grader gives it, for `vi.doMock`. Without that, `lab.watch` would hear nothing. */
  libraries: [name: string, exports: object][];
  /** Registers one test for each public check. `load` imports the answer. */
  testPublicChecks(load: Load): void;
  /** For a solution that is known to end: the hidden checks run too, with no time limit, and syntax rules pass. */
  testAllChecks(load: Load): void;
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
      registerTests(new NativeAnswer(exercise, load, { limited: !debuggerUrl(), source }), Object.fromEntries(shown));
    },
    testAllChecks: (load) => registerTests(new NativeAnswer(exercise, load, { limited: false }), checks),
  };
}

/** Vitest's own timeout cannot stop a loop that never ends. */
const LEAST_LIMIT_MS = 2000;
/** About what a unit of fuel takes in the sandbox, which is many times slower than Node. */
const MS_PER_FUEL = 1;

type Load = () => Promise<object>;

/** An answer that Vitest has imported, graded in this process so that a debugger can stop in it. */
class NativeAnswer {
  /** Jobs must run in the order given, however long an import takes. */
  private queue: Promise<unknown> = Promise.resolve();
  private readonly program: Program = {
    run: (job, fuel = 0) => {
      const result = this.queue.then(async () => (await this.fresh(fuel)).run(job));
      this.queue = result.catch(() => {});
      return result;
    },
  };

  constructor(
    private readonly exercise: Exercise,
    private readonly load: Load,
    private readonly options: { limited: boolean; source?: Answer["source"] },
  ) {}

  grade(checks: Record<string, Check>, options?: CheckOptions): Promise<CheckReport[]> {
    const exercise = { ...this.exercise, definition: { ...this.exercise.definition, checks } };
    return gradeChecks(exercise, { program: this.program, source: this.options.source }, options);
  }

  /** As in the sandbox, every run starts from the state just after loading. */
  private async fresh(fuel: number): Promise<Program> {
    vi.resetModules();
    return nativeProgram(
      exportsOf(await this.load()),
      this.options.limited ? Math.max(LEAST_LIMIT_MS, fuel * MS_PER_FUEL) : undefined,
    );
  }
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

/** One test for each check, with the verdict and the words that `grade` gives. */
function registerTests(answer: NativeAnswer, checks: Record<string, Check>): void {
  let together: Promise<CheckReport[]> | undefined;
  for (const [index, [name, check]] of Object.entries(checks).entries()) {
    // No timeout, since a student may sit at a breakpoint.
    test(name, { timeout: 0 }, async ({ skip }) => {
      // The check runs alone first, so that the first stop at a breakpoint has this test's input.
      const [alone] = await answer.grade({ [name]: { ...check, needs: [] } }, { verdictOnly: true });
      if (alone.status === "passed" && needsOf(check).length === 0) return;
      // Whether it waits for another check, and its diagnosis, depend on them all.
      together ??= answer.grade(checks);
      const report = (await together)[index];
      skip(report.status === "skipped", report.message);
      if (report.status !== "passed") throw failureOf(report);
    });
  }
}
