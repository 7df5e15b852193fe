import { type ExerciseReport, hasGraderError, type Report } from "@vecgrade/harness";
import { GRADER_FAULT, scoreLine } from "../wording.ts";
import { CURVE_STYLE } from "./curve.ts";
import { EXAMPLE_STYLE, exerciseSection, scoreRow } from "./exercise.ts";
import { type Content, type Html, html, page } from "./markup.ts";

export const REPORT_STYLE = `
.total { font-size: 1.25rem; font-weight: 600; }
.row { display: flex; gap: .5rem; align-items: baseline; padding: .35rem 0; border-top: 1px solid var(--line); }
h2.row { border: 0; margin-bottom: 0; padding: 0; } h2 + p { margin-top: 0; }
.mark { flex: 0 0 1rem; text-align: center; } .name { flex: 1; }
summary::-webkit-details-marker { display: none; }
details:not([open]) .name::after { content: " details"; color: var(--accent); font-size: .85rem; white-space: pre; }
details[open] { padding-bottom: .5rem; } details[open] .name { font-weight: 600; }${EXAMPLE_STYLE}${CURVE_STYLE}`;

const hasDetails = ({ status, message }: ExerciseReport): boolean => status !== "not-started" || message !== undefined;

function overviewRow(exercise: ExerciseReport): Html {
  const { id, title } = exercise;
  return html`<div class="row">${scoreRow(hasDetails(exercise) ? html`<a href="#${id}">${title}</a>` : title, exercise)}</div>\n`;
}

/** A list of the exercises, and then each that has anything to show, followed by what `after` gives for it. */
export function exerciseSections(
  exercises: ExerciseReport[],
  after?: (exercise: ExerciseReport) => Content,
  edits = false,
): Html {
  const shown = exercises.length > 1 ? exercises.filter(hasDetails) : exercises;
  return html`${exercises.length > 1 && html`<nav>${exercises.map(overviewRow)}</nav>`}
${shown.map((exercise) => [exerciseSection(exercise, { edits }), after?.(exercise)])}`;
}

function scoreHeading(report: Report): Html {
  return hasGraderError(report)
    ? html`<p class="note">${GRADER_FAULT}</p>`
    : html`<p class="total">${scoreLine(report)}</p>`;
}

/** One student's report as a page. `edits` adds the repairs, which are for staff. */
export function htmlReport(report: Report, { edits = false } = {}): string {
  const { exercises, graderError } = report;
  const title = report.course || "Not graded";
  const body = html`<h1>${title}</h1>
${scoreHeading(report)}
${graderError && html`<pre>${graderError}</pre>`}
${exerciseSections(exercises, undefined, edits)}`;
  return page({ title, style: REPORT_STYLE, body });
}
