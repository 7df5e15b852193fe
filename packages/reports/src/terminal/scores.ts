import type { ExerciseReport, Report } from "@vecgrade/harness";
import { pointsText, type Status } from "../wording.ts";
import { type Colors, colorsOf, type Style, wrap } from "./style.ts";

const MARKS: Record<Status, [mark: string, color: keyof Omit<Colors, "isColorSupported">]> = {
  passed: ["✓", "green"],
  partial: ["✗", "yellow"],
  failed: ["✗", "red"],
  skipped: ["-", "dim"],
  "not-started": ["·", "dim"],
  "grader-error": ["!", "magenta"],
};

interface Row {
  label: string;
  status: Status;
  score: number;
  maxScore: number;
}

function table(rows: Row[], style: Style): string[] {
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
