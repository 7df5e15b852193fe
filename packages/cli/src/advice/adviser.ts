import type { Course, ExerciseReport, Submission } from "@vecgrade/harness";
import type { Advice } from "@vecgrade/reports/student";
import { Thread } from "../threads/thread.ts";
import type { Job } from "./advice-worker.ts";

/** Types can be written that keep the compiler busy for hours. */
const LIMIT_MS = 5000;
const LIMIT_MB = 512;

/** Whether the exercise failed, in a file that could at least be parsed. */
export function wantsAdvice(report: ExerciseReport | undefined): report is ExerciseReport & { file: string } {
  if (!report?.file || (report.status !== "failed" && report.status !== "partial")) return false;
  return report.kind !== "syntax" && report.kind !== "nesting";
}

/** Finds type errors in a thread of its own, which starts when it is first needed. */
export class Adviser {
  private thread?: Thread<Job, Advice[]>;
  private queue: Promise<unknown> = Promise.resolve();
  private latest?: Job;

  constructor(private readonly course: Pick<Course, "root" | "library">) {}

  /** Gives nothing if the check ran out of time or memory, or a later request overtook it. */
  advise({ files }: Submission, entry: string): Promise<Advice[] | undefined> {
    const job = { files, entry };
    this.latest = job;
    const advice = this.queue.then(() => (job === this.latest ? this.check(job) : undefined));
    this.queue = advice;
    return advice;
  }

  end(): void {
    this.latest = undefined;
    this.thread?.end();
  }

  private async check(job: Job): Promise<Advice[] | undefined> {
    const workerData = { root: this.course.root, library: Object.keys(this.course.library) };
    this.thread ??= new Thread("advice-worker", { workerData, resourceLimits: { maxOldGenerationSizeMb: LIMIT_MB } });
    const { thread } = this;
    let limit: NodeJS.Timeout | undefined;
    try {
      await thread.ready;
      limit = setTimeout(() => thread.end(), LIMIT_MS);
      return await thread.ask(job);
    } catch {
      // The verdict stands without advice.
      thread.end();
      this.thread = undefined;
    } finally {
      clearTimeout(limit);
    }
  }
}
