import { type Course, type ExerciseReport, gradeExercise, type Submission } from "@vecgrade/harness";

/** One submission to be graded, in another process or on another machine. It holds no check and no solution. */
export interface GradingJob {
  submission: Submission;
  /** The exercises to grade. */
  fingerprints: Record<string, string>;
  /** A seed that the batch drew for itself, which the grader's copy of the course cannot hold. */
  seed?: string;
  /** The reports that these exercises already have. With them, the job is to find where their faults lie. */
  reports?: ExerciseReport[];
}

/** Whatever does a batch's grading: processes on this machine, or workers behind a queue. */
export interface Graders {
  /** How many jobs it takes to keep them all busy. */
  capacity: number;
  /** Gives a report for each of the job's exercises. It rejects only if no other job could be graded either. */
  grade(job: GradingJob): Promise<ExerciseReport[]>;
  close(): Promise<void>;
}

const SEEDS_KEPT = 4;

export async function fingerprintsOf(course: Course, ids: string[]): Promise<GradingJob["fingerprints"]> {
  return Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await course.fingerprint(id)])));
}

/** Returns a function that gives `course` under a job's seed, or nothing if the job was made for another course. */
export function courseFinder(course: Course): (job: GradingJob) => Promise<Course | undefined> {
  const bySeed = new Map<string, { seeded: Course; own: Map<string, string> }>();
  return async ({ fingerprints, seed = course.seed }) => {
    const known = bySeed.get(seed) ?? { seeded: course.withSeed(seed), own: new Map() };
    // A worker serves one batch after another, and each may bring a seed.
    if (bySeed.set(seed, known).size > SEEDS_KEPT) bySeed.delete([...bySeed.keys()][0]);
    const { seeded, own } = known;
    for (const [id, fingerprint] of Object.entries(fingerprints)) {
      if (!own.has(id) && course.ids.includes(id)) own.set(id, await seeded.fingerprint(id));
      if (own.get(id) !== fingerprint) return undefined;
    }
    return seeded;
  };
}

/** The report of an exercise on which no check has run. */
export const blankReport = (course: Course, id: string): Promise<ExerciseReport> =>
  gradeExercise(course, id, { files: {}, unreadable: {} });

/** The report of an exercise that could not be graded, through no fault of the student's. */
export async function errorReport(course: Course, id: string, message: string): Promise<ExerciseReport> {
  const blank = await blankReport(course, id);
  const status = "grader-error";
  return { ...blank, status, message, checks: blank.checks.map((check) => ({ ...check, status })) };
}
