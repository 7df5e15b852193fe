// What the review server sends to its page. Fields named `…Html` are our own markup, with students' text escaped.
import type { RubricItem } from "@vecgrade/harness";
import type { StaffComment } from "../store/review-log.ts";

export interface StudentRow {
  key: string;
  /** The name and the id. */
  label: string;
  status: string;
  total?: number;
  /** The id of the latest attempt, which a mark is made on. Absent if there is no work. */
  latest?: string;
  /** The rubric's items that held up the total when the gradebook was written. */
  unmarked: string[];
  /** They started nothing in time, so a mark for a group passes them over. */
  hasNothingToMark: boolean;
}

/** Students who have something in common, by key. */
export interface StudentSet {
  id: string;
  section: string;
  title: string;
  exercise?: string;
  detail?: string;
  students: string[];
}

export interface ClassView {
  title: string;
  outOf: number;
  rubric: RubricItem[];
  students: StudentRow[];
  sets: StudentSet[];
}

/** The comments and marks as they are now, which may be ahead of the gradebook. */
export interface MarkingView {
  students: [key: string, { scores: (number | null)[]; comments: number }][];
  /** To use again, the commonest first. */
  usualComments: string[];
}

export interface GradebookState {
  kind: "current" | "updating" | "checks-changed" | "failed";
  message?: string;
}

/** Small enough to ask for every second. Either number changes when its view does. */
export interface Pulse {
  edition: string;
  revision: number;
  gradebook: GradebookState;
}

export interface ReportView {
  reportHtml: string;
  marked: { file: string; line: number; sentence: string }[];
  /** Why this is not all that was asked for. */
  caveat?: string;
}

export interface WorkView extends ReportView {
  concerns: string[];
  notes: string[];
  /** Who else gets a mark or a comment on this work. */
  teammates: string[];
  exercises: { id: string; status: string; points: string }[];
  exercise: string;
  attempts: { id: string; label: string; counts: boolean }[];
  attempt: string;
  /** Whether grading it again can show more than the stored report does. */
  isWorthInspecting: boolean;
  files: string[];
  code?: { file: string; linesHtml: string[]; cut?: string; sameIn: string[] };
}

export type CommentView = StaffComment & { copies: number };

export interface SimilarWork {
  /** For each submission, the keys of those who made it. */
  students: string[][];
  exercises: { id: string; percent: number }[];
}
