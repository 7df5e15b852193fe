// Works out one row of the gradebook from the facts.
import { sumPoints, withoutCredit } from "@vecgrade/harness";
import { byRecency } from "../store/attempts.ts";
import type { Attempt } from "../store/facts.ts";
import { type AnswerReader, chooseAnswers, type GradedAnswer, preferEarlier } from "./answers.ts";
import { type ClassRecord, entryOf } from "./entry.ts";
import type { Lateness } from "./lateness.ts";
import type { Member } from "./members.ts";
import { type NotedEntry, notesOn } from "./notes.ts";
import { overrideFrom } from "./overrides.ts";

/** Gradescope's penalty and ours are each rounded to hundredths. */
const ROUNDING = 0.01;

/** An export holds only each student's active submission, which need not be the one that the rules would choose. */
function doubtFromHistory(attempts: Attempt[], answers: GradedAnswer[], lateness: Lateness): string | undefined {
  const worth = sumPoints(
    answers.map(({ attempt, report }) => (report.score * (100 - lateness.percentLost(attempt))) / 100),
  );
  const [best] = attempts
    .flatMap(({ history = [] }) => history)
    .filter(({ submittedAt }) => !attempts.some((attempt) => attempt.submittedAt === submittedAt))
    .filter(({ submittedAt }) => !lateness.deadline?.isPastCutOff(Date.parse(submittedAt)))
    .sort((a, b) => b.score - a.score || Date.parse(a.submittedAt) - Date.parse(b.submittedAt));
  if (!best || sumPoints([best.score, -worth]) <= ROUNDING) return undefined;
  const when = lateness.deadline?.localText(Date.parse(best.submittedAt)) ?? best.submittedAt;
  return `Gradescope gave ${best.score} to the submission of ${when}. It is exported only once it is made the active one.`;
}

/** The answers that would count if the student had made only `attempts`, of which there is at least one. */
async function answersThatCount(
  member: Member,
  attempts: Attempt[],
  ids: string[],
  { facts, rules, latenessOf }: ClassRecord,
  reader: AnswerReader,
): Promise<GradedAnswer[]> {
  const { attempt: policy = "latest", noCredit = [] } = rules.declared ?? {};
  const lateness = latenessOf(member);
  // A repository that cannot be fetched today takes nothing away from the commits that are stored.
  const unfetched = attempts.some(({ commit }) => commit) ? attempts.find(({ readError }) => readError) : undefined;
  const stored = attempts.filter((attempt) => attempt !== unfetched);
  const counted = lateness.counted(stored);
  const latest = await (counted.length > 0
    ? chooseAnswers(counted, ids, reader, byRecency(facts.downloads))
    : reader.noAnswers(stored[stored.length - 1], ids));
  const chosen = await preferEarlier(latest, counted, reader, policy, (attempt) => lateness.percentLost(attempt));
  const answers = chosen.map((answer) => ({ ...answer, report: withoutCredit(answer.report, noCredit) }));
  const missed = policy === "best" || counted.length === 0 ? doubtFromHistory(stored, answers, lateness) : undefined;
  return answers.map(({ doubt = missed, error, ...answer }) => ({
    ...answer,
    doubt: noCredit.includes(answer.report.id) ? undefined : doubt,
    error: unfetched ? `The repository could not be read: ${unfetched.readError}` : error,
  }));
}

/** The row's answers come with it, to be let go after use: only the work being graded stays in memory. */
export async function deriveEntry(
  member: Member,
  record: ClassRecord,
  reader: AnswerReader,
): Promise<[NotedEntry, GradedAnswer[]]> {
  const choose = (attempts: Attempt[], ids: string[]): Promise<GradedAnswer[]> =>
    answersThatCount(member, attempts, ids, record, reader);
  const answers = member.attempts.length > 0 ? await choose(member.attempts, [...record.points.keys()]) : [];
  const marks = record.staffMarks.get(member) ?? [];
  const overrides = await Promise.all(marks.map((mark) => overrideFrom(mark, member, answers, reader, choose)));
  const entry = entryOf(member, answers, overrides, record);
  return [{ ...entry, notes: notesOn(entry, answers, overrides, record) }, answers];
}
