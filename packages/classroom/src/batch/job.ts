import { type Course, CourseError, type ExerciseReport, grade, type Submission } from "@vecgrade/harness";

/** One submission to be graded, in another thread or on another machine. It holds nothing of the course. */
export interface Job {
  submission: Submission;
  /** The exercises to grade. */
  fingerprints: Record<string, string>;
}

/** Gives a report for each of the job's exercises. It rejects if the thread or machine that had the job is lost. */
export type GradeJob = (job: Job) => Promise<ExerciseReport[]>;

export async function fingerprintsOf(course: Course, ids: string[]): Promise<Job["fingerprints"]> {
  return Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await course.fingerprint(id)])));
}

/** Grades jobs with `course`, refusing those that were made for any other. */
export function jobGrader(course: Course): GradeJob {
  const own = new Map<string, string>();
  return async ({ submission, fingerprints }) => {
    for (const [id, fingerprint] of Object.entries(fingerprints)) {
      if (!own.has(id) && course.ids.includes(id)) own.set(id, await course.fingerprint(id));
      if (own.get(id) !== fingerprint) {
        throw new CourseError(`The fingerprint of ${id} is not the job's. Was the course changed during the run?`);
      }
    }
    return (await grade(course, Object.keys(fingerprints), submission)).exercises;
  };
}
