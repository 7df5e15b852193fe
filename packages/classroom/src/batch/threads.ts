import { type Course, CourseError, messageOf } from "@vecgrade/harness";
import type { Piscina } from "piscina";
import { GraderLost, type Graders } from "./graders.ts";
import type { Reply, Request } from "./thread.ts";

/** A thread that needs more is ended, instead of the process. The sandbox's own memory is limited apart from this. */
const THREAD_HEAP_MB = 384;

async function startPool(threads: number, onBroken: (error: unknown) => void): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const pool = new Piscina({
    // The bundler writes thread.ts to this file, beside the rest of the engine.
    filename: new URL("./batch-thread.js", import.meta.url).href,
    name: "run",
    minThreads: threads,
    maxThreads: threads,
    atomics: "disabled",
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
  });
  // A thread that dies between tasks is replaced. One that cannot even start is not, and would leave tasks waiting.
  return pool.on("error", (error) => pool.threads.length === 0 && onBroken(error));
}

/** Grades on this machine. No thread starts until there is something to do. */
export function threadGraders({ root, seed }: Course, threads: number): Graders {
  let pool: Promise<Piscina> | undefined;
  let failure: CourseError | undefined;
  const close = async (): Promise<void> => (await pool)?.destroy();

  function onBroken(error: unknown): void {
    failure = new CourseError(`No grading thread can start: ${messageOf(error)}`);
    void close();
  }

  async function call<T>(name: "run" | "grade", input: unknown): Promise<T> {
    if (failure) throw failure;
    pool ??= startPool(threads, onBroken);
    const request: Request<unknown> = { course: { root, seed }, input };
    const reply: Reply<T> = await (await pool).run(request, { name }).catch((error) => {
      throw failure ?? new GraderLost(`The grading thread stopped: ${messageOf(error)}`);
    });
    if ("fatal" in reply) throw new CourseError(reply.fatal);
    return reply.value;
  }

  return {
    capacity: 4 * threads,
    run: (task) => call("run", task),
    grade: (job) => call("grade", job),
    close,
  };
}
