import { setImmediate } from "node:timers/promises";
import pMap from "p-map";
import { byRecency } from "../store/attempts.ts";
import type { Attempt, Facts, StaffMark } from "../store/facts.ts";
import { type AnswerReader, chooseAnswers, type GradedAnswer } from "./answers.ts";
import { entryOf, type Points } from "./entry.ts";
import type { Member } from "./members.ts";
import { type NotedEntry, notesOn } from "./notes.ts";
import { overrideFrom } from "./overrides.ts";

/** All that a gradebook is derived from, but for the grading. */
export interface ClassRecord {
  facts: Facts;
  points: Points;
  members: Member[];
  staffMarks: Map<Member, StaffMark[]>;
}

/**
 * Works out every row, `concurrency` at a time. `onEntry` gets each with its answers, which are then let go, so
 * that only the work being graded is in memory.
 */
export function deriveEntries(
  { facts, points, members, staffMarks }: ClassRecord,
  reader: AnswerReader,
  concurrency: number,
  onEntry: (entry: NotedEntry, answers: GradedAnswer[]) => void,
): Promise<NotedEntry[]> {
  const recency = byRecency(facts.downloads);
  const choose = (attempts: Attempt[], ids: string[]): Promise<GradedAnswer[]> =>
    chooseAnswers(attempts, ids, reader, recency);

  async function derive(member: Member): Promise<NotedEntry> {
    // Reading is synchronous, and the lock, the progress bar and the graders' replies all need a turn.
    await setImmediate();
    const answers = member.attempts.length > 0 ? await choose(member.attempts, [...points.keys()]) : [];
    const marks = staffMarks.get(member) ?? [];
    const overrides = await Promise.all(marks.map((mark) => overrideFrom(mark, member, answers, reader, choose)));
    const entry = entryOf(member, answers, overrides, points, facts);
    const noted = { ...entry, notes: notesOn(entry, answers, overrides, points, facts) };
    onEntry(noted, answers);
    return noted;
  }
  return pMap(members, derive, { concurrency });
}
