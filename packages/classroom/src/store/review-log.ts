// Staff's comments and rubric marks. They are a log that is only added to, apart from the other facts and their lock,
// so that a review and a batch can run at once and neither loses what the other wrote.
import { appendFileSync, existsSync, readFileSync, statSync } from "node:fs";
import { CourseError } from "@vecgrade/harness";
import { groupBy } from "../lists.ts";
import type { Attempt, StaffMark } from "./facts.ts";
import { storeIn } from "./folder.ts";

/** A comment never changes. An edit removes it and adds another, so two edits at once both survive. */
export interface StaffComment {
  id: string;
  /** The id under which the attempt was handed in. A roster may change the gradebook's, but not this. */
  student: string;
  attempt: string;
  text: string;
  /** Absent for a comment on the work as a whole. */
  exercise?: string;
  /** `code` is the line as it was, to quote once the file has changed. */
  place?: { file: string; line: number; code: string };
  /** The same for all that were made in one action, on several students. */
  series?: string;
}

/** With no score, it takes a mark away. */
export type RubricMark = Omit<StaffMark, "reason" | "score"> & { score?: number };

/** One action of staff's, which is stored whole or not at all. */
export interface ReviewChange {
  marks?: RubricMark[];
  comments?: StaffComment[];
  /** The ids of comments. */
  removed?: string[];
}

/** What the log comes to. Both maps are by student, and their lists have the oldest first. */
export interface Review {
  /** Grows with every change. */
  revision: number;
  comments: Map<string, StaffComment[]>;
  /** `order` tells which is the later of two marks that a student has under different ids. */
  marks: Map<string, (RubricMark & { order: number })[]>;
}

const logPath = (out: string): string => storeIn(out, "review.json-seq");

/** As in RFC 7464, this starts each record and a line feed ends it. So one that was cut short spoils no other. */
const RECORD_START = "\x1e";

/** Returns once the change is on the disk. */
export function appendToReview(out: string, change: ReviewChange): void {
  const record = JSON.stringify({ at: new Date().toISOString(), ...change });
  appendFileSync(logPath(out), `${RECORD_START}${record}\n`, { flush: true });
}

export const reviewRevision = (out: string): number => statSync(logPath(out), { throwIfNoEntry: false })?.size ?? 0;

function changesIn(log: string, path: string): ReviewChange[] {
  const whole = log.split(RECORD_START).filter((record) => record.includes("\n"));
  return whole.map((record, i) => {
    try {
      return JSON.parse(record.slice(0, record.indexOf("\n")));
    } catch {
      throw new CourseError(`Record ${i + 1} of ${path} is damaged. Restore the file from a backup.`);
    }
  });
}

export function loadReview(out: string): Review {
  const path = logPath(out);
  const log = existsSync(path) ? readFileSync(path) : Buffer.of();
  const changes = changesIn(log.toString(), path);
  const comments = new Map<string, StaffComment>();
  for (const { removed = [], comments: added = [] } of changes) {
    for (const id of removed) comments.delete(id);
    for (const comment of added) comments.set(comment.id, comment);
  }
  const marks = changes.flatMap((change) => change.marks ?? []).map((mark, order) => ({ ...mark, order }));
  return {
    revision: log.length,
    comments: groupBy(comments.values(), ({ student }) => [student]),
    marks: groupBy(marks, ({ student }) => [student]),
  };
}

interface Submitter {
  attempts: Attempt[];
}

const idsOf = ({ attempts }: Submitter): string[] => [...new Set(attempts.map(({ person }) => person.id))];

export const commentsOf = (review: Review, student: Submitter): StaffComment[] =>
  idsOf(student).flatMap((id) => review.comments.get(id) ?? []);

/** The student's latest mark for each criterion. */
export function rubricMarksOf(review: Review, student: Submitter): StaffMark[] {
  const all = idsOf(student).flatMap((id) => review.marks.get(id) ?? []);
  const latest = new Map(all.sort((a, b) => a.order - b.order).map((mark) => [mark.column, mark]));
  return [...latest.values()].flatMap(({ order, score, ...mark }) =>
    score === undefined ? [] : { ...mark, score, reason: "" },
  );
}
