// What each grading thread runs.
import { Course, CourseError, type ExerciseReport, messageOf } from "@vecgrade/harness";
import { type GradeJob, type Job, jobGrader } from "./job.ts";
import { type Outcome, runTask, type Task } from "./task.ts";

export interface Request<T> {
  course: { root: string; seed: string };
  input: T;
}

/** An error loses its class between threads. One that would recur for every student comes back as `fatal`. */
export type Reply<T> = { value: T } | { fatal: string };

let grader: Promise<GradeJob> | undefined;

async function reply<T>({ course }: Request<unknown>, work: (gradeJob: GradeJob) => Promise<T>): Promise<Reply<T>> {
  try {
    grader ??= Course.load(course.root, course.seed).then(jobGrader);
    return { value: await work(await grader) };
  } catch (error) {
    if (error instanceof CourseError || (error instanceof Error && "syscall" in error)) {
      return { fatal: messageOf(error) };
    }
    throw error;
  }
}

export const run = (request: Request<Task>): Promise<Reply<Outcome>> =>
  reply(request, (gradeJob) => runTask(request.input, gradeJob));

export const grade = (request: Request<Job>): Promise<Reply<ExerciseReport[]>> =>
  reply(request, (gradeJob) => gradeJob(request.input));
