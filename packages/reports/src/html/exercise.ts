import { type CheckReport, type Example, type ExerciseReport, exampleRows } from "@vecgrade/harness";
import { GRADER_FAULT, hasRun, PRACTICE, placeNote, placeText, pointsText, type ReportStatus } from "../wording.ts";
import { CODE_STYLE, editTable, excerptTable, traceDetails } from "./code.ts";
import { curveFigure } from "./curve.ts";
import { type Content, type Html, html, prose } from "./markup.ts";

const mark = (sign: string, color: string, name: string): Html =>
  html`<span class="mark ${color}" role="img" aria-label="${name}">${sign}</span>`;

const MARKS: Record<ReportStatus, Html> = {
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

const cause = ({ message, location, excerpt }: CheckReport | ExerciseReport): Content =>
  message &&
  html`<p>${message}${location && html` <code class="dim">${placeText(location)}</code>`}</p>${excerpt && excerptTable(excerpt)}`;

function checkItem(check: CheckReport, isOpen: boolean, edits: boolean): Html {
  const row = scoreRow(
    [check.name, check.visibility === "hidden" && html` <small class="dim">(hidden)</small>`],
    check,
  );
  const { message, diagnosis, example, edit } = check;
  const note = placeNote(check);
  if (!message && !diagnosis && !example) return html`<div class="row">${row}</div>\n`;
  return html`<details${isOpen && " open"}><summary class="row">${row}</summary>${cause(check)}${note && html`<p>${prose(note)}</p>`}
${diagnosis && html`<p class="note"><b>Likely mistake:</b> ${prose(diagnosis)}</p>`}${edits && edit && editTable(edit)}${example && exampleList(example)}</details>\n`;
}

/** The first failure is open, and so is each that brings a new diagnosis. The rest often follow from those. */
function checkItems(checks: CheckReport[], edits: boolean): Html[] {
  const failed = checks.filter(({ status }) => status === "failed");
  const isNews = (check: CheckReport): boolean =>
    check === failed[0] ||
    (!!check.diagnosis && check === failed.find(({ diagnosis }) => diagnosis === check.diagnosis));
  return checks.map((check) => checkItem(check, isNews(check), edits));
}

/** `edits` adds the repairs, which are for staff. */
export function exerciseSection(exercise: ExerciseReport, { edits = false } = {}): Html {
  const { id, title, status, file, checks, curve, trace } = exercise;
  return html`<section id="${id}"><h2 class="row">${scoreRow(title, exercise)}</h2>
<p class="dim">${id}${file && html`, from <code>${file}</code>`}</p>
${status === "grader-error" && html`<p class="note">${GRADER_FAULT}</p>`}${cause(exercise)}
${hasRun(exercise) && checkItems(checks, edits)}${trace && traceDetails(trace)}${curve && curveFigure(curve)}</section>\n`;
}

export const EXAMPLE_STYLE = `
dl { display: grid; grid-template-columns: 5rem minmax(0, 1fr); gap: .35rem .5rem; margin: .5rem 0; }
dt { color: var(--dim); font-size: .9rem; padding-top: .3rem; } dd { margin: 0; }
@media (max-width: 30rem) { dl { grid-template-columns: minmax(0, 1fr); gap: .1rem; } }
.cells { width: auto; font: .85rem/1.45 ui-monospace, Menlo, Consolas, monospace; background: var(--panel); }
.cells td { border: 1px solid var(--line); padding: .3rem .45rem; text-align: right; white-space: nowrap; }
.cells td:has(mark) { background: var(--bad-tint); }
.cells mark { background: none; color: inherit; font-weight: 700; }${CODE_STYLE}`;

function cellTable(rows: string[][], differs: boolean[][]): Html {
  const cell = (text: string, isMarked: boolean): Html =>
    html`<td>${isMarked ? html`<mark>${text}</mark>` : text}</td>`;
  const drawn = rows.map((row, i) => html`<tr>${row.map((text, j) => cell(text, differs[i]?.[j]))}</tr>`);
  return html`<div class="scroll"><table class="cells">${drawn}</table></div>`;
}

/** The call, expected and actual. Vectors and matrices are tables, with the cells that differ marked. */
function exampleList(example: Example): Html {
  const cells = example.cells?.differs.flat().includes(true) ? example.cells : undefined;
  const rows = exampleRows(example).map(([label, text]) => {
    const isTable = cells && (label === "expected" || label === "actual");
    return html`<dt>${label}</dt><dd>${isTable ? cellTable(cells[label], cells.differs) : html`<pre>${text}</pre>`}</dd>\n`;
  });
  return html`${example.practice && html`<p class="dim">${PRACTICE}</p>`}<dl>${rows}</dl>`;
}
