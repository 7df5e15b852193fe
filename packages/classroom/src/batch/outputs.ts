// The files that a batch writes for people to read.
import { type ExerciseReport, type RubricItem, reportOf, sumPoints } from "@vecgrade/harness";
import { classPage, type Findings } from "@vecgrade/reports/class-page";
import { feedbackPage } from "@vecgrade/reports/feedback";
import { jsonReport } from "@vecgrade/reports/json";
import type { Download } from "../download/download.ts";
import { feedbackOf } from "../feedback/assemble.ts";
import type { GradedAnswer } from "../gradebook/answers.ts";
import { gradebookSheet } from "../gradebook/columns.ts";
import type { ClassRecord, GradebookEntry } from "../gradebook/entry.ts";
import type { Member } from "../gradebook/members.ts";
import type { NotedEntry } from "../gradebook/notes.ts";
import { fillRoster, type Roster } from "../roster/roster.ts";
import { writeSheet } from "../sheet.ts";
import { feedbackPath, OUTPUTS } from "../store/folder.ts";
import { OVERVIEW, type Overview, overviewText, type PublishedStudent, publishedStudent } from "../store/overview.ts";
import { fileNamer, type MarkChange, type Publication, Publisher } from "../store/publish.ts";
import { commentsOf, type Review } from "../store/review-log.ts";

/** Enough to tell a report that has its findings from the same one without them. */
const foundIn = ({ excerpt, trace, checks }: ExerciseReport): boolean =>
  !!(excerpt ?? trace) || checks.some((check) => check.excerpt ?? check.clues ?? check.functionStart);

/** Whose mark has moved since the last gradebook. A new row is no change, but a new maximum is one. */
function changesIn(entries: GradebookEntry[], outOf: number, last: Publication): MarkChange[] {
  const totals = new Map(last.totals);
  const when = new Date().toISOString().replace(/\.\d+Z$/, "Z");
  return entries.flatMap(({ member: { id, name, key, formerIds }, total: after }) => {
    const earlier = [key, ...formerIds].filter((row) => totals.has(row)).map((row) => totals.get(row) ?? undefined);
    const before = earlier.find((total) => total !== undefined);
    const isSame = before === after && (after === undefined || (last.outOf ?? outOf) === outOf);
    if (earlier.length === 0 || isSame) return [];
    return [{ id, name, before, after, outOfBefore: last.outOf, outOfAfter: outOf, when }];
  });
}

const changesCsv = (changes: MarkChange[]): string =>
  writeSheet([
    ["student", "name", "before", "after", "change", "out_of_before", "out_of_after", "when"],
    ...changes.map(({ id, name, before, after, outOfBefore, outOfAfter, when }) => {
      const change = before === undefined || after === undefined ? undefined : sumPoints([after, -before]);
      return [id, name, before, after, change, outOfBefore, outOfAfter, when];
    }),
  ]);

/** What is known of the outputs before any grading. */
export interface OutputPlan extends Pick<Download, "strays" | "ambiguous">, Pick<ClassRecord, "points" | "rules"> {
  out: string;
  title: string;
  exercises: string[];
  rubric: RubricItem[];
  review: Review;
  outOf: number;
  members: Member[];
  roster?: Roster;
}

export interface WrittenOutputs {
  /** What the run before had written. */
  last: Publication;
  /** Those of this run. */
  changes: MarkChange[];
  /** The names of the teacher's files, in the order in which to mention them. */
  names: string[];
  /** Where spreadsheets that someone had edited were copied, before they were replaced. */
  copies: string[];
}

export class OutputWriter {
  private readonly publisher: Publisher;
  /** The name of the feedback of each student who handed in. */
  private readonly files: Map<Member, string>;
  private readonly students = new Map<Member, PublishedStudent>();

