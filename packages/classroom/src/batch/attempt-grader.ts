import { type Course, type ExerciseReport, needsInvestigating, type Submission, unreadWork } from "@vecgrade/harness";
import { answerLanguage } from "@vecgrade/harness/archive";
import { type AnswerReader, type GradedAnswer, isStarted } from "../gradebook/answers.ts";
import { loadReports, loadSource, saveReports } from "../store/attempts.ts";
import type { Attempt } from "../store/facts.ts";
import { digest } from "../store/folder.ts";
import { scoresOfVersion1 } from "../store/formats.ts";
import { blankReport, errorReport, type Graders } from "./graders.ts";

const NO_SOURCE = "The first release stored no files. Run the download that holds this work again.";
const LOST_SOURCE = "The stored copy of this work is missing or damaged. Run the download that holds it again.";

const errorIn = ({ status, message }: ExerciseReport): string | undefined =>
  status === "grader-error" ? (message ?? status) : undefined;

/** Grades stored attempts. A report is made once for the same files and fingerprint, and a grader error is not kept. */
export class AttemptGrader implements AnswerReader {
  /** The hashes of the sources that needed grading in this run. */
  readonly graded = new Set<string>();
  /** Each as its source's hash and its exercise's id. */
  private readonly investigated = new Set<string>();
  /** Students who share a source wait for one another, so that it is graded once. */
  private readonly inHand = new Map<string, Promise<unknown>>();

  constructor(
    private readonly out: string,
    private readonly course: Course,
    /** Of each of the assignment's exercises. */
    readonly fingerprints: Record<string, string>,
    private readonly graders: Graders,
  ) {}

  async answersIn(attempt: Attempt, ids: string[], earlier: Attempt[], later: Attempt[]): Promise<GradedAnswer[]> {
    const { source, scoresIn, readError } = attempt;
    if (scoresIn !== undefined) return this.answersOfVersion1(attempt, scoresIn, ids);
    // Most reports are in the cache, and then the files need not be read at all.
    let reports = source === undefined ? undefined : this.current(source, ids);
    const isPlain = (report: ExerciseReport): boolean => isStarted(report) && report.kind !== "import";
    if (reports?.length === ids.length && reports.every(isPlain) && !attempt.isDraft) {
      return reports.map((report) => ({ attempt, report }));
    }

    const submission = this.filesOf(attempt);
    if (source === undefined || !submission) {
      const error = source ? LOST_SOURCE : `The submission could not be read: ${readError}`;
      return Promise.all(
        ids.map(async (id) => ({ attempt, report: await errorReport(this.course, id, error), error })),
      );
    }
    if (reports?.length !== ids.length) reports = await this.reportsOn(source, submission, ids);
    const exercises = await Promise.all(ids.map((id) => this.course.exercise(id)));
    const files = this.withoutRenamed(submission, later);
    const unread = unreadWork({ ...submission, files, isDraft: attempt.isDraft }, exercises, this.course.ids);
    const answers: GradedAnswer[] = [];
    for (const alone of reports) {
      const report = alone.kind === "import" ? await this.withEarlierFiles(alone, submission, earlier) : alone;
      // Some files prove unreadable only when they are loaded.
      const doubt = unread.get(report.id) ?? (report.kind === "unusable-file" ? report.message : undefined);
      answers.push({ attempt, report, doubt, error: errorIn(report), usesEarlierFiles: report !== alone });
    }
    return answers;
  }

  noAnswers(attempt: Attempt, ids: string[]): Promise<GradedAnswer[]> {
    return Promise.all(ids.map(async (id) => ({ attempt, report: await blankReport(this.course, id) })));
  }

  filesOf({ source }: Attempt): Submission | undefined {
    return source === undefined ? undefined : loadSource(this.out, source);
  }

  lastReport({ source, scoresIn }: Attempt, id: string): ExerciseReport | undefined {
    if (scoresIn !== undefined) return scoresOfVersion1(this.out, scoresIn)?.marks[id]?.report;
    return source === undefined ? undefined : loadReports(this.out, source)[id]?.report;
  }

  /** Whether the report on an answer has faults whose places have yet to be looked for. */
  isUninvestigated({ attempt: { source }, report, usesEarlierFiles }: GradedAnswer): boolean {
    const isStored = source !== undefined && !usesEarlierFiles;
    return isStored && needsInvestigating(report) && !this.investigated.has(`${source} ${report.id}`);
  }

