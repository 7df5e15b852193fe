import { type Course, messageOf, type Submission } from "@vecgrade/harness";
import { digest } from "../digest.ts";
import { feedbackStamp, loadResult, type Result } from "../store/result.ts";
import type { Seat } from "../store/seating.ts";
import type { GradingJob } from "./graders.ts";
import type { Task } from "./task.ts";

export interface Scope {
  course: Course;
  out: string;
  /** The gradebook's exercises: those that were asked for, and those of earlier runs. */
  ids: string[];
  /** Those that were asked for. The others are graded only for a student who has no score for them. */
  asked: string[];
  fingerprints: GradingJob["fingerprints"];
}

/** A stored result that still holds, or what must be done, with the reason if the files could not be read. */
export type Plan = { result: Result } | { task: Task; unread?: string };

export async function planFor({ course, out, ids, asked, fingerprints }: Scope, seat: Seat): Promise<Plan> {
  const { student, file } = seat;
  let submission: Submission = { files: {}, unreadable: {} };
  let unread: string | undefined;
  try {
    submission = await seat.read();
  } catch (error) {
    unread = `The submission could not be read: ${messageOf(error)}`;
  }
  const contents = unread ?? digest(JSON.stringify(submission));

  const stored = seat.isStored ? loadResult(out, file) : undefined;
  const marks = stored?.marks ?? {};
  const stale = ids.filter((id) => {
    const mark = marks[id];
    if (!mark || mark.report.status === "grader-error") return true;
    if (!asked.includes(id)) return false;
    return mark.error !== undefined || mark.submission !== contents || mark.fingerprint !== fingerprints[id];
  });
  if (stale.length === 0 && stored?.feedbackStamp === feedbackStamp(out, file, course.title, ids)) {
    if (JSON.stringify(stored.student) === JSON.stringify(student)) return { result: stored };
  }
  const job = { submission, fingerprints: Object.fromEntries(stale.map((id) => [id, fingerprints[id]])) };
  return { task: { out, title: course.title, ids, student, file, marks, job, submission: contents }, unread };
}
