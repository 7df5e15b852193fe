import { type Course, CourseError, type ExerciseReport, messageOf } from "@vecgrade/harness";
import { UnrecoverableError, Worker } from "bullmq";
import { courseFinder } from "../batch/graders.ts";
import { GradingPool } from "../batch/pool.ts";
import { announce, courseFingerprint, jobSchema, listenTo, queueName } from "./protocol.ts";
import { atMostBriefly, connect, ignoringErrors } from "./redis.ts";

/** Grading is in other processes, so a live worker always renews its locks, and a dead one's jobs move on soon. */
const RECOVERY = { lockDuration: 5000, stalledInterval: 1000, maxStalledCount: 5 };

export interface WorkerOptions {
  url: string;
  processes: number;
  /** Ends the work, once the jobs in hand are done. */
  signal: AbortSignal;
  say(text: string): void;
}

/** Grades jobs until it is told to stop, and returns how many. */
export async function work(course: Course, { url, processes, signal, say }: WorkerOptions): Promise<number> {
  const fingerprint = await courseFingerprint(course);
  const findCourse = courseFinder(course);
  const { redis, address, close } = await connect(url);
  const graders = new GradingPool(course, processes);
  const broken = new AbortController();
  let graded = 0;

  async function grade(data: unknown): Promise<ExerciseReport[]> {
    const job = jobSchema.safeParse(data).data;
    if (!job || !(await findCourse(job))) {
      throw new UnrecoverableError("The job was refused: it does not carry this worker's fingerprint.");
    }
    const reports = await graders.grade(job).catch((error) => {
      broken.abort(error);
      throw error;
    });
    graded++;
    return reports;
  }

  const options = { connection: redis, concurrency: 2 * processes, ...RECOVERY };
  const worker = ignoringErrors(new Worker(queueName(fingerprint), (job) => grade(job.data), options));
  worker.on("failed", (_, error) => say(`A job failed. ${messageOf(error)}`));
  const refused = new Set<string>();
  const subscriber = listenTo(redis, "batches", (theirs) => {
    announce(redis, "workers", fingerprint);
    if (theirs === fingerprint || refused.has(theirs)) return;
    refused.add(theirs);
    say(`Refusing jobs with fingerprint ${theirs}: their course, seed or version of grade is not this worker's.`);
  });
  let isLost = false;
  redis.on("reconnecting", () => {
    if (!isLost) say(`Lost Redis at ${address}. Trying again until it is back.`);
    isLost = true;
  });
  redis.on("ready", () => {
    isLost = false;
    say("Redis is back.");
  });
  say(`Waiting for jobs from Redis at ${address}, with fingerprint ${fingerprint}.`);

  const ended = AbortSignal.any([signal, broken.signal]);
  if (!ended.aborted) await new Promise((resolve) => ended.addEventListener("abort", resolve));
  subscriber.disconnect();
  await (redis.status === "ready" ? worker.close() : atMostBriefly(worker.close(true)));
  close();
  await graders.close();
  if (broken.signal.aborted) throw new CourseError(messageOf(broken.signal.reason));
  return graded;
}
