import type { Course } from "@vecgrade/harness";
import type { Graders } from "../batch/graders.ts";
import type { GradeJob } from "../batch/job.ts";
import { runTask } from "../batch/task.ts";
import { takeAttendance } from "./attendance.ts";
import { Dispatcher, WINDOW } from "./dispatcher.ts";
import { courseFingerprint, queueName } from "./names.ts";
import { atMostBriefly, connect } from "./redis.ts";
import { validReports } from "./validate.ts";

/** Grades on whichever workers are connected to the Redis at `url`. */
export async function queueGraders(
  course: Course,
  url: string,
  waitSeconds: number,
  say: (text: string) => void,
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

  const grade: GradeJob = async (job) => validReports(course, job, await dispatcher.send(job));
  return {
    capacity: WINDOW,
    grade,
    run: (task) => runTask(task, grade),
    async close() {
      clearInterval(timer);
      attendance.close();
      if (redis.status === "ready") await atMostBriefly(dispatcher.tidy());
      await atMostBriefly(dispatcher.close());
      connection.close();
    },
  };
}
