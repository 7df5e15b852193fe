import { type Course, type ExerciseReport, gradeExercise } from "@vecgrade/harness";
import { GraderLost, type Graders } from "./graders.ts";
import type { Job } from "./job.ts";

/** The report of an exercise that could not be graded at all. */
export async function errorReport(course: Course, id: string, message: string): Promise<ExerciseReport> {
  const blank = await gradeExercise(course, id, { files: {}, unreadable: {} });
  const status = "grader-error";
  return { ...blank, status, message, checks: blank.checks.map((check) => ({ ...check, status })) };
}

/** Grades one exercise at a time, so that one which brings its grader down takes no other with it. */
export async function gradeAlone(course: Course, graders: Graders, job: Job): Promise<ExerciseReport[]> {
  const reports: ExerciseReport[] = [];
  for (const [id, fingerprint] of Object.entries(job.fingerprints)) {
    try {
      reports.push(...(await graders.grade({ ...job, fingerprints: { [id]: fingerprint } })));
    } catch (error) {
      if (!(error instanceof GraderLost)) throw error;
      reports.push(await errorReport(course, id, error.message));
    }
  }
  return reports;
}
