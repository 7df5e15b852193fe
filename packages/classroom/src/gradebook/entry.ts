import { sumPoints } from "@vecgrade/harness";
import { lastSeen } from "../store/attempts.ts";
import type { Attempt, Facts, StaffMark } from "../store/facts.ts";
import { type GradedAnswer, isStarted } from "./answers.ts";
import type { Member } from "./members.ts";
import type { Override } from "./overrides.ts";

export type EntryStatus = "graded" | "needs-decision" | "grader-error" | "absent" | "unmatched" | "not-in-download";

type Score = number | "grader-error" | undefined;

/** The gradebook's columns: the points of each exercise, in order. */
export type Points = Map<string, number>;

/** All that a gradebook is derived from, but for the grading. */
export interface ClassRecord {
  facts: Facts;
  points: Points;
  members: Member[];
  staffMarks: Map<Member, StaffMark[]>;
}

/** One row of the gradebook. */
export interface GradebookEntry {
  member: Member;
  /** One for each exercise. */
  scores: Score[];
  late?: boolean;
  penalty?: number;
  /** Absent for a student who has no score, which is not a score of 0. */
  total?: number;
  status: EntryStatus;
  /** The exercises that wait for a person to decide. */
  undecided: string[];
}

/** A report that could not be made again stands as its share of the maximum that it had. */
export function scoreOf({ report, doubt, attempt }: GradedAnswer, points: Points): Score {
  if (report.status === "grader-error") return report.status;
  if (doubt && (attempt.isDraft || !isStarted(report))) return undefined;
  return report.maxScore > 0 ? sumPoints([(report.score * (points.get(report.id) ?? 0)) / report.maxScore]) : 0;
}

export function isLate(
  attempt: Attempt,
  { attempts, enrolled }: Member,
  { assignment: { due } }: Facts,
): boolean | undefined {
  if (due && attempt.submittedAt) return Date.parse(attempt.submittedAt) > Date.parse(due);
  return attempt.late ?? (attempt === attempts.at(-1) ? enrolled?.late : undefined) ?? attempt.lateOnRoster;
}

const isInLastDownload = (attempt: Attempt, { downloads }: Facts): boolean =>
  lastSeen(attempt) === downloads.length - 1;

export const isPresent = ({ attempts }: Member, facts: Facts): boolean =>
  attempts.some((attempt) => isInLastDownload(attempt, facts));

/** Whether the download has work of the student's, but not their latest. */
export const isAheadOfDownload = (member: Member, facts: Facts): boolean =>
  isPresent(member, facts) && !isInLastDownload(member.attempts[member.attempts.length - 1], facts);

function statusOf(member: Member, answers: GradedAnswer[], undecided: string[], facts: Facts): EntryStatus {
  if (member.attempts.length === 0) return "absent";
  if (answers.some(({ error }) => error !== undefined)) return "grader-error";
  if (undecided.length > 0) return "needs-decision";
  if (facts.assignment.roster && !member.enrolled) return "unmatched";
  return isPresent(member, facts) ? "graded" : "not-in-download";
}

/** `answers` has one for each exercise, or none for a student who is absent. */
export function entryOf(
  member: Member,
  answers: GradedAnswer[],
  overrides: Override[],
  points: Points,
  facts: Facts,
): GradebookEntry {
  const manual = (column: string): Override | undefined => overrides.find((mark) => mark.column === column);
  // A mark that was made on other code decides nothing about this work.
  const isDecided = (id: string): boolean => [manual(id), manual("total")].some((mark) => mark && !mark.isOnOtherCode);
  const undecided = answers.flatMap(({ doubt, report }) => (doubt && !isDecided(report.id) ? report.id : []));

  const scores = [...points.keys()].map((id, i) => manual(id)?.score ?? (answers[i] && scoreOf(answers[i], points)));
  const sumOf = (some: Score[]): number => sumPoints(some.filter((score) => typeof score === "number"));
  const isComplete = answers.length > 0 ? scores.every(Number.isFinite) : scores.some(Number.isFinite);
  const earned = isComplete && undecided.length === 0 ? sumOf(scores) : undefined;

  const lateness = answers.map(({ attempt }) => isLate(attempt, member, facts));
  // An empty zip that comes late does not make the work before it late.
  const ofWork = lateness.filter((_, i) => isStarted(answers[i].report) || scores[i] !== 0);
  const late = ofWork.includes(true) || (ofWork.length > 0 ? ofWork : lateness)[0];
  const lost = sumPoints([(sumOf(scores.filter((_, i) => lateness[i])) * (facts.assignment.latePenalty ?? 0)) / 100]);
  const penalty = earned === undefined ? undefined : Math.min(earned, manual("penalty")?.score ?? lost);

  const computed = earned === undefined ? undefined : sumPoints([earned, -(penalty ?? 0)]);
  const total = undecided.length > 0 ? undefined : (manual("total")?.score ?? computed);
  return { member, scores, late, penalty, total, status: statusOf(member, answers, undecided, facts), undecided };
}
