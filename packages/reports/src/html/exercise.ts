import type { CheckReport, ExerciseReport } from "@vecgrade/harness";
import { GRADER_FAULT, placeText, pointsText, type Status } from "../wording.ts";
import { curveFigure } from "./curve.ts";
import { exampleList } from "./example.ts";
import { type Content, type Html, html, prose } from "./markup.ts";

const mark = (sign: string, color: string, name: string): Html =>
  html`<span class="mark ${color}" role="img" aria-label="${name}">${sign}</span>`;

const MARKS: Record<Status, Html> = {
  passed: mark("✓", "good", "passed"),
  partial: mark("✗", "warn", "partly passed"),
  failed: mark("✗", "bad", "failed"),
  skipped: mark("–", "dim", "skipped"),
  "not-started": mark("·", "dim", "not started"),
  "grader-error": mark("!", "warn", "grader error"),
};

/** A mark, a name and the points. */
export const scoreRow = (name: Content, part: CheckReport | ExerciseReport): Html =>
  html`${MARKS[part.status]}<span class="name">${name}</span><span class="number dim">${pointsText(part)}</span>`;

const cause = ({ message, location }: CheckReport | ExerciseReport): Content =>
  message && html`<p>${message}${location && html` <code class="dim">${placeText(location)}</code>`}</p>`;

function checkItem(check: CheckReport, isOpen: boolean): Html {
  const row = scoreRow(
    [check.name, check.visibility === "hidden" && html` <small class="dim">(hidden)</small>`],
    check,
  );
  const { message, diagnosis, example } = check;
  if (!message && !diagnosis && !example) return html`<div class="row">${row}</div>\n`;
  return html`<details${isOpen && " open"}><summary class="row">${row}</summary>${cause(check)}
${diagnosis && html`<p class="note"><b>Likely mistake:</b> ${prose(diagnosis)}</p>`}${example && exampleList(example)}</details>\n`;
}

/** The first failure is open, and so is each that brings a new diagnosis. The rest often follow from those. */
function checkItems(checks: CheckReport[]): Html[] {
  const failed = checks.filter(({ status }) => status === "failed");
  const isNews = (check: CheckReport): boolean =>
    check === failed[0] ||
    (!!check.diagnosis && check === failed.find(({ diagnosis }) => diagnosis === check.diagnosis));
  return checks.map((check) => checkItem(check, isNews(check)));
}

export function exerciseSection(exercise: ExerciseReport): Html {
  const { id, title, status, file, checks, curve } = exercise;
  const ran = checks.some((check) => check.status !== "skipped");
  return html`<section id="${id}"><h2 class="row">${scoreRow(title, exercise)}</h2>
<p class="dim">${id}${file && html`, from <code>${file}</code>`}</p>
${status === "grader-error" && html`<p class="note">${GRADER_FAULT}</p>`}${cause(exercise)}
${ran && checkItems(checks)}${curve && curveFigure(curve)}</section>\n`;
}
