// Reads a Canvas gradebook export or a Moodle grading worksheet.

import { CourseError } from "@vecgrade/harness";
import { cellOf, columnOf, findTable, parsePoints, plain, type Sheet, type SheetRow } from "../sheet.ts";
import { ASSIGNMENT_ID, chooseColumn, type Enrolled, type ImportColumn, maximumIn, type Roster } from "./roster.ts";

const isCanvasHeader = (cells: string[]): boolean =>
  columnOf(cells, "id") >= 0 && columnOf(cells, "student", "lastname") >= 0;

/** A spreadsheet may have formatted an id as the number 4021.0 or 4,021. */
const asWhole = (id: string): string =>
  /^\d{1,3}(?:[\s.,']\d{3})+$/.test(id) ? id.replace(/\D/g, "") : id.replace(/^(\d+)[.,]00?$/, "$1");

/** Canvas wants these spellings in this order, a login after every SIS User ID, and Section always. */
function identityColumns(header: string[]): ImportColumn[] {
  const has = (heading: string): boolean => columnOf(header, plain(heading)) >= 0;
  const names = has("Student") ? ["Student"] : ["LastName", "FirstName"];
  const sis = has("SIS User ID")
    ? ["SIS User ID", "SIS Login ID", ...["Integration ID", "Root Account"].filter(has)]
    : ["SIS Login ID"].filter(has);
  const copied = (heading: string): ImportColumn => ({ heading, from: columnOf(header, plain(heading)) });
  return [...names.map(copied), { heading: "ID", from: "id" }, ...[...sis, "Section"].map(copied)];
}

function readCanvasRoster(sheet: Sheet, wanted: string | undefined): Roster | undefined {
  const table = findTable(sheet, isCanvasHeader);
  if (!table) return undefined;
  const { header, rows } = table;
  const id = columnOf(header, "id");
  const assignments = [...header.keys()].filter((column) => ASSIGNMENT_ID.test(header[column]));
  const column = chooseColumn(header, assignments, wanted);
  const cells = (row: SheetRow, ...names: string[]): string[] =>
    names.map((name) => cellOf(row, columnOf(header, name))).filter(Boolean);

  // Of the rows with no id, one holds the points, and another may hold posting policies.
  const isPoints = (row: SheetRow): boolean =>
    /points possible/i.test(row.cells.join()) || /\d/.test(cellOf(row, column));
  const outOf = maximumIn(
    table,
    rows.filter((row) => !cellOf(row, id) && isPoints(row)),
    column,
  );
  const students = rows
    .filter((row) => cellOf(row, id))
    .map((row) => ({
      row,
      id: asWhole(cellOf(row, id)),
      name: cells(row, "student", "lastname", "firstname").join(", "),
      aliases: cells(row, "sis user id", "sis login id", "integration id"),
      isExcused: plain(cellOf(row, column)) === "ex",
    }));
  const importColumns: ImportColumn[] = [...identityColumns(header), { heading: header[column].trim(), from: "mark" }];
  return { platform: "canvas", table, students, column, outOf, importColumns };
}

/** "Participant 123", in any language. */
const IDENTIFIER = /^\p{L}[^\d,;\t|]*(\d+)$/u;
const TIME_OF_DAY = /\d[:.]\d\d/;
/** "Draft (not submitted)". No other status has brackets before its first dash, and translations keep them. */
const DRAFT = /^(?:draft\b|(?:(?! - ).)+[(（])/i;
const MODIFIED = "Last modified (grade)";

/** Where a worksheet has what we need. A column that it lacks is -1. */
type Columns = Record<"identifier" | "name" | "status" | "group" | "grade" | "maximum" | "modified", number>;

const isEnglishHeader = (cells: string[]): boolean => columnOf(cells, "identifier") >= 0 && cells.length >= 3;

/** In another language, the header is the row of words above the first participant. */
function isOtherHeader(cells: string[], next: string[]): boolean {
  const width = cells.findLastIndex((cell) => cell.trim()) + 1;
  return (
    width >= 4 && cells.slice(0, width).every((cell) => /\p{L}/u.test(cell)) && IDENTIFIER.test(next[0]?.trim() ?? "")
  );
}

function columnsByHeading(header: string[], wanted = "Grade"): Columns {
  const identifier = columnOf(header, "identifier");
  const others = [...header.keys()].filter((column) => column !== identifier);
  return {
    identifier,
    name: columnOf(header, "full name"),
    status: columnOf(header, "status"),
    group: columnOf(header, "group"),
    grade: chooseColumn(header, others, wanted),
    maximum: columnOf(header, "maximum grade", "scale"),
    modified: columnOf(header, MODIFIED.toLowerCase()),
  };
}

/**
 * Every language has the same order: identifier, the name and other user fields unless marking is blind, status,
 * any dates, group and marker, grade, maximum, and later the times of the submission and of the grade.
 */
function columnsByOrder(header: string[], rows: SheetRow[], wanted: string | undefined): Columns {
  const between = (after: number, before: number): number[] => [...header.keys()].slice(after + 1, before);
  const cells = (column: number): string[] => rows.map((row) => cellOf(row, column));
  const isMaximum = (column: number): boolean =>
    new Set(cells(column).map(parsePoints)).size === 1 && Boolean(parsePoints(cells(column)[0]));
  const isGrade = (column: number): boolean =>
    isMaximum(column + 1) && cells(column).every((cell) => !cell || parsePoints(cell) !== undefined);
  const all = between(0, header.length);
  const grade = chooseColumn(header, wanted || !all.some(isGrade) ? all : all.filter(isGrade), wanted);

  const filled = between(0, grade).filter((column) => cells(column).every(Boolean));
  const status =
    filled.find((column) => /^(?:e?sta[dtv]|стат)/i.test(header[column].trim())) ??
    filled.find((column) => cells(column).every((cell) => / -(?: |$)/.test(cell))) ??
    filled.find((column) => new Set(cells(column)).size <= (rows.length * 2) / 3) ??
    grade - 1;
  const isTimes = (column: number): boolean => cells(column).every((cell) => cell === "-" || TIME_OF_DAY.test(cell));
  const isDates = (column: number): boolean => cells(column).some((cell) => /\d:\d\d/.test(cell));
  const later = between(grade + 1, header.length);
  return {
    identifier: 0,
    name: status > 1 ? 1 : -1,
    status,
    group: between(status, grade).find((column) => cells(column).some(Boolean) && !isDates(column)) ?? -1,
    grade,
    maximum: grade + 1,
    modified: later.findLast((column) => /[(（]/.test(header[column])) ?? later.findLast(isTimes) ?? -1,
  };
}

const SECONDS_IN: Record<string, number> = { year: 31_536_000, day: 86_400, hour: 3600, min: 60, sec: 1 };

/**
 * Moodle gives the two largest units and drops the rest, as in "Submitted for grading - 2 days 3 hours late". This is
 * the middle of the times that read so. Thus "1 day late", which is from 24 to 25 hours, is in the second day.
 */
function lateByIn(status: string): number | undefined {
  const span = /((?:\d+ (?:year|day|hour|min|sec)s? ){1,2})late\b/.exec(plain(status))?.[1];
  const parts = [...(span?.matchAll(/(\d+) ([a-z]+?)s? /g) ?? [])];
  if (parts.length === 0) return undefined;
  const step = Object.values(SECONDS_IN).find((seconds) => seconds < SECONDS_IN[parts[0][2]]) ?? 1;
  return 1000 * parts.reduce((sum, [, count, unit]) => sum + Number(count) * SECONDS_IN[unit], step / 2);
}

function readMoodleRoster(sheet: Sheet, wanted: string | undefined): Roster | undefined {
  const table = findTable(sheet, isEnglishHeader) ?? findTable(sheet, isOtherHeader);
  if (!table) return undefined;
  const { header } = table;
  const isEnglish = isEnglishHeader(header);
  const idIn = (row: SheetRow): string | undefined =>
    IDENTIFIER.exec(cellOf(row, isEnglish ? columnOf(header, "identifier") : 0))?.[1];
  const rows = table.rows.filter(idIn);
  const at = isEnglish ? columnsByHeading(header, wanted) : columnsByOrder(header, rows, wanted);

  const otherIds = [columnOf(header, "id number"), columnOf(header, "username")];
  const students = rows.map((row): Enrolled => {
    const status = cellOf(row, at.status);
    const emails = row.cells.map((cell) => cell.trim()).filter((cell) => /^[^\s@]+@[^\s@]+$/.test(cell));
    return {
      row,
      id: idIn(row) as string,
      name: cellOf(row, at.name),
      aliases: [...otherIds.map((column) => cellOf(row, column)), ...emails].filter(Boolean),
      group: cellOf(row, at.group) || undefined,
      late: isEnglish && status && !/^no submission/i.test(status) ? /\blate\b/i.test(status) : undefined,
      lateBy: isEnglish ? lateByIn(status) : undefined,
      hasExtension: /\bextension granted\b/i.test(status),
      isDraft: DRAFT.test(status),
    };
  });

  // Moodle finds its three columns by their exact headings, and skips a mark whose time is older than its own.
  const heading = (column: number, english: string): string => (isEnglish ? english : (header[column] ?? "").trim());
  const importColumns: ImportColumn[] = [
    { heading: heading(at.identifier, "Identifier"), from: at.identifier },
    { heading: at.name < 0 ? "" : heading(at.name, "Full name"), from: at.name },
    { heading: heading(at.grade, "Grade"), from: "mark" },
    { heading: heading(at.modified, MODIFIED), from: "time" },
  ];
  // In every language, the feedback comments follow the time of the grade.
  const comments = isEnglish ? columnOf(header, "feedback comments") : at.modified + 1;
  return {
    platform: "moodle",
    table,
    students,
    column: at.grade,
    commentColumn: comments > 0 && header[comments]?.trim() ? comments : undefined,
    outOf: maximumIn(table, rows, at.maximum),
    importColumns: importColumns.filter(({ heading }) => heading),
  };
}

/** `declaredColumn` is for Canvas, since a Moodle worksheet is of one assignment. */
export function readRoster(sheet: Sheet, column?: string, declaredColumn?: string): Roster {
  const roster = readCanvasRoster(sheet, column ?? declaredColumn) ?? readMoodleRoster(sheet, column);
  if (!roster) {
    throw new CourseError(
      `${sheet.path} is neither a Canvas gradebook export, with the columns Student and ID, ` +
        "nor a Moodle grading worksheet, with the columns Identifier and Grade. " +
        "A worksheet in another language must keep its columns in their order.",
    );
  }
  if (roster.students.length === 0) throw new CourseError(`${sheet.path} lists no students.`);
  const seen = new Map<string, Enrolled>();
  for (const student of roster.students) {
    const twin = seen.get(student.id);
    if (twin) throw roster.table.complaint(student.row, `the id ${student.id} is also in row ${twin.row.number}.`);
    seen.set(student.id, student);
  }
  return roster;
}