  constructor(
    private readonly plan: OutputPlan & Pick<ClassRecord, "latenessOf">,
    private readonly fingerprints: Record<string, string>,
  ) {
    this.publisher = new Publisher(plan.out);
    const nameFile = fileNamer(this.publisher.last.pages.map(([file]) => file));
    const submitters = plan.members.filter(({ attempts }) => attempts.length > 0);
    this.files = new Map(submitters.map((member) => [member, nameFile(member.key)]));
  }

  addFeedback(entry: NotedEntry, answers: GradedAnswer[]): void {
    const { out, title, outOf, rubric, review, latenessOf } = this.plan;
    const file = this.files.get(entry.member);
    const student = publishedStudent(entry, answers, latenessOf(entry.member), file);
    this.students.set(entry.member, student);
    if (file === undefined) return;
    const report = reportOf(
      title,
      answers.map((answer) => answer.report),
    );
    const comments = commentsOf(review, student);
    // The feedback follows from these, which are far shorter than it is.
    const origins = answers.map(({ attempt, report, error }) => [attempt.id, report.score, error, foundIn(report)]);
    const { id, name, total, rubricScores, reasons, attempts } = student;
    const work = [attempts.map(({ id, returnTo }) => [id, returnTo]), origins];
    const causes = [title, this.fingerprints, outOf, rubric, id, name, total, rubricScores, reasons, work, comments];
    this.publisher.addFeedback(file, JSON.stringify(causes), {
      json: () => jsonReport(report),
      html: () => feedbackPage(feedbackOf(out, this.plan, student, report, comments)),
    });
  }

  /** Puts the feedback and the teacher's files in place together. */
  async publish(entries: NotedEntry[], findings: Findings): Promise<WrittenOutputs> {
    const { exercises, outOf, roster } = this.plan;
    const { last } = this.publisher;
    const changes = changesIn(entries, outOf, last);
    const allChanges = [...last.changes, ...changes];
    const marks = entries.flatMap(({ member: { enrolled }, total }) =>
      enrolled && total !== undefined ? [[enrolled, total] as const] : [],
    );
    const outputs = {
      [OUTPUTS.gradebook]: gradebookSheet(this.plan, entries, ({ member }) => {
        const file = this.files.get(member);
        return file && feedbackPath(file, "html");
      }),
      ...(roster && { [OUTPUTS.roster]: fillRoster(roster, new Map(marks), outOf) }),
      [OUTPUTS.changes]: changesCsv(allChanges),
      [OUTPUTS.page]: this.classPageOf(entries, findings),
    };
    const totals: Publication["totals"] = entries.map(({ member, total }) => [member.key, total ?? null]);
    // The overview is put in place after the rest, so that it never says that a stale gradebook is up to date.
    const copies = await this.publisher.publish(
      { [OVERVIEW]: overviewText(this.overviewOf(entries, findings)), ...outputs },
      { exercises, outOf, totals, changes: allChanges },
    );
    return { last, changes, names: Object.keys(outputs), copies };
  }

  private overviewOf(entries: NotedEntry[], findings: Findings): Overview {
    const { title, outOf, exercises, rubric, review } = this.plan;
    const students = entries.flatMap(({ member }) => this.students.get(member) ?? []);
    const { fingerprints } = this;
    return { title, outOf, exercises, fingerprints, rubric, reviewRevision: review.revision, students, findings };
  }

  private classPageOf(entries: NotedEntry[], findings: Findings): string {
    const { title, outOf, strays, ambiguous } = this.plan;
    const students = entries.map(({ member, scores, total, unmarked, notes }) => {
      const { id, name, key } = member;
      const file = this.files.get(member);
      const feedback = file && feedbackPath(encodeURIComponent(file), "html");
      const fromChecks = scores.every((score) => typeof score === "number") ? sumPoints(scores) : undefined;
      return {
        id,
        name,
        key,
        total,
        fromChecks,
        awaitsMarks: unmarked.length > 0,
        notes: notes.forStaff,
        decisions: notes.decisions,
        feedback,
      };
    });
    return classPage({ course: title, maxScore: outOf, students, strays, ambiguous, ...findings });
  }
}
