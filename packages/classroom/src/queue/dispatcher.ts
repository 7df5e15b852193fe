import { CourseError } from "@vecgrade/harness";
import { Queue, QueueEvents } from "bullmq";
import type { Redis } from "ioredis";
import type { GradingJob } from "../batch/graders.ts";
import { ignoringErrors } from "./redis.ts";

/** Jobs in Redis at one time. */
export const WINDOW = 128;
const OVERDUE_MS = 2000;

/** A finished job is removed at once, and its result arrives as an event. */
const JOB_OPTIONS = { attempts: 3, removeOnComplete: true, removeOnFail: true };

/** One job came to nothing. Unlike any other error, this does not end the batch. */
export class JobFailed extends Error {}

interface Pending {
  job: GradingJob;
  sentAt: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Sends jobs to a queue, and waits for what comes back. */
export class Dispatcher {
  private readonly queue: Queue<GradingJob>;
  private readonly events: QueueEvents;
  private readonly pending = new Map<string, Pending>();
  private failure?: unknown;

  constructor(
    name: string,
    private readonly redis: Redis,
  ) {
    const streams = { events: { maxLen: 16 * WINDOW } };
    this.queue = ignoringErrors(new Queue(name, { connection: redis, defaultJobOptions: JOB_OPTIONS, streams }));
    // From the start of the stream, so that a job which finishes before we are listening is heard of too.
    this.events = ignoringErrors(new QueueEvents(name, { connection: redis, lastEventId: "0-0" }));
    this.events.on("completed", ({ jobId, returnvalue }) => this.take(jobId)?.resolve(returnvalue));
    this.events.on("failed", ({ jobId, failedReason }) => this.take(jobId)?.reject(new JobFailed(failedReason)));
  }

  get isWaiting(): boolean {
    return this.pending.size > 0;
  }

  send(job: GradingJob): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      const id = crypto.randomUUID();
      this.pending.set(id, { job, sentAt: Date.now(), resolve, reject });
      this.add(id, job);
    });
  }

  /** A Redis that restarts may come back without some of our jobs, or without the news that they finished. */
  resendLost(): void {
    if (this.redis.status !== "ready") return;
    for (const [id, pending] of this.pending) {
      if (Date.now() - pending.sentAt < OVERDUE_MS) continue;
      pending.sentAt = Date.now();
      this.queue.getJobState(id).then(
        (state) => state === "unknown" && this.pending.has(id) && this.add(id, pending.job),
        () => {},
      );
    }
  }

  /** Ends the batch: every job, sent or still to be, fails with `error`. */
  fail(error: unknown): void {
    this.failure ??= error;
    for (const { reject } of this.pending.values()) reject(this.failure);
  }

  /** Takes our jobs, and the events that hold the results, out of Redis. */
  async tidy(): Promise<void> {
    await Promise.allSettled([...this.pending.keys()].map((id) => this.queue.remove(id)));
    await this.queue.trimEvents(0);
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.events.close(), this.queue.close()]);
  }

  private add(jobId: string, job: GradingJob): void {
    this.queue.add("grade", job, { jobId }).catch((error) => {
      // Redis has said no, as it does when it is out of memory. One that is still loading is tried again.
      if (error.name === "ReplyError" && !error.message.startsWith("LOADING")) {
        this.fail(new CourseError(`Redis refuses the jobs: ${error.message}`));
      }
    });
  }

  private take(id: string): Pending | undefined {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    return pending;
  }
}
