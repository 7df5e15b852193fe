// A row's lateness and commits, in words.
import { counted } from "@vecgrade/reports/wording";
import { sentences } from "../lists.ts";
import type { Attempt } from "../store/facts.ts";
import { byExercise, type GradedAnswer, isStarted } from "./answers.ts";
import type { ClassRecord, GradebookEntry } from "./entry.ts";
import { isLate, type Lateness } from "./lateness.ts";

function costOf(attempt: Attempt, lateness: Lateness, isDaily: boolean): string | undefined {
  const days = lateness.daysLate(attempt);
  if (!days) return undefined;
  const percent = lateness.percentLost(attempt);
  if (days === "unsaid") {
    const why = isDaily ? " The source does not say how late, so the flat share applies." : "";
    return `handed in late.${why}${percent > 0 ? ` The penalty is ${percent}%.` : ""}`;
  }
  const spent = lateness.lateDaysFor(attempt);
  const covered = spent > 0 ? `, with ${counted(spent, "late day")} used` : "";
  return `handed in ${counted(days, "day")} late${covered}.${percent > 0 ? ` The penalty is ${percent}%.` : ""}`;
}

/** Why there is a penalty, or would have been one. */
export function penaltyNotes(
  entry: GradebookEntry,
  answers: GradedAnswer[],
  { rules, latenessOf }: ClassRecord,
): string[] {
  const { member, penalty, lateDaysUsed } = entry;
  const lateness = latenessOf(member);
  if (penalty === 0 && lateDaysUsed === 0) return [];
  const isDaily = rules.late?.perDay !== undefined || lateness.lateDaysLeft > 0;
  const left = lateness.lateDaysLeft - lateDaysUsed;
  return sentences(
    ...byExercise(answers, ({ attempt, report }) => isStarted(report) && costOf(attempt, lateness, isDaily)),
    penalty && `Lateness takes off ${counted(penalty, "point")}.`,
    lateDaysUsed > 0 && `Late days left for the term: ${left} of ${rules.lateDays}.`,
  );
}

export function extensionNote({ attempts }: GradebookEntry["member"], lateness: Lateness): string[] {
  if (!lateness.isExtended) return [];
  const isUnsure = attempts.some((attempt) => lateness.isFlagged(attempt) && lateness.timeOf(attempt) === undefined);
  const until = lateness.deadline ? ` until ${lateness.deadline.text}` : "";
  const unsure = isUnsure ? " The source does not say how late the work was, so it counts as on time." : "";
  return [`Extension${until}.${unsure}`];
}

/** What was handed in too late to count. */
export function cutOffNote({ attempts }: GradebookEntry["member"], lateness: Lateness): string[] {
  const tooLate = lateness.standing(attempts).filter((attempt) => lateness.isTooLate(attempt));
  const { deadline } = lateness;
  if (tooLate.length === 0 || !deadline) return [];
  const limit = deadline.cutOff
    ? `the cut-off of ${deadline.localText(deadline.cutOff.toMillis())}`
    : `the deadline of ${deadline.text}`;
  const none = lateness.counted(attempts).length === 0 ? " No earlier work has been collected." : "";
  return [`Not counted: ${counted(tooLate.length, tooLate[0].commit ? "commit" : "attempt")} after ${limit}.${none}`];
}

export function commitNotes(answers: GradedAnswer[], lateness: Lateness): string[] {
  return byExercise(answers, ({ attempt, report }) => {
    const { commit } = attempt;
    if (!commit || !isStarted(report)) return undefined;
    const when = isLate(lateness.daysLate(attempt)) && lateness.deadline?.localText(lateness.timeOf(attempt) ?? 0);
    const dated = commit.missedPin ? `, which was not there at the pin of ${when}` : `, dated ${when}`;
    return `commit ${commit.id.slice(0, 10)}${when ? dated : ""}.`;
  });
}
