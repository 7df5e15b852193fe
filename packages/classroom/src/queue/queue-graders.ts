import type { Course, ExerciseReport } from "@vecgrade/harness";
import { errorReport, type Graders, type GradingJob } from "../batch/graders.ts";
import { takeAttendance } from "./attendance.ts";
import { Dispatcher, JobFailed, WINDOW } from "./dispatcher.ts";
import { courseFingerprint, queueName } from "./names.ts";
import { atMostBriefly, connect } from "./redis.ts";
import { validReports } from "./validate.ts";

export interface QueueOptions {
  url: string;
  /** How long to wait for a worker, or for Redis to come back. */
  waitSeconds: number;
  /** No worker can know a seed that the batch drew, so it goes with every job. */
  drawnSeed?: string;
  say(text: string): void;
}

/** Grades on whichever workers are connected to the Redis at `url`, and hold `course`. */
export async function queueGraders(
  course: Course,
  { url, waitSeconds, drawnSeed, say }: QueueOptions,
): Promise<Graders> {
  const fingerprint = await courseFingerprint(course);
  const connection = await connect(url);
  const { redis } = connection;
  const dispatcher = new Dispatcher(queueName(fingerprint), redis);
  const attendance = takeAttendance(connection, fingerprint, waitSeconds, say);

  function watch(): void {
    try {
      attendance.call(dispatcher.isWaiting);
      dispatcher.resendLost();
    } catch (error) {
      dispatcher.fail(error);
    }
  }
  watch();
  const timer = setInterval(watch, 1000);

  async function grade(job: GradingJob): Promise<ExerciseReport[]> {
    try {
      return await validReports(course, job, await dispatcher.send({ ...job, seed: drawnSeed }));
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
