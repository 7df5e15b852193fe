import type { Course } from "@vecgrade/harness";
import type { Graders } from "./graders.ts";
import { threadGraders } from "./threads.ts";

export interface GraderOptions {
  /** Threads on this machine. */
  jobs: number;
  /** The URL of a Redis server, whose workers then grade instead. */
  queue?: string;
  /** Seconds to wait for a worker, or for Redis to come back. */
  wait: number;
}

export async function startGraders(
  course: Course,
  students: number,
  { jobs, queue, wait }: GraderOptions,
  say: (text: string) => void,
): Promise<Graders> {
  if (queue === undefined) return threadGraders(course, Math.min(jobs, students));
  return (await import("../queue/queue-graders.ts")).queueGraders(course, queue, wait, say);
}
