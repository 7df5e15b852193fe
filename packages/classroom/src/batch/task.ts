import type { ExerciseReport } from "@vecgrade/harness";
import type { Mark, Result } from "../store/result.ts";
import { saveResult } from "../store/save-result.ts";
import type { Student } from "../student.ts";
import type { GradingJob } from "./graders.ts";

/** What is left to do for one student. */
export interface Task {
  out: string;
  title: string;
  /** The exercises that the feedback shows. */
  ids: string[];
  student: Student;
  file: string;
  marks: Result["marks"];
  job: GradingJob;
  /** A digest of the job's submission. */
  submission: string;
}

function markOf(task: Task, report: ExerciseReport): Mark {
  const { id, status, message } = report;
  const mark = { report, fingerprint: task.job.fingerprints[id], submission: task.submission };
  if (status === "grader-error") {
    const earlier = task.marks[id];
    const isGood = earlier && earlier.report.status !== "grader-error" && earlier.report.score > 0;
    return { ...(isGood ? earlier : mark), error: message ?? status };
  }
  return mark;
}

/** Stores the reports beside the student's other marks, and writes the feedback. */
export function finishTask(task: Task, reports: ExerciseReport[]): Result {
  const { out, title, ids, student, file } = task;
  const marks = { ...task.marks };
  for (const report of reports) marks[report.id] = markOf(task, report);
  return saveResult(out, title, ids, { student, file, marks });
}
