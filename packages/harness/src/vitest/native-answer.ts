import { exportsOf, type Program } from "@vecgrade/sandbox";
import { vi } from "vitest";
import type { Exercise } from "../course/course.ts";
import type { Check } from "../course/define.ts";
import { type Answer, type CheckOptions, gradeChecks } from "../grade/grade-checks.ts";
import { nativeProgram } from "../observe/native.ts";
import type { CheckReport } from "../report/schema.ts";

/** Vitest's own timeout cannot stop a loop that never ends. */
const LEAST_LIMIT_MS = 2000;
/** About what a unit of fuel takes in the sandbox, which is many times slower than Node. */
const MS_PER_FUEL = 1;

export type Load = () => Promise<object>;

/** An answer that Vitest has imported, graded in this process so that a debugger can stop in it. */
export class NativeAnswer {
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
