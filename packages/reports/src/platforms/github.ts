import { type ExerciseReport, hasGraderError, type Report, shorten } from "@vecgrade/harness";
import { type Html, html } from "../html/markup.ts";
import { oneLine, withoutCommands } from "../inert.ts";
import { pointsText } from "../wording.ts";
import { fitted, type ListedCheck, listFailures, placeOf, verdictOf } from "./listed-checks.ts";

const MARKS: Record<ExerciseReport["status"], string> = {
  passed: "✅",
  partial: "❌",
  failed: "❌",
  "not-started": "⬜",
  "grader-error": "⚠️",
};

function row(exercise: ExerciseReport, textLength: number): Html {
  const file = exercise.file && html`<code>${shorten(oneLine(exercise.file), textLength)}</code>`;
  return html`<tr><td>${MARKS[exercise.status]} ${exercise.id}</td><td>${pointsText(exercise)}</td><td>${file}</td></tr>\n`;
}

/** Markdown reads nothing inside a block that starts with `<pre>`, even across blank lines. */
function failures(exercise: ExerciseReport, textLength: number): Html[] {
  if (exercise.status === "not-started" && !exercise.message) return [];
  return listFailures(exercise, textLength).map(
    ({ name, details }, i) =>
      html`\n<details${i === 0 && " open"}><summary>${oneLine(name)}</summary>\n\n<pre>${details}</pre>\n\n</details>\n`,
  );
}

/** The step summary. It is all HTML blocks, so that escaping HTML is enough to keep a student's text inert. */
export function githubSummary(report: Report): string {
  const { course, exercises } = report;
  return fitted((textLength) => {
    const rows = exercises.map((exercise) => row(exercise, textLength));
    const table = html`\n<table>\n<tr><th>Exercise</th><th>Points</th><th>File</th></tr>\n${rows}</table>\n`;
    const heading = html`<h2>${oneLine(course || "Not graded")}</h2>\n<p><b>${verdictOf(report)}</b></p>\n`;
    return html`${heading}${rows.length > 0 && table}${exercises.map((exercise) => failures(exercise, textLength))}`
      .markup;
  });
}

/** GitHub's limits: for each level in one step, and for one message. */
const [MOST_ANNOTATIONS, MESSAGE_LENGTH] = [10, 4096];

const escaped = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);

function command(level: string, properties: Record<string, string | number | undefined>, message: string): string {
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  const list = given.map(([key, value]) => `${key}=${escaped(withoutCommands(oneLine(`${value}`)), /[%:,]/g)}`);
  return `::${level} ${list.join(",")}::${escaped(message, /[%\r\n]/g)}\n`;
}

/** Workflow commands for the log. Each exercise's first failure comes before any exercise's second. */
export function githubAnnotations(report: Report, prefix: string): string {
  const isFault = hasGraderError(report);
  const ranked = report.exercises
    .flatMap((exercise) => listFailures(exercise, MESSAGE_LENGTH).map((listed, rank) => ({ listed, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ listed }) => listed);
  const isUnstarted = ({ exercise }: ListedCheck): boolean => exercise.status === "not-started";
  const errors = ranked.filter((listed) => !isUnstarted(listed)).slice(0, MOST_ANNOTATIONS - (isFault ? 1 : 0));
  const warnings = ranked.filter(isUnstarted).slice(0, MOST_ANNOTATIONS);

  const annotations = [...errors, ...warnings].map((listed) => {
    const { file, line, column, endLine, endColumn } = placeOf(listed, prefix) ?? {};
    // GitHub takes columns only within one line, and its last column is part of the range.
    const columns = (endLine ?? line) === line && { col: column, endColumn: endColumn && endColumn - 1 };
    return command(
      isUnstarted(listed) ? "warning" : "error",
      { file, line, endLine, ...columns, title: listed.name },
      listed.details,
    );
  });
  const omitted = ranked.length - annotations.length;
  const verdict = verdictOf(report) + (omitted > 0 ? `\nThe summary lists ${omitted} more to fix.` : "");
  return (
    command(isFault ? "error" : "notice", { title: isFault ? "Grader error" : "Score" }, verdict) + annotations.join("")
  );
}
