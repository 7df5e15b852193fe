import { parsePoints } from "../sheet/points.ts";
import type { Sheet } from "../sheet/read.ts";
import { cellOf, columnOf, findTable, type Row } from "../sheet/table.ts";
import { chooseColumn, maximumIn } from "./column.ts";
import type { Enrolled, ImportColumn, Roster } from "./roster.ts";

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
function columnsByOrder(header: string[], rows: Row[], wanted: string | undefined): Columns {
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

export function readMoodleRoster(sheet: Sheet, wanted: string | undefined): Roster | undefined {
  const table = findTable(sheet, isEnglishHeader) ?? findTable(sheet, isOtherHeader);
  if (!table) return undefined;
  const { header } = table;
  const isEnglish = isEnglishHeader(header);
  const idIn = (row: Row): string | undefined =>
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
      late: isEnglish && status ? /\blate\b/i.test(status) : undefined,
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
  return {
    platform: "moodle",
    table,
    students,
    column: at.grade,
    outOf: maximumIn(table, rows, at.maximum),
    importColumns: importColumns.filter(({ heading }) => heading),
  };
}
