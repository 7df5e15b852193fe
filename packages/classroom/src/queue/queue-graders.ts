// A batch's side of the queue.
import { type Course, CourseError, type ExerciseReport } from "@vecgrade/harness";
import { Queue, QueueEvents } from "bullmq";
import type { Redis } from "ioredis";
import { errorReport, type Graders, type GradingJob } from "../batch/graders.ts";
import { announce, courseFingerprint, JobFailed, listenTo, queueName, validReports } from "./protocol.ts";
import { atMostBriefly, type Connection, connect, ignoringErrors } from "./redis.ts";

interface QueueOptions {
  url: string;
  /** How long to wait for a worker, or for Redis to come back. */
  waitSeconds: number;
  /** No worker can know a seed that the batch drew, so it goes with every job. */
  drawnSeed?: string;
  say(text: string): void;
}

/** Silence is mentioned after this many calls. */
const PATIENT_CALLS = 2;

/** `call` is for once a second. It ends the batch when no worker of this course has answered `waitSeconds` in a row. */
function takeAttendance(
  { redis, address }: Connection,
  fingerprint: string,
  { waitSeconds, say }: QueueOptions,
): { call(dispatcher: Dispatcher): void; close(): void } {
  let unanswered = 0;
  const others = new Set<string>();
  const subscriber = listenTo(redis, "workers", (theirs) => {
    if (theirs === fingerprint) unanswered = 0;
    else if (!others.has(theirs)) {
      others.add(theirs);
      say(`A worker refuses these jobs: its fingerprint is ${theirs}, and this course's is ${fingerprint}.`);
    }
  });

  function trouble(): string {
    if (redis.status !== "ready") return `Redis at ${address} has stopped answering.`;
    if (others.size === 0) return `No worker is connected to Redis at ${address}. Start one with \`grade worker\`.`;
    return `No worker at ${address} has this fingerprint. Give each the same course, seed and version of grade.`;
  }

  return {
    call(dispatcher) {
      announce(redis, "batches", fingerprint);
      unanswered = dispatcher.isWaiting ? unanswered + 1 : 0;
      if (unanswered > waitSeconds) dispatcher.fail(new CourseError(`${trouble()} Run this again to go on from here.`));
      else if (unanswered === PATIENT_CALLS + 1) say(`${trouble()} Waiting up to ${waitSeconds} seconds.`);
    },
    close: () => subscriber.disconnect(),
  };
}

/** Jobs in Redis at one time. */
const WINDOW = 128;
const OVERDUE_MS = 2000;

/** A finished job is removed at once, and its result arrives as an event. */
const JOB_OPTIONS = { attempts: 3, removeOnComplete: true, removeOnFail: true };

interface PendingJob {
  job: GradingJob;
  sentAt: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Sends jobs to a queue, and waits for what comes back. */
class Dispatcher {
  private readonly queue: Queue<GradingJob>;
  private readonly events: QueueEvents;
  private readonly pending = new Map<string, PendingJob>();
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
    if (this.failure || this.redis.status !== "ready") return;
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

  private take(id: string): PendingJob | undefined {
    const pending = this.pending.get(id);
    this.pending.delete(id);
    return pending;
  }
}

/** Grades on whichever workers are connected to the Redis at `options.url`, and hold `course`. */
export async function queueGraders(course: Course, options: QueueOptions): Promise<Graders> {
  const fingerprint = await courseFingerprint(course);
  const connection = await connect(options.url);
  const { redis } = connection;
  const dispatcher = new Dispatcher(queueName(fingerprint), redis);
  const attendance = takeAttendance(connection, fingerprint, options);

  function watch(): void {
    attendance.call(dispatcher);
    dispatcher.resendLost();
  }
  watch();
  const timer = setInterval(watch, 1000);

  async function grade(job: GradingJob): Promise<ExerciseReport[]> {
    try {
      return await validReports(course, job, await dispatcher.send({ ...job, seed: options.drawnSeed }));
    } catch (error) {
      if (!(error instanceof JobFailed)) throw error;
      return Promise.all(Object.keys(job.fingerprints).map((id) => errorReport(course, id, error.message)));
    }
  }

  return {
    capacity: WINDOW,
    grade,
    async close() {
      clearInterval(timer);
      attendance.close();
      if (redis.status === "ready") await atMostBriefly(dispatcher.tidy());
      await atMostBriefly(dispatcher.close());
      connection.close();
    },
  };
}
