import { parentPort } from "node:worker_threads";
import { CourseError } from "@vecgrade/harness";

export type Reply<Result> = { result: Result } | { refusal: string };

/** The worker's side of a `Thread`. Its first reply says that it is ready. */
export function serve<Job, Result>(handle: (job: Job) => Result | Promise<Result>): void {
  const reply = (message: Reply<Result | undefined>): void => parentPort?.postMessage(message);
  parentPort?.on("message", async (job: Job) => {
    try {
      reply({ result: await handle(job) });
    } catch (error) {
      if (!(error instanceof CourseError)) throw error;
      reply({ refusal: error.message });
    }
  });
  reply({ result: undefined });
}
