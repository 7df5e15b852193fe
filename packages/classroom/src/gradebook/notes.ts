// A row of the gradebook in words: for staff, and for the student.
import { type ExerciseReport, sumPoints } from "@vecgrade/harness";
import { groupBy, sentences } from "../lists.ts";
import type { Facts } from "../store/facts.ts";
import { type GradedAnswer, isStarted } from "./answers.ts";
import { type GradebookEntry, isAheadOfDownload, isLate, isPresent, type Points, scoreOf } from "./entry.ts";
import type { Override } from "./overrides.ts";

interface Notes {
  /** What a person must decide before there is a total. */
  decisions: string[];
  /** What staff should look at. */
  warnings: string[];
  /** All that staff are told, those two included. */
  forStaff: string[];
  /** How the final mark comes from the report. */
  forStudent: string[];
}

export type NotedEntry = GradebookEntry & { notes: Notes };

/** Each distinct note once, after the exercises that have it. */
function byExercise(answers: GradedAnswer[], noteOn: (answer: GradedAnswer) => string | false | undefined): string[] {
  return [...groupBy(answers, (answer) => sentences(noteOn(answer) || undefined))].map(([note, own]) => {
    const ids = own.map(({ report }) => report.id);
    return `${ids.length === answers.length && ids.length > 1 ? "All exercises" : ids.join(", ")}: ${note}`;
  });
}

/** A 0 for one of these says nothing of whether the answer is right. */
const KINDS_TO_NOTE: ExerciseReport["kind"][] = ["unusable-file", "memory", "too-large"];

function faultIn({ report, error, doubt }: GradedAnswer): string | undefined {
  if (error === undefined) {
    return !doubt && KINDS_TO_NOTE.includes(report.kind) ? report.message : undefined;
  }
  return `grader error${report.status === "grader-error" ? "" : ", so the earlier score stands"}. ${error}`;
}

/** Where an answer comes from, if that is not simply the latest attempt. */
function originsOf({ member }: GradebookEntry, answers: GradedAnswer[], facts: Facts): string[] {
  const { attempts } = member;
  return byExercise(answers, ({ attempt, report, error, usesEarlierFiles }) => {
    if (usesEarlierFiles) return "graded with the files that it imports from an earlier attempt.";
    if (attempt === attempts.at(-1) || error !== undefined || !isStarted(report)) return undefined;
    const late = isLate(attempt, member, facts);
    const when = late === undefined ? "" : ` (${late ? "late" : "on time"})`;
    return `from attempt ${attempts.indexOf(attempt) + 1} of ${attempts.length}${when}, the latest with a usable answer.`;
  });
}

function sharesOf(answers: GradedAnswer[], points: Points): string[] {
  return byExercise(answers, (answer) => {
    const { id, score, maxScore } = answer.report;
    const now = points.get(id);
    return (
      maxScore !== now &&
      score > 0 &&
      `an earlier ${score} of ${maxScore} stands as ${scoreOf(answer, points)} of ${now}.`
    );
  });
}

function staleOverrides(overrides: Override[], answers: GradedAnswer[], points: Points): string[] {
  const outOf = (column: string): number => points.get(column) ?? sumPoints([...points.values()]);
  return overrides.flatMap(({ column, score, isOnOtherCode, outOf: outOfThen }) => {
    const answer = answers.find(({ report, doubt }) => report.id === column && !doubt);
    const checked = answer ? ` The checks now give ${scoreOf(answer, points)}.` : "";
    return sentences(
      isOnOtherCode && `${column}: the override of ${score} was made on other code.${checked}`,
      column !== "penalty" &&
        score > 0 &&
        outOfThen !== outOf(column) &&
        `${column}: the override of ${score} was made out of ${outOfThen}, and is now out of ${outOf(column)}.`,
    );
  });
}

function penaltyReason({ penalty, member }: GradebookEntry, answers: GradedAnswer[], facts: Facts): string[] {
  const late = byExercise(answers, ({ attempt }) => isLate(attempt, member, facts) && "handed in late.");
  return penalty ? [`${late[0]} The penalty of ${facts.assignment.latePenalty}% takes off ${penalty}.`] : [];
}

export function notesOn(
  entry: GradebookEntry,
  answers: GradedAnswer[],
  overrides: Override[],
  points: Points,
  facts: Facts,
): Notes {
  const { attempts, enrolled, id } = entry.member;
  const latest = attempts.at(-1);
  const otherIds = [...new Set(attempts.map(({ person }) => (enrolled && person.sharedId) || person.id))];
  const isEmpty = answers.every(({ report, doubt }) => report.status === "not-started" && !report.file && !doubt);

  const decisions = byExercise(answers, ({ attempt, doubt, report }) => {
    // Otherwise staff would look for the file in the latest download, which may not have it.
    const isEarlier = attempt !== latest && !isStarted(report);
    const where = isEarlier ? ` That was in attempt ${attempts.indexOf(attempt) + 1} of ${attempts.length}.` : "";
    return entry.undecided.includes(report.id) && `${doubt}${where}`;
  });
  const [origins, shares] = [originsOf(entry, answers, facts), sharesOf(answers, points)];
  const warnings = sentences(
    latest && isEmpty && "No file is named after an exercise.",
    isAheadOfDownload(entry.member, facts) && "This download holds older work than the attempt that counts.",
    ...staleOverrides(overrides, answers, points),
    ...byExercise(answers, faultIn),
    ...origins,
    ...shares,
  );
  const forStaff = sentences(
    ...decisions,
    !latest && "No submission.",
    facts.assignment.roster && !enrolled && "Not found on the roster for certain.",
    latest && !isPresent(entry.member, facts) && "Not in this download, so the earlier work counts.",
    enrolled?.isExcused && "Excused on the roster.",
    otherIds.length > 1 && `Also handed in as ${otherIds.filter((other) => other !== id).join(", ")}.`,
    ...byExercise(
      answers,
      ({ digestOfVersion1 }) => digestOfVersion1 && "not regraded, since the first release stored no files.",
    ),
    ...warnings,
    ...overrides.map(({ column, score, reason }) => `${column} set to ${score}: ${reason}`),
  );

  const isSet = (column: string): boolean => overrides.some((mark) => mark.column === column);
  const nameOf = (column: string): string => (points.has(column) ? column : `the ${column}`);
  const forStudent = [
    ...decisions,
    ...origins,
    ...shares,
    ...overrides.map(({ column, score, reason }) => `Staff set ${nameOf(column)} to ${score}: ${reason}`),
    ...(isSet("penalty") || isSet("total") ? [] : penaltyReason(entry, answers, facts)),
  ];
  return { decisions, warnings, forStaff, forStudent };
}
