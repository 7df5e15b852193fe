// Works out one row of the gradebook from the facts.
import { withoutCredit } from "@vecgrade/harness";
import { byRecency } from "../store/attempts.ts";
import type { Attempt } from "../store/facts.ts";
import { type AnswerReader, chooseAnswers, type GradedAnswer, preferEarlier } from "./answers.ts";
import { type ClassRecord, entryOf } from "./entry.ts";
import type { Member } from "./members.ts";
import { type NotedEntry, notesOn } from "./notes.ts";
import { overrideFrom } from "./overrides.ts";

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
  const answers = await preferEarlier(latest, counted, reader, policy, (attempt) => lateness.percentLost(attempt));
  return answers.map(({ report, doubt, error, ...answer }) => ({
    ...answer,
    report: withoutCredit(report, noCredit),
    doubt: noCredit.includes(report.id) ? undefined : doubt,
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
