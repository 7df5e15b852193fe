import type { ExerciseReport, Report, Unit } from "@vecgrade/harness";
import { pointsText, type ReportStatus } from "../wording.ts";
import { type Colors, colorsOf, type Style, wrap } from "./style.ts";

const MARKS: Record<ReportStatus, [mark: string, color: keyof Omit<Colors, "isColorSupported">]> = {
  passed: ["✓", "green"],
  partial: ["✗", "yellow"],
  failed: ["✗", "red"],
  skipped: ["-", "dim"],
  "not-started": ["·", "dim"],
  "grader-error": ["!", "magenta"],
};

interface ScoreRow {
  label: string;
  status: ReportStatus;
  score: number;
  maxScore: number;
}

function table(rows: ScoreRow[], style: Style): string[] {
  const colors = colorsOf(style);
  const width = Math.max(...rows.map((row) => row.label.length));
  return rows.map(({ label, status, score, maxScore }) => {
    const [mark, color] = MARKS[status];
    return `  ${colors[color](mark)} ${label.padEnd(width)}  ${colors.dim(pointsText({ status, score, maxScore }))}`;
  });
}

export const exerciseTable = (exercises: ExerciseReport[], style: Style): string[] =>
  table(
    exercises.map((exercise) => ({ ...exercise, label: exercise.id })),
    style,
  );

export const checkTable = ({ checks }: ExerciseReport, style: Style): string[] =>
  table(
    checks.map((check) => ({
      ...check,
      label: check.name,
      ...(check.unwritten && { status: "not-started" }),
    })),
    style,
  );

/** The score, in words that cannot be read as 100% while points are checked elsewhere. */
export function scoreLine({ score, maxScore, checkedElsewhere }: Report | ExerciseReport): string {
  if (checkedElsewhere) {
    return `${score}/${maxScore} public points. Another ${checkedElsewhere} are checked elsewhere, by hidden checks.`;
  }
  return `${score}/${maxScore}${maxScore > 0 ? ` (${Math.floor((100 * score) / maxScore)}%)` : ""}`;
}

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
  const titled = report.exercises.map((exercise) => ({
    ...exercise,
    id: `${exercise.id.padEnd(idWidth)}  ${exercise.title}`,
  }));
  const rows = exerciseTable(titled, style);
  const sections = units.map((unit) => [
    `${bold(unit.title)} ${dim(`(${unit.id})`)}`,
    ...rows.filter((_, i) => unit.exercises.includes(report.exercises[i].id)),
  ]);
  return `${[headline(report.course, scoreLine(report), style), ...sections].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
