import type { Course } from "@vecgrade/harness";
import { Thread } from "../threads/thread.ts";
import type { Graded, Job } from "./grading-worker.ts";

/** A run that is younger than this will probably end sooner than a fresh thread could catch up. */
const PATIENCE_MS = 100;

/** Grades off the main thread. A slow run gets a spare thread warmed up behind it, to take over if it is cancelled. */
export class WarmGrader {
  private thread: Thread<Job, Graded>;
  private spare?: Thread<Job, Graded>;

  constructor(private readonly course: Course) {
    this.thread = this.start();
  }

  /** One job at a time. Gives nothing if `unwanted` fired and the run had to be ended. */
  async grade(job: Job, unwanted: AbortSignal): Promise<Graded | undefined> {
    const { thread } = this;
    const replace = (): void => {
      this.thread = this.spare ?? this.start();
      this.spare = undefined;
      thread.end();
    };
    await thread.ready;
    const slow = setTimeout(() => {
      this.spare ??= this.start();
      if (unwanted.aborted) replace();
      else unwanted.addEventListener("abort", replace);
    }, PATIENCE_MS);
    try {
      return await thread.ask(job);
    } catch (error) {
      if (thread === this.thread) throw error;
    } finally {
      clearTimeout(slow);
      unwanted.removeEventListener("abort", replace);
    }
  }

  end(): void {
    this.thread.end();
    this.spare?.end();
  }

  private start(): Thread<Job, Graded> {
    const { root, seed } = this.course;
    return new Thread("grading-worker", { workerData: { root, seed } });
  }
}
