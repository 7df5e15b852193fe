import type { ExerciseReport, Report, Unit } from "@vecgrade/harness";
import { pointsText, type ReportStatus, type Scored, scoreLine } from "../wording.ts";
import { type Colors, colorsOf, type Style, textOf, wrap } from "./style.ts";

const MARKS: Record<ReportStatus, [mark: string, color: keyof Omit<Colors, "isColorSupported">]> = {
  passed: ["✓", "green"],
  partial: ["✗", "yellow"],
  failed: ["✗", "red"],
  skipped: ["-", "dim"],
  "not-started": ["·", "dim"],
  "grader-error": ["!", "magenta"],
};

export function scoreTable(rows: [label: string, part: Scored][], style: Style): string[] {
  const colors = colorsOf(style);
  const width = Math.max(...rows.map(([label]) => label.length));
  return rows.map(([label, part]) => {
    const [mark, color] = MARKS[part.status];
    return `  ${colors[color](mark)} ${label.padEnd(width)}  ${colors.dim(pointsText(part))}`;
  });
}

export const checkTable = ({ checks }: ExerciseReport, style: Style): string[] =>
  scoreTable(
    checks.map((check) => [check.name, check.unwritten ? { ...check, status: "not-started" } : check]),
    style,
  );

/** The score goes beside the title if it fits there, and otherwise under it. */
export function headline(title: string, score: string, style: Style): string[] {
  const { bold } = colorsOf(style);
  const fits = `${title}  ${score}`.length <= style.width;
  return fits ? [`${bold(title)}  ${score}`] : [bold(title), ...wrap(score, style.width)];
}

/** Every exercise under its unit, with its title and how far it has got. */
export function courseList(report: Report, units: Unit[], style: Style): string {
  const { bold, dim } = colorsOf(style);
  const idWidth = Math.max(0, ...report.exercises.map(({ id }) => id.length));
  const rows = scoreTable(
    report.exercises.map((exercise) => [`${exercise.id.padEnd(idWidth)}  ${exercise.title}`, exercise]),
    style,
  );
  const sections = units.map((unit) => [
    `${bold(unit.title)} ${dim(`(${unit.id})`)}`,
    ...rows.filter((_, i) => unit.exercises.includes(report.exercises[i].id)),
  ]);
  return textOf([headline(report.course, scoreLine(report), style), ...sections]);
}
