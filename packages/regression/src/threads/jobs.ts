import { momentsOf, triangleOf } from "@vecgrade/linalg/tuned";
import { scanLines } from "../table/scan.ts";

/** What any thread can be asked to do. A result follows from the arguments alone. */
const JOBS = { momentsOf, scanLines, triangleOf };

export type Jobs = typeof JOBS;
export type Task = { job: keyof Jobs; args: unknown[] };
export type Outcome = { value: unknown } | { error: unknown };

export function perform({ job, args }: Task): Outcome {
  try {
    return { value: Reflect.apply(JOBS[job], undefined, args) };
  } catch (error) {
    return { error };
  }
}
