import { once } from "node:events";
import { Worker, type WorkerOptions } from "node:worker_threads";
import { CourseError } from "@vecgrade/harness";
import type { Reply } from "./serve.ts";

/** A worker that does one job at a time, and can be ended in the middle of one. */
export class Thread<Job, Result> {
  /** Settles when the worker has loaded and can take a job. */
  readonly ready: Promise<unknown>;
  private readonly worker: Worker;
  private readonly ended = new AbortController();

  /** `entry` is one of the bundle's entry points, and calls `serve`. */
  constructor(entry: string, options: WorkerOptions) {
    this.worker = new Worker(new URL(`../dist/${entry}.js`, import.meta.url), options);
    this.worker.on("error", (error) => this.ended.abort(error));
    this.ready = this.nextReply();
    // A failure to start is reported to whoever asks for a job.
    this.ready.catch(() => {});
  }

  /** Rejects if the worker is ended first. */
  async ask(job: Job): Promise<Result> {
    await this.ready;
    this.worker.postMessage(job);
    return this.nextReply();
  }

  end(): void {
    this.ended.abort();
    void this.worker.terminate();
  }

  private async nextReply(): Promise<Result> {
    const { signal } = this.ended;
    const [reply]: Reply<Result>[] = await once(this.worker, "message", { signal }).catch((error) => {
      throw signal.reason ?? error;
    });
    if ("refusal" in reply) throw new CourseError(reply.refusal);
    return reply.result;
  }
}
