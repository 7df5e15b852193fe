import { Course, type ExerciseReport, gradeExercise, investigate, layout, type Submission } from "@vecgrade/harness";
import { serve } from "@vecgrade/harness/background";

export interface VerdictRequest {
  id: string;
  /** Without one, a failing answer is graded for practice, so that the first real failure finds everything ready. */
  submission?: Submission;
  /** With the verdict on that submission, the request is for what can be found out about it. */
  report?: ExerciseReport;
}

export interface Verdict {
  report: ExerciseReport;
  /** The files that grading read. No edit to another file can change the report. */
  read: string[];
}

async function editedStub(course: Course, id: string): Promise<Submission> {
  return { files: { [layout.answer(id)]: `${(await course.exercise(id)).stub}\n// edited` }, unreadable: {} };
}

async function verdictOn(course: Course, { id, ...request }: VerdictRequest): Promise<Verdict> {
  const submission = request.submission ?? (await editedStub(course, id));
  if (request.report) return { report: await investigate(course, request.report, submission), read: [] };
  const read = new Set<string>();
  const files = new Proxy(submission.files, {
    get(target, path: string): string {
      read.add(path);
      return target[path];
    },
  });
  return { report: await gradeExercise(course, id, { ...submission, files }), read: [...read] };
}

serve(async ({ root, seed }: { root: string; seed: string }) => {
  const course = await Course.load(root, seed);
  await course.sandbox();
  return (request: VerdictRequest) => verdictOn(course, request);
});
