// The review's slow work, in a process of its own so that a save never waits for it.
import {
  Course,
  CourseError,
  type ExerciseReport,
  findAnswer,
  gradeExercise,
  investigate,
  otherEditedFiles,
  type Submission,
} from "@vecgrade/harness";
import { serve } from "@vecgrade/harness/background";
import type { HandIn } from "../download/download.ts";
import { catchUp, withSeedOf } from "../feedback/catch-up.ts";
import type { Likeness } from "../similarity/compare.ts";
import { filesBehind, loadOverview, type PublishedStudent, teamsIn } from "../store/overview.ts";
import type { SimilarWork } from "./views.ts";

export interface ReviewSettings {
  /** The course's folder. */
  root: string;
  out: string;
}

export interface Tasks {
  /** Grades an answer again, with its hidden checks shown in full, and looks for the line at fault. */
  inspect(exercise: string, submission: Submission): Promise<ExerciseReport>;
  catchUp(mayRegrade: boolean): Promise<boolean>;
  findSimilar(): Promise<SimilarWork[]>;
  /** The markup of two students' matching code. */
  sideBySide(exercise: string, keys: string[]): Promise<string>;
}

/** Far more than comparing a class of ten thousand takes. */
const CPU_SECONDS = 600;

async function compareCounted(course: Course, out: string): Promise<Likeness[]> {
  const { compareClass, toRead } = await import("../similarity/compare.ts");
  const overview = loadOverview(out);
  if (!overview) return [];
  const exercises = await Promise.all(overview.exercises.map((id) => course.exercise(id)));
  function answersOf({ attempts, counted }: PublishedStudent): Submission {
    const stored = new Map(counted.map(({ attempt }) => [attempt, undefined as Submission | undefined]));
    for (const attempt of stored.keys()) stored.set(attempt, filesBehind(out, attempts, { attempt }));
    const files = exercises.flatMap(({ id, stub, otherStubs }, i) => {
      const submission = stored.get(counted[i].attempt);
      const found = submission && findAnswer(submission, id, stub);
      if (!submission || found?.kind !== "found") return [];
      const paths = [found.file, ...otherEditedFiles(submission, otherStubs, found.file)];
      return paths.filter((path) => path in submission.files).map((path) => [path, submission.files[path]]);
    });
    return { files: Object.fromEntries(files), unreadable: {} };
  }
  const handIns = teamsIn(overview).map((team): HandIn => {
    return { people: team.map(({ key, name }) => ({ id: key, name })), read: async () => answersOf(team[0]) };
  });
  return toRead(await compareClass(handIns, exercises));
}

serve(async ({ root, out }: ReviewSettings) => {
  const course = await Course.load(root);
  const seeded = withSeedOf(course, out);
  let comparison: Promise<Likeness[]> | undefined;
  const compared = (): Promise<Likeness[]> => (comparison ??= compareCounted(course, out));

  const tasks: Tasks = {
    async inspect(exercise, submission) {
      const forStaff = { reveal: true, edits: true };
      return investigate(seeded, await gradeExercise(seeded, exercise, submission, forStaff), submission, forStaff);
    },
    catchUp: (mayRegrade) => catchUp(course, out, mayRegrade),
    findSimilar: async () =>
      (await compared()).map(({ people, evidence }) => ({
        students: people.map((team) => team.map(({ id }) => id)),
        exercises: evidence.map(({ exercise, similarity }) => ({
          id: exercise,
          percent: Math.round(100 * similarity),
        })),
      })),
    async sideBySide(exercise, keys) {
      const { sideBySide } = await import("../similarity/side-by-side.ts");
      for (const shared of (await compared()).flatMap(({ evidence }) => evidence)) {
        const answers = keys.flatMap((key) =>
          shared.answers.filter(({ people }) => people.some(({ id }) => id === key)),
        );
        if (shared.exercise === exercise && answers.length === 2)
          return sideBySide(answers, shared.fingerprints()).markup;
      }
      throw new CourseError(`These two students' answers to ${exercise} do not match.`);
    },
  };
  return ([name, ...args]: [keyof Tasks, ...never[]]) =>
    (tasks[name] as (...args: never[]) => Promise<unknown>)(...args);
}, CPU_SECONDS);
