// One student's work on one exercise, in one attempt.
import { CourseError, type ExerciseReport, findAnswer, type Submission } from "@vecgrade/harness";
import { exerciseSection, markedLines } from "@vecgrade/reports/feedback";
import { highlight } from "@vecgrade/reports/html";
import { counted, nameAndId, pointsText } from "@vecgrade/reports/wording";
import { sentences } from "../lists.ts";
import { loadReports } from "../store/attempts.ts";
import type { Attempt } from "../store/facts.ts";
import { filesBehind, type PublishedAttempt, type PublishedStudent, publishedReport } from "../store/overview.ts";
import type { ReviewedResults } from "./results.ts";
import type { ReportView, WorkView } from "./views.ts";

/** With no exercise, the first that went wrong. With no attempt, the one that counts. */
export interface WorkQuery {
  student: string;
  exercise?: string;
  attempt?: string;
  file?: string;
}

export interface FoundWork {
  student: PublishedStudent;
  /** Of every exercise, on the answers that count. */
  reports: ExerciseReport[];
  exercise: string;
  attempt: Attempt;
  /** Absent if all of the student's work came too late. */
  counting?: Attempt;
  submission?: Submission;
  /** An attempt that does not count may never have been graded. */
  report?: ExerciseReport;
}

export function findWork(
  results: ReviewedResults,
  query: Omit<WorkQuery, "student">,
  student: PublishedStudent,
): FoundWork {
  const { out } = results;
  const { attempts } = student;
  const reports = publishedReport(out, student.file ?? "").exercises;
  const chosen = query.exercise
    ? reports.find(({ id }) => id === query.exercise)
    : (reports.find(({ status }) => status !== "passed" && status !== "not-started") ??
      reports.find(({ status }) => status === "passed") ??
      reports[0]);
  const answer = chosen && student.counted[reports.indexOf(chosen)];
  if (!chosen || !answer) throw new CourseError(`These results have no exercise "${query.exercise}".`);
  const at = query.attempt ? attempts.findIndex(({ id }) => id === query.attempt) : answer.attempt;
  if (at < 0) throw new CourseError(`${nameAndId(student)} has no such attempt.`);

  const counting = attempts[answer.attempt].isTooLate ? undefined : attempts[answer.attempt];
  const [attempt, exercise, counts] = [attempts[at], chosen.id, attempts[at] === counting];
  const report = counts ? chosen : attempt.source ? loadReports(out, attempt.source)[exercise]?.report : undefined;
  const submission = filesBehind(out, attempts, counts ? answer : { attempt: at });
  return { student, reports, exercise, attempt, counting, submission, report };
}

export function reportView(report?: ExerciseReport): ReportView {
  if (!report) return { reportHtml: "", marked: [] };
  const marked = markedLines(report).map(({ sentence, location: { file, line } }) => ({ file, line, sentence }));
  return { reportHtml: exerciseSection(report, { edits: true }).markup, marked };
}

function attemptLabel({ submittedAt, commit, daysLate, isTooLate }: PublishedAttempt, at: number): string {
  const when = submittedAt && new Date(submittedAt).toLocaleString("en-GB", { timeZoneName: "short" });
  const late = typeof daysLate === "number" ? daysLate > 0 && `${counted(daysLate, "day")} late` : daysLate && "late";
  return sentences(`Attempt ${at + 1}`, commit?.id.slice(0, 7), when, isTooLate ? "too late" : late).join(", ");
}

export function workView(results: ReviewedResults, query: WorkQuery): WorkView {
  const { student, reports, exercise, attempt, counting, submission, report } = findWork(
    results,
    query,
    results.student(query.student),
  );
  const { attempts } = student;
  const files = Object.keys(submission?.files ?? {}).sort();
  const answer = submission && findAnswer(submission, exercise, "");
  const file = [query.file, report?.file, answer?.kind === "found" && answer.file].find((name) =>
    files.includes(name || ""),
  );

  function codeOf(file: string, text: string): WorkView["code"] {
    const { lines, cut } = highlight(text);
    const isSame = (one: Attempt, at: number): boolean =>
      one === attempt || filesBehind(results.out, attempts, { attempt: at })?.files[file] === text;
    return {
      file,
      linesHtml: lines.map(({ markup }) => markup),
      cut,
      sameIn: attempts.filter(isSame).map(({ id }) => id),
    };
  }
  return {
    ...reportView(report),
    caveat: submission
      ? undefined
      : "No files are stored for this attempt. Run grade batch on the download that holds it.",
    concerns: student.concerns,
    notes: student.notes,
    teammates: results.teamOf(student).flatMap((other) => (other === student ? [] : nameAndId(other))),
    exercises: reports.map((one) => ({ id: one.id, status: one.status, points: pointsText(one) })),
    exercise,
    attempts: attempts.map((one, at) => ({ id: one.id, label: attemptLabel(one, at), counts: one === counting })),
    attempt: attempt.id,
    isWorthInspecting: Boolean(submission) && (!report || report.checks.some(({ status }) => status === "failed")),
    files,
    code: file && submission ? codeOf(file, submission.files[file]) : undefined,
  };
}
