import { workerData } from "node:worker_threads";
import { Course, type ExerciseReport, gradeExercise, layout, type Submission } from "@vecgrade/harness";
import { serve } from "../threads/serve.ts";

export interface Job {
  id: string;
  /** Without one, a failing answer is graded for practice, so that the first real failure finds everything ready. */
  submission?: Submission;
}

export interface Graded {
  report: ExerciseReport;
  /** The files that grading read. No edit to another file can change the report. */
  read: string[];
}

const course = await Course.load(workerData.root, workerData.seed);
await course.sandbox();

async function editedStub(id: string): Promise<Submission> {
  return { files: { [layout.answer(id)]: `${(await course.exercise(id)).stub}\n// edited` }, unreadable: {} };
}

serve(async ({ id, ...job }: Job): Promise<Graded> => {
  const submission = job.submission ?? (await editedStub(id));
  const read = new Set<string>();
  const files = new Proxy(submission.files, {
    get(target, path: string): string {
      read.add(path);
      return target[path];
    },
  });
  return { report: await gradeExercise(course, id, { ...submission, files }), read: [...read] };
});
