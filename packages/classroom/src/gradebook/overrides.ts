import type { CourseError } from "@vecgrade/harness";
import { groupBy } from "../lists.ts";
import { cellOf, columnOf, parsePoints, plain, requireTable, type Sheet } from "../sheet.ts";
import type { Attempt, StaffMark } from "../store/facts.ts";
import { digestsOfVersion1 } from "../store/formats.ts";
import type { AnswerReader, GradedAnswer } from "./answers.ts";
import { idLike, type Member } from "./members.ts";

const COLUMNS = ["student", "exercise", "score", "reason"];

/** A staff mark as it bears on today's gradebook. */
export interface Override extends StaffMark {
  /** The work that counts now is not the work that the mark was made on. */
  isOnOtherCode: boolean;
}

/** The marks in an overrides file, by student. `limits` has the highest score that each column can take. */
export function readOverrides(sheet: Sheet, members: Member[], limits: Map<string, number>): Map<Member, StaffMark[]> {
  const table = requireTable(
    sheet,
    COLUMNS.map((name) => [name]),
    COLUMNS.join(", "),
  );
  const columns = COLUMNS.map((name) => columnOf(table.header, name));
  const withId = groupBy(members, ({ id, formerIds }) => [id, ...formerIds]);

  const marks = new Map<Member, StaffMark[]>();
  for (const row of table.rows) {
    const [typed, exercise, points, reason] = columns.map((column) => cellOf(row, column));
    const refuse = (cause: string): CourseError => table.complaint(row, cause);
    // The gradebook puts an apostrophe before an id that looks like a formula.
    const student = withId.has(typed) ? typed : typed.replace(/^'/, "");
    const [member, namesake] = withId.get(student) ?? [];
    if (!member) {
      const near = idLike(typed, withId.keys());
      throw refuse(`there is no student "${typed}".${near ? ` Did you mean "${near}"?` : ""}`);
    }
    if (namesake) throw refuse(`"${student}" is the id of both a roster row and an unmatched submission.`);

    const [column, limit] = [...limits].find(([name]) => plain(name) === plain(exercise)) ?? [];
    if (column === undefined || limit === undefined) {
      throw refuse(`the exercise "${exercise}" is not one of ${[...limits.keys()].join(", ")}.`);
    }
    const score = parsePoints(points);
    if (score === undefined || score > limit) throw refuse(`the score "${points}" is not a number from 0 to ${limit}.`);
    if (!reason) throw refuse("the reason is empty.");

    const own = marks.get(member) ?? [];
    const twin = own.find((mark) => mark.column === column);
    if (twin && twin.score !== score) throw refuse(`${student} already has another score for ${column}.`);
    marks.set(member, [
      ...own.filter((mark) => mark !== twin),
      { student, column, score, reason, outOf: limit, madeOn: [] },
    ]);
  }
  return marks;
}

/**
 * Gives each mark the attempts that it was made on. A mark that is in `stored` keeps what it has there. A new or
 * edited one was made on the attempts that staff can have seen in the gradebook.
 */
export function dateMarks(
  marks: Map<Member, StaffMark[]>,
  stored: StaffMark[],
  isUnseen: (attempt: Attempt) => boolean,
): void {
  const keyOf = (id: string, { column, score, reason }: StaffMark): string =>
    JSON.stringify([id, column, score, reason]);
  const known = new Map(stored.map((mark) => [keyOf(mark.student, mark), mark]));
  for (const [{ id, formerIds, attempts }, own] of marks) {
    const seen = attempts.every(isUnseen) ? attempts : attempts.filter((attempt) => !isUnseen(attempt));
    for (const mark of own) {
      const [same] = [id, ...formerIds].flatMap((id) => known.get(keyOf(id, mark)) ?? []);
      mark.madeOn = same?.madeOn ?? seen.map((attempt) => attempt.id);
      mark.outOf = same?.outOf ?? mark.outOf;
    }
  }
}

function isSameWork(then: GradedAnswer, now: GradedAnswer, reader: AnswerReader): boolean {
  if (then.doubt !== now.doubt) return false;
  if (then.attempt === now.attempt) return true;
  const files = reader.filesOf(now.attempt);
  if (!files) return false;
  if (then.digestOfVersion1) return digestsOfVersion1(files).includes(then.digestOfVersion1);
  // Of work that we could not read, any file may be the answer.
  if (now.doubt) return then.attempt.source === now.attempt.source;
  const before = reader.filesOf(then.attempt)?.files[then.report.file ?? ""];
  const after = files.files[now.report.file ?? ""];
  // The score shows a change in a file that the answer imports.
  return before === after && then.report.score === now.report.score;
}

/** `answers` count now, and `choose` gives those that would count if the student had made only some attempts. */
export async function overrideFrom(
  mark: StaffMark,
  { attempts }: Member,
  answers: GradedAnswer[],
  reader: AnswerReader,
  choose: (attempts: Attempt[], ids: string[]) => Promise<GradedAnswer[]>,
): Promise<Override> {
  const attemptsThen = mark.madeOn.flatMap((id) => attempts.find((attempt) => attempt.id === id) ?? []);
  // An extension is given to a student, whatever they hand in.
  const isExtension = mark.column === "penalty" && mark.score === 0;
  if (isExtension || attempts.length === 0) return { ...mark, isOnOtherCode: false };
  if (attemptsThen.length === 0) return { ...mark, isOnOtherCode: true };

  const own = answers.filter(({ report }) => report.id === mark.column);
  const now = own.length > 0 ? own : answers;
  const ids = now.map(({ report }) => report.id);
  const then = await choose(attemptsThen, ids);
  return { ...mark, isOnOtherCode: now.some((answer, i) => !isSameWork(then[i], answer, reader)) };
}
