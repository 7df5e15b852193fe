import type { Course, ExerciseReport, Submission } from "@vecgrade/harness";
import { BackgroundProcess, entryPoint } from "@vecgrade/harness/background";
import { type Advice, adviceLines } from "@vecgrade/reports/student";
import { terminalStyle } from "../context.ts";
import type { AdviceRequest } from "./advice-process.ts";

/** Types can be written that keep the compiler busy for hours. */
const LIMIT_MS = 5000;
const LIMIT_MB = 512;

/** Whether the exercise failed, in a file that could at least be parsed. */
export function wantsAdvice(report: ExerciseReport | undefined): report is ExerciseReport & { file: string } {
  if (!report?.file || (report.status !== "failed" && report.status !== "partial")) return false;
  return report.kind !== "syntax" && report.kind !== "nesting";
}

/** Finds type errors in a process of its own, which starts when it is first needed. */
export class Adviser {
  private child?: BackgroundProcess<AdviceRequest, Advice[]>;
  private queue: Promise<unknown> = Promise.resolve();
  private latest?: AdviceRequest;

  constructor(private readonly course: Pick<Course, "root" | "library">) {}

  /** Gives nothing if the check ran out of time or memory, or a later request overtook it. */
  advise({ files }: Submission, entry: string): Promise<Advice[] | undefined> {
    const request = { files, entry };
    this.latest = request;
    const advice = this.queue.then(() => (request === this.latest ? this.check(request) : undefined));
    this.queue = advice;
    return advice;
  }

  end(): void {
    this.latest = undefined;
    this.child?.end();
  }

  private async check(request: AdviceRequest): Promise<Advice[] | undefined> {
    const settings = { root: this.course.root, library: Object.keys(this.course.library) };
    this.child ??= new BackgroundProcess(entryPoint("./advice-process.ts", import.meta.url), settings, LIMIT_MB);
    const { child } = this;
    let limit: NodeJS.Timeout | undefined;
    try {
      await child.ready;
      limit = setTimeout(() => child.end(), LIMIT_MS);
      return await child.ask(request);
    } catch {
      // The verdict stands without advice.
      child.end();
      this.child = undefined;
    } finally {
      clearTimeout(limit);
    }
  }
}

export async function printAdvice(course: Course, submission: Submission, report: ExerciseReport): Promise<void> {
  if (!wantsAdvice(report)) return;
  const adviser = new Adviser(course);
  const advice = await adviser.advise(submission, report.file);
  adviser.end();
  if (advice?.length) process.stdout.write(`\n${adviceLines(advice, terminalStyle()).join("\n")}\n`);
}
