import type { ExerciseReport } from "@vecgrade/harness";
import type { Mark, Result } from "../store/result.ts";
import { saveResult } from "../store/save-result.ts";
import type { Student } from "../student.ts";
import type { GradeJob, Job } from "./job.ts";

/** What is left to do for one student. */
export interface Task {
  out: string;
  title: string;
  /** The exercises that the feedback shows. */
  ids: string[];
  student: Student;
  file: string;
  marks: Result["marks"];
  job: Job;
  /** A digest of the job's submission. */
  submission: string;
}

/** The result, or else the exercises that met the watchdog, and which must be retried alone before they count. */
export type Outcome = { result: Result } | { stopped: string[] };

const metWatchdog = ({ kind, checks }: ExerciseReport): boolean =>
  kind === "watchdog" || checks.some((check) => check.kind === "watchdog");

function markOf(task: Task, report: ExerciseReport, stopped: string[]): Mark {
  const { id, status, message } = report;
  const mark = { report, fingerprint: task.job.fingerprints[id], submission: task.submission };
  if (status === "grader-error") {
    const earlier = task.marks[id];
    const isGood = earlier && earlier.report.status !== "grader-error" && earlier.report.score > 0;
    return { ...(isGood ? earlier : mark), error: message ?? status };
  }
  return { ...mark, watchdog: metWatchdog(report) ? "twice" : stopped.includes(id) ? "once" : undefined };
}

/** Stores the reports beside the student's other marks, and writes the feedback. */
export function finishTask(task: Task, reports: ExerciseReport[], stopped: string[] = []): Result {
  const { out, title, ids, student, file } = task;
  const marks = { ...task.marks };
  for (const report of reports) marks[report.id] = markOf(task, report, stopped);
  return saveResult(out, title, ids, { student, file, marks });
}

export async function runTask(task: Task, gradeJob: GradeJob): Promise<Outcome> {
  const reports = Object.keys(task.job.fingerprints).length > 0 ? await gradeJob(task.job) : [];
  const stopped = reports.filter(metWatchdog).map(({ id }) => id);
  return stopped.length > 0 ? { stopped } : { result: finishTask(task, reports) };
}
