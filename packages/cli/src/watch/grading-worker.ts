import { workerData } from "node:worker_threads";
import { Course, type ExerciseReport, gradeExercise, type Submission } from "@vecgrade/harness";
import { serve } from "../threads/serve.ts";

export interface Job {
  id: string;
  submission: Submission;
}

export interface Graded {
  report: ExerciseReport;
  /** The files that grading read. No edit to another file can change the report. */
  read: string[];
}

const course = await Course.load(workerData.root, workerData.seed);
await course.sandbox();

serve(async ({ id, submission }: Job): Promise<Graded> => {
  const read = new Set<string>();
  const files = new Proxy(submission.files, {
    get(target, path: string): string {
      read.add(path);
      return target[path];
    },
  });
  return { report: await gradeExercise(course, id, { ...submission, files }), read: [...read] };
});
