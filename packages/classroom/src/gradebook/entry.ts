import { sumPoints } from "@vecgrade/harness";
import { lastSeen } from "../store/attempts.ts";
import type { Attempt, Facts, StaffMark } from "../store/facts.ts";
import { type GradedAnswer, isStarted } from "./answers.ts";
import { isLate, type Lateness } from "./lateness.ts";
import type { Member } from "./members.ts";
import type { Override } from "./overrides.ts";
import type { MarkingRules } from "./rules.ts";

export type EntryStatus =
  "graded" | "needs-decision" | "needs-marking" | "grader-error" | "absent" | "unmatched" | "not-in-download";

type Score = number | "grader-error" | undefined;

/** The gradebook's columns: the points of each exercise, in order. */
export type Points = Map<string, number>;

/** All that a gradebook is derived from, but for the grading. */
export interface ClassRecord {
  facts: Facts;
  rules: MarkingRules;
  points: Points;
  /** The highest score of each column that staff can set. */
  limits: Map<string, number>;
  latenessOf(member: Member): Lateness;
  members: Member[];
  staffMarks: Map<Member, StaffMark[]>;
}

/** One row of the gradebook. */
export interface GradebookEntry {
  member: Member;
  /** One for each exercise. */
  scores: Score[];
  /** One for each item of the rubric. */
  rubricScores: (number | undefined)[];
  late?: boolean;
  /** Of the latest answer that counts, where the source says. */
  daysLate?: number;
  lateDaysUsed: number;
  /** Those that hold the answers that count. */
  commits: string[];
  penalty?: number;
  /** Absent for a student who has no score, which is not a score of 0. */
  total?: number;
  status: EntryStatus;
  /** The exercises that wait for a person to decide. */
  undecided: string[];
  /** The items of the rubric that wait for a mark. */
  unmarked: string[];
  /** No answer that counts is started, so an item with no mark is 0. */
  hasNothingToMark: boolean;
}

/** A report that could not be made again stands as its share of the maximum that it had. */
export function scoreOf({ report, doubt, attempt }: GradedAnswer, points: Points): Score {
  if (report.status === "grader-error") return report.status;
  if (doubt && (attempt.isDraft || !isStarted(report))) return undefined;
  return report.maxScore > 0 ? sumPoints([(report.score * (points.get(report.id) ?? 0)) / report.maxScore]) : 0;
}

const isInLastDownload = (attempt: Attempt, { downloads }: Facts): boolean =>
  lastSeen(attempt) === downloads.length - 1;

export const isPresent = ({ attempts }: Member, facts: Facts): boolean =>
  attempts.some((attempt) => isInLastDownload(attempt, facts));

/** Whether the download has work of the student's, but not their latest. */
export const isAheadOfDownload = (member: Member, facts: Facts): boolean =>
  isPresent(member, facts) && !isInLastDownload(member.attempts[member.attempts.length - 1], facts);

function statusOf(
  member: Member,
  answers: GradedAnswer[],
  { undecided, unmarked }: Pick<GradebookEntry, "undecided" | "unmarked">,
  facts: Facts,
): EntryStatus {
  if (member.attempts.length === 0) return "absent";
  if (answers.some(({ error }) => error !== undefined)) return "grader-error";
  if (undecided.length > 0) return "needs-decision";
  if (facts.assignment.roster && !member.enrolled) return "unmatched";
  if (unmarked.length > 0) return "needs-marking";
  return isPresent(member, facts) ? "graded" : "not-in-download";
}

const sumOf = (scores: Score[]): number => sumPoints(scores.filter((score) => typeof score === "number"));

type LateCharge = Pick<GradebookEntry, "late" | "daysLate" | "lateDaysUsed"> & { lost: number };

