// A row of the gradebook in words: for staff, and for the student.
import type { ExerciseReport } from "@vecgrade/harness";
import { sentences } from "../lists.ts";
import { byExercise, type GradedAnswer, isStarted } from "./answers.ts";
import { type ClassRecord, type GradebookEntry, isAheadOfDownload, isPresent, type Points, scoreOf } from "./entry.ts";
import { commitNotes, cutOffNote, extensionNote, penaltyNotes } from "./late-notes.ts";
import { isLate, type Lateness } from "./lateness.ts";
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

/** A 0 for one of these says nothing of whether the answer is right. */
const KINDS_TO_NOTE: ExerciseReport["kind"][] = ["unusable-file", "memory", "too-large"];

function faultIn({ report, error, doubt }: GradedAnswer): string | undefined {
  if (error === undefined) {
    return !doubt && KINDS_TO_NOTE.includes(report.kind) ? report.message : undefined;
  }
  return `grader error${report.status === "grader-error" ? "" : ", so the earlier score stands"}. ${error}`;
}

/** Where an answer comes from, if that is not simply the latest attempt. */
function originsOf({ member }: GradebookEntry, answers: GradedAnswer[], lateness: Lateness): string[] {
  const { attempts } = member;
  const latest = lateness.counted(attempts).at(-1);
  return byExercise(answers, ({ attempt, report, error, usesEarlierFiles, isPreferred }) => {
    if (usesEarlierFiles) return "graded with the files that it imports from an earlier attempt.";
    if (attempt === latest || (attempt.commit && isPreferred) || error !== undefined || !isStarted(report))
      return undefined;
    const late = isLate(lateness.daysLate(attempt));
    const when = late === undefined ? "" : ` (${late ? "late" : "on time"})`;
    const why = isPreferred ? "the best" : "the latest with a usable answer";
    return `from attempt ${attempts.indexOf(attempt) + 1} of ${attempts.length}${when}, ${why}.`;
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

function staleOverrides(overrides: Override[], answers: GradedAnswer[], { points, limits }: ClassRecord): string[] {
  const outOf = (column: string): number | undefined => limits.get(column);
  return overrides.flatMap(({ column, score, reason, isOnOtherCode, outOf: outOfThen }) => {
    const mark = `${column}: the ${reason ? "override" : "mark"} of ${score}`;
    const answer = answers.find(({ report, doubt }) => report.id === column && !doubt);
    const checked = answer ? ` The checks now give ${scoreOf(answer, points)}.` : "";
    return sentences(
      isOnOtherCode && `${mark} was made on other code.${checked}`,
      column !== "penalty" &&
        score > 0 &&
        outOfThen !== outOf(column) &&
        `${mark} was made out of ${outOfThen}, and is now out of ${outOf(column)}.`,
    );
  });
}

export function notesOn(
  entry: GradebookEntry,
  answers: GradedAnswer[],
  overrides: Override[],
  record: ClassRecord,
): Notes {
  const { points, facts, rules } = record;
  const lateness = record.latenessOf(entry.member);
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
  const [origins, shares] = [originsOf(entry, answers, lateness), sharesOf(answers, points)];
  const [extension, cutOff] = [extensionNote(entry.member, lateness), cutOffNote(entry.member, lateness)];
  const isSet = (column: string): boolean => overrides.some((mark) => mark.column === column);
  const penalty = isSet("penalty") || isSet("total") ? [] : penaltyNotes(entry, answers, record);
  // A rubric mark has no reason, and the student's page shows it apart.
  const explained = overrides.filter(({ reason }) => reason);
  const remarks = lateness.standing(attempts).at(-1)?.remarks ?? [];
  const isBest = rules.declared?.attempt === "best";
  const warnings = sentences(
    latest && isEmpty && cutOff.length === 0 && "No file is named after an exercise.",
    ...remarks,
    ...cutOff,
    isAheadOfDownload(entry.member, facts) && "This download holds older work than the attempt that counts.",
    ...staleOverrides(overrides, answers, record),
    ...byExercise(answers, faultIn),
    ...(isBest ? [] : origins),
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
    ...(isBest ? origins : []),
    ...extension,
    ...(rules.declared ? penalty : []),
    entry.unmarked.length > 0 && `Not marked yet: ${entry.unmarked.join(", ")}.`,
    ...explained.map(({ column, score, reason }) => `${column} set to ${score}: ${reason}`),
  );

  const nameOf = (column: string): string => (["penalty", "total"].includes(column) ? `the ${column}` : column);
  const forStudent = [
    ...decisions,
    ...byExercise(
      answers,
      ({ report }) => rules.declared?.noCredit?.includes(report.id) && "checked, but worth no points.",
    ),
    ...commitNotes(answers, lateness),
    ...origins,
    ...shares,
    ...extension,
    ...cutOff,
    ...explained.map(({ column, score, reason }) => `Staff set ${nameOf(column)} to ${score}: ${reason}`),
    ...penalty,
  ];
  return { decisions, warnings, forStaff, forStudent };
}
