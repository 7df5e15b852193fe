import type { Course, ExerciseReport, Report } from "@vecgrade/harness";
import { pointsText, type ReportStatus, type Scored, scoreLine } from "../wording.ts";
import { type Colors, colorsOf, indented, type Style, textOf, wrap } from "./style.ts";

const MARKS: Record<ReportStatus, [mark: string, color: keyof Omit<Colors, "isColorSupported">]> = {
  passed: ["✓", "green"],
  partial: ["✗", "yellow"],
  failed: ["✗", "red"],
  skipped: ["-", "dim"],
  "not-started": ["·", "dim"],
  "grader-error": ["!", "magenta"],
};

/** What a row takes beside its label: the margin, the mark and the points. */
const AROUND_LABEL = 13;
const GROUP_MARK = " > ";

/** The lines of each row. A label that would push its points off the screen is wrapped. */
function rowLines(rows: [label: string, part: Scored][], style: Style): string[][] {
  const colors = colorsOf(style);
  const room = style.width - AROUND_LABEL;
  const labels = rows.map(([label]) => (label.length > room ? wrap(label, room) : [label]));
  const width = Math.max(...labels.flat().map((line) => line.length));
  return rows.map(([, part], i) => {
    const [mark, color] = MARKS[part.status];
    const [first, ...rest] = labels[i];
    return [
      `  ${colors[color](mark)} ${first.padEnd(width)}  ${colors.dim(pointsText(part))}`,
      ...rest.map((line) => `    ${line}`),
    ];
  });
}

export const scoreTable = (rows: [label: string, part: Scored][], style: Style): string[] =>
  rowLines(rows, style).flat();

/** The tests of a `describe` stand under its title. */
export function checkTable({ checks }: ExerciseReport, style: Style): string[] {
  const parts = checks.map(({ name }) => name.split(GROUP_MARK));
  const groups = parts.map((names) => names.slice(0, -1).join(GROUP_MARK));
  // A lone name such as "n > 0" is no group.
  const headings = groups.map((group, i) => (group === groups[i - 1] || group === groups[i + 1] ? group : ""));
  const rows = rowLines(
    checks.map((check, i) => [
      headings[i] ? parts[i][parts[i].length - 1] : check.name,
      check.unwritten ? { ...check, status: "not-started" } : check,
    ]),
    style,
  );
  return rows.flatMap((lines, i) => {
    if (headings[i] === (headings[i - 1] ?? "")) return lines;
    return [...(i > 0 ? [""] : []), ...indented(headings[i], 2, style), ...lines];
  });
}

/** The score goes beside the title if it fits there, and otherwise under it. */
export function headline(title: string, score: string, style: Style): string[] {
  const { bold } = colorsOf(style);
  const fits = `${title}  ${score}`.length <= style.width;
  return fits ? [`${bold(title)}  ${score}`] : [bold(title), ...wrap(score, style.width)];
}

/** Every exercise under its unit, with its number, its title and how far it has got. */
export function courseList(report: Report, course: Pick<Course, "units" | "numberOf">, style: Style): string {
  const { bold, dim } = colorsOf(style);
  const idWidth = Math.max(0, ...report.exercises.map(({ id }) => id.length));
  const number = (id: string): string => `${course.numberOf(id)}`.padStart(2);
  const rows = rowLines(
    report.exercises.map((exercise) => [
      `${number(exercise.id)} ${exercise.id.padEnd(idWidth)}  ${exercise.title}`,
      exercise,
    ]),
    style,
  );
  const sections = course.units.map((unit) => [
    `${bold(unit.title)} ${dim(`(${unit.id})`)}`,
    ...rows.filter((_, i) => unit.exercises.includes(report.exercises[i].id)).flat(),
  ]);
  return textOf([headline(report.course, scoreLine(report), style), ...sections]);
}
