import { type ExerciseReport, hasGraderError, type Report } from "@vecgrade/harness";
import { GRADER_FAULT, scoreLine } from "../wording.ts";
import { CURVE_STYLE } from "./curve.ts";
import { EXAMPLE_STYLE, exerciseSection, scoreRow } from "./exercise.ts";
import { type Html, html, page } from "./markup.ts";

const STYLE = `
.total { font-size: 1.25rem; font-weight: 600; } .reasons { margin: 0 0 1rem; padding-left: 1.25rem; }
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

/** What the gradebook holds for the student. */
export interface FinalMark {
  student: string;
  /** Absent while staff have yet to decide, or the grader is at fault. */
  total?: number;
  outOf: number;
  /** How the mark comes from the report's score. */
  reasons: string[];
}

function scoreHeading(report: Report): Html {
  return hasGraderError(report)
    ? html`<p class="note">${GRADER_FAULT}</p>`
    : html`<p class="total">${scoreLine(report)}</p>`;
}

function markHeading(report: Report, { student, total, outOf, reasons }: FinalMark): Html {
  const isAdjusted = total !== undefined && (total !== report.score || outOf !== report.maxScore);
  const lines = [...(isAdjusted ? [`The checks below give ${report.score}/${report.maxScore}.`] : []), ...reasons];
  const missing = hasGraderError(report) ? GRADER_FAULT : "There is no final mark yet. Staff will look at this work.";
  const mark = total !== undefined && `Final mark: ${scoreLine({ ...report, score: total, maxScore: outOf })}`;
  return html`<p>For <b>${student}</b></p>
${mark ? html`<p class="total">${mark}</p>` : html`<p class="note">${missing}</p>`}
${lines.length > 0 && html`<ul class="reasons">${lines.map((line) => html`<li>${line}</li>`)}</ul>`}`;
}

/** One student's report as a page. It shows what the report holds, which is only what the student may see. */
export function htmlReport(report: Report, mark?: FinalMark): string {
  const { exercises, graderError } = report;
  const title = report.course || "Not graded";
  const body = html`<h1>${title}</h1>
${mark ? markHeading(report, mark) : scoreHeading(report)}
${graderError && html`<pre>${graderError}</pre>`}
${exercises.length > 1 && html`<nav>${exercises.map(overviewRow)}</nav>`}
${(exercises.length > 1 ? exercises.filter(hasDetails) : exercises).map(exerciseSection)}`;
  return page({ title: mark ? `${title}: ${mark.student}` : title, style: STYLE, body });
}
