import { type ExerciseReport, type Report, shorten } from "@vecgrade/harness";
import { type Html, html } from "../html/markup.ts";
import { oneLine } from "../inert.ts";
import { pointsText } from "../wording.ts";
import { fitted } from "./fit.ts";
import { outcomesToShow, verdictOf } from "./outcomes.ts";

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
  return outcomesToShow(exercise, textLength).map(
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
