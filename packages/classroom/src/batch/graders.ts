import type { GradeJob } from "./job.ts";
import type { Outcome, Task } from "./task.ts";

/** Whatever does a batch's grading: threads on this machine, or workers behind a queue. */
export interface Graders {
  /** How many tasks it takes to keep them all busy. */
  capacity: number;
  run(task: Task): Promise<Outcome>;
  grade: GradeJob;
  close(): Promise<void>;
}

/** A grader was lost with one submission in hand. Unlike any other error, this does not end the batch. */
export class GraderLost extends Error {}