  /** Adds the findings to the stored reports on these exercises of one source. */
  async investigate(source: string, wanted: string[]): Promise<void> {
    const [submission, cached] = [loadSource(this.out, source), loadReports(this.out, source)];
    const reports = this.current(source, wanted);
    if (!submission || reports.length === 0) return;
    const fingerprints = Object.fromEntries(reports.map(({ id }) => [id, this.fingerprints[id]]));
    const found = await this.graders.grade({ submission, fingerprints, reports });
    for (const [i, marked] of reports.entries()) {
      // A search that kills its process must not change a mark.
      const isSound = (["status", "score", "kind"] as const).every((field) => found[i][field] === marked[field]);
      cached[marked.id] = {
        fingerprint: fingerprints[marked.id],
        report: isSound ? found[i] : marked,
        isInvestigated: true,
      };
    }
    saveReports(this.out, source, cached);
  }

  private current(source: string, ids: string[]): ExerciseReport[] {
    const cached = loadReports(this.out, source);
    return ids.flatMap((id) => {
      if (cached[id]?.fingerprint !== this.fingerprints[id]) return [];
      if (cached[id].isInvestigated) this.investigated.add(`${source} ${id}`);
      return cached[id].report;
    });
  }

  private answersOfVersion1(attempt: Attempt, file: string, ids: string[]): Promise<GradedAnswer[]> {
    const marks = scoresOfVersion1(this.out, file)?.marks;
    return Promise.all(
      ids.map(async (id): Promise<GradedAnswer> => {
        const mark = marks?.[id];
        if (!mark)
          return { attempt, report: await blankReport(this.course, id), doubt: `It has no score. ${NO_SOURCE}` };
        const error = errorIn(mark.report) && NO_SOURCE;
        return { attempt, report: mark.report, digestOfVersion1: mark.submission, error };
      }),
    );
  }

  /** A misnamed file is no longer in doubt once a later attempt has it under an exercise's name. */
  private withoutRenamed({ files }: Submission, later: Attempt[]): Submission["files"] {
    const isAnswer = (path: string): boolean => this.course.ids.some((id) => answerLanguage(path, id));
    const laterFiles = later.flatMap((attempt) => Object.entries(this.filesOf(attempt)?.files ?? {}));
    const answers = new Set(laterFiles.flatMap(([path, text]) => (isAnswer(path) ? text : [])));
    return Object.fromEntries(Object.entries(files).filter(([path, text]) => isAnswer(path) || !answers.has(text)));
  }

  /** A student who hands in one file again may leave out the files that it imports. */
  private async withEarlierFiles(
    alone: ExerciseReport,
    submission: Submission,
    earlier: Attempt[],
  ): Promise<ExerciseReport> {
    const sources = earlier.map((attempt) => this.filesOf(attempt));
    const files = Object.assign({}, ...[...sources, submission].map((one) => one?.files));
    if (Object.keys(files).length === Object.keys(submission.files).length) return alone;
    const joined = { ...submission, files };
    const [report] = await this.reportsOn(digest(JSON.stringify(joined)), joined, [alone.id]);
    return errorIn(report) || (report.file === alone.file && report.kind !== "import") ? report : alone;
  }

  private reportsOn(hash: string, submission: Submission, ids: string[]): Promise<ExerciseReport[]> {
    const reports = Promise.resolve(this.inHand.get(hash))
      .then(() => this.gradeStale(hash, submission, ids))
      .finally(() => this.inHand.get(hash) === reports && this.inHand.delete(hash));
    this.inHand.set(hash, reports);
    return reports;
  }

  private async gradeStale(hash: string, submission: Submission, ids: string[]): Promise<ExerciseReport[]> {
    const cached = loadReports(this.out, hash);
    const stale = ids.filter((id) => cached[id]?.fingerprint !== this.fingerprints[id]);
    const fingerprints = Object.fromEntries(stale.map((id) => [id, this.fingerprints[id]]));
    const fresh = stale.length > 0 ? await this.graders.grade({ submission, fingerprints }) : [];
    for (const report of fresh) {
      if (!errorIn(report)) cached[report.id] = { fingerprint: fingerprints[report.id], report };
    }
    if (fresh.length > 0) {
      this.graded.add(hash);
      saveReports(this.out, hash, cached);
    }
    return ids.flatMap((id) => fresh.find((report) => report.id === id) ?? cached[id]?.report ?? []);
  }
}
