// The course's sheet of extensions.
import { resolve } from "node:path";
import { type Course, CourseError, messageOf } from "@vecgrade/harness";
import { type Deadline, parseTime } from "@vecgrade/harness/deadline";
import { DateTime } from "luxon";
import { groupBy } from "../lists.ts";
import { cellOf, columnOf, parsePoints, plain, readSheet, requireTable } from "../sheet.ts";
import { idLike, type Member } from "./members.ts";

const MOST_DAYS = 366;
const DUE = ["due", "new due", "due date", "deadline", "until"];

export interface Extension {
  /** As staff typed it. */
  student: string;
  assignment: string;
  /** The new time or the number of days, as typed. */
  terms: string;
  /** The student's own deadline, given everyone else's. */
  extend(deadline: Deadline): Deadline;
  refuse(cause: string): CourseError;
}

const DAY_FORMS = [
  "y-M-d",
  "M-d-y",
  "d-M-y",
  "M-d-yy",
  "d-M-yy",
  "d MMM y",
  "d MMMM y",
  "MMM d y",
  "MMMM d y",
  "d-MMM-y",
  "d-MMM-yy",
];
const CLOCK_FORMS = ["H:mm", "H:mm:ss", "h:mm a", "h:mm:ss a", "h:mma"];

/** A date and time that a spreadsheet has written its own way, year first. Other text comes back as it is. */
function isoTime(written: string): string {
  const text = written.normalize("NFKC").replace(/[\s,]+/g, " ");
  const [, day, clock = ""] = /^(.*?)(?: (\d?\d:[\d:]+(?: ?[ap]m)?))?$/i.exec(text) as string[];
  const read = (part: string, forms: string[]): DateTime[] =>
    forms
      .map((form) => DateTime.fromFormat(part, form, { locale: "en-US", zone: "utc" }))
      .filter(({ isValid }) => isValid);
  // Where dates have dots, the day always comes first.
  const forms = /^\d\d?\./.test(day) ? ["d-M-y", "d-M-yy"] : DAY_FORMS;
  const dates = read(day.replace(/[./]/g, "-"), forms).filter(({ year }) => year > 1000);
  const [date, another] = new Set(dates.map((one) => one.toISODate()));
  if (another) throw new CourseError(`"${written}" could be ${date} or ${another}. Write the year first, as those are`);
  const [time] = read(clock, CLOCK_FORMS);
  if (!date || (clock && !time)) return written;
  return time ? `${date} ${time.toFormat(time.second > 0 ? "HH:mm:ss" : "HH:mm")}` : date;
}

type Refuse = Extension["refuse"];

function extenderOf(due: string, days: string, zone: string | undefined, refuse: Refuse): Extension["extend"] {
  if (Boolean(due) === Boolean(days)) throw refuse("give either a new due time or a number of days.");
  if (days) {
    const count = parsePoints(days.replace(/\s*days?$/i, "")) ?? Number.NaN;
    if (!Number.isInteger(count) || count > MOST_DAYS) {
      throw refuse(`"${days}" is not a whole number of days from 0 to ${MOST_DAYS}.`);
    }
    return (deadline) => deadline.movedTo(deadline.due.plus({ days: count }));
  }
  let time: Deadline["due"];
  try {
    time = parseTime(isoTime(due), zone);
  } catch (error) {
    throw refuse(`${messageOf(error)}.`);
  }
  return (deadline) => {
    if (time < deadline.due) throw refuse(`"${due}" is earlier than everyone else's deadline.`);
    return deadline.movedTo(time);
  };
}

/** Those of all the course's assignments. */
export async function readExtensions({ root, term, assignments }: Course): Promise<Extension[]> {
  if (term.extensions === undefined) return [];
  const sheet = await readSheet(resolve(root, term.extensions));
  const wanted = [["student"], ["assignment"], [...DUE, "days"]];
  const { header, rows, complaint } = requireTable(sheet, wanted, "student, assignment, and due or days");
  const columns = [["student"], ["assignment"], DUE, ["days"]].map((names) => columnOf(header, ...names));
  return rows.map((row) => {
    const [student, typed, due, days] = columns.map((column) => cellOf(row, column));
    const refuse: Refuse = (cause) => complaint(row, cause);
    if (!student) throw refuse("the student is empty.");
    const assignment = assignments.find(({ id }) => plain(id) === plain(typed))?.id;
    if (!assignment) {
      throw refuse(`the assignment "${typed}" is not one of ${assignments.map(({ id }) => id).join(", ")}.`);
    }
    return { student, assignment, terms: due || days, extend: extenderOf(due, days, term.timeZone, refuse), refuse };
  });
}

export interface GrantedExtensions {
  byMember: Map<Member, Extension[]>;
  /** Students who have one, but no row yet. */
  waiting: string[];
}

/** Without a roster, a student who has yet to hand in is unknown, and only a near miss can be told from a typing slip. */
export function grantExtensions(extensions: Extension[], members: Member[], hasRoster: boolean): GrantedExtensions {
  const withId = groupBy(members, ({ id, formerIds }) => [id, ...formerIds]);
  const withAlias = groupBy(members, ({ enrolled, attempts }) => {
    const aliases = [...(enrolled?.aliases ?? []), enrolled?.group, ...attempts.map(({ person }) => person.email)];
    return new Set(aliases.flatMap((alias) => (alias ? plain(alias) : [])));
  });
  const waiting: string[] = [];
  const byMember = groupBy(extensions, ({ student, refuse }) => {
    // The gradebook puts an apostrophe before an id that looks like a formula.
    const own = withId.get(student) ?? withId.get(student.replace(/^'/, "")) ?? withAlias.get(plain(student));
    if (own) return own;
    const near = idLike(student, withId.keys());
    if (near || hasRoster) throw refuse(`there is no student "${student}".${near ? ` Did you mean "${near}"?` : ""}`);
    waiting.push(student);
    return [];
  });
  return { byMember, waiting };
}