function chargeOf(answers: GradedAnswer[], scores: Score[], rubricPoints: number, lateness: Lateness): LateCharge {
  // An empty zip that comes late does not make the work before it late.
  const work = answers.filter(({ report }, i) => isStarted(report) || scores[i] !== 0);
  const days = (work.length > 0 ? work : answers).map(({ attempt }) => lateness.daysLate(attempt));
  const earning = answers.flatMap(({ attempt }, i) =>
    sumOf([scores[i]]) > 0 ? { attempt, score: sumOf([scores[i]]) } : [],
  );
  // One late repair does not make the marks for all of the work late.
  const [earliest] = work
    .map(({ attempt }) => attempt)
    .sort(
      (a, b) => lateness.percentLost(a) - lateness.percentLost(b) || lateness.lateDaysFor(a) - lateness.lateDaysFor(b),
    );
  if (earliest && rubricPoints > 0) earning.push({ attempt: earliest, score: rubricPoints });
  return {
    late: days.some(isLate) || isLate(days[0]),
    daysLate: days.length > 0 && days.every((count) => typeof count === "number") ? Math.max(...days) : undefined,
    lateDaysUsed: Math.max(0, ...earning.map(({ attempt }) => lateness.lateDaysFor(attempt))),
    lost: sumPoints(earning.map(({ attempt, score }) => (score * lateness.percentLost(attempt)) / 100)),
  };
}

/** `answers` has one for each exercise, or none for a student who is absent. */
export function entryOf(
  member: Member,
  answers: GradedAnswer[],
  overrides: Override[],
  { points, facts, rules, latenessOf }: ClassRecord,
): GradebookEntry {
  const manual = (column: string): Override | undefined => overrides.find((mark) => mark.column === column);
  // A mark that was made on other code decides nothing about this work.
  const isDecided = (id: string): boolean => [manual(id), manual("total")].some((mark) => mark && !mark.isOnOtherCode);
  const undecided = answers.flatMap(({ doubt, report }) => (doubt && !isDecided(report.id) ? report.id : []));

  const scores = [...points.keys()].map((id, i) => manual(id)?.score ?? (answers[i] && scoreOf(answers[i], points)));
  const hasNothingToMark =
    answers.length > 0 && answers.every(({ report, doubt }) => report.status === "not-started" && !doubt);
  // A mark for the whole class must not reach work that came after the cut-off. Only an override has a reason.
  const isTooLate = answers.length > 0 && answers.every(({ attempt }) => latenessOf(member).isTooLate(attempt));
  const rubricScores = rules.rubric.map(({ id, points }) => {
    const score = isTooLate && !manual(id)?.reason ? undefined : manual(id)?.score;
    return score === undefined ? (hasNothingToMark ? 0 : undefined) : Math.min(score, points);
  });
  const isAwaited = answers.length > 0 && !manual("total");
  const unmarked = rules.rubric.flatMap(({ id }, i) => (isAwaited && rubricScores[i] === undefined ? id : []));
  const all = [...scores, ...rubricScores];
  const isComplete = answers.length > 0 ? all.every(Number.isFinite) : all.some(Number.isFinite);
  const earned = isComplete && undecided.length === 0 ? sumOf(all) : undefined;

  const { lost, ...charge } = chargeOf(answers, scores, sumOf(rubricScores), latenessOf(member));
  const penalty = earned === undefined ? undefined : Math.min(earned, manual("penalty")?.score ?? lost);
  const computed = earned === undefined ? undefined : sumPoints([earned, -(penalty ?? 0)]);
  return {
    member,
    scores,
    rubricScores,
    ...charge,
    lateDaysUsed: manual("penalty") || manual("total") ? 0 : charge.lateDaysUsed,
    commits: [
      ...new Set(
        answers.flatMap(({ attempt }) => (latenessOf(member).isTooLate(attempt) ? [] : (attempt.commit?.id ?? []))),
      ),
    ],
    penalty,
    total: undecided.length > 0 ? undefined : (manual("total")?.score ?? computed),
    status: statusOf(member, answers, { undecided, unmarked }, facts),
    undecided,
    unmarked,
    hasNothingToMark,
  };
}
