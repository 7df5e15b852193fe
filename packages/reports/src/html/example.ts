import type { Example } from "@vecgrade/harness";
import { exampleRows } from "@vecgrade/harness";
import { PRACTICE } from "../wording.ts";
import { type Html, html } from "./markup.ts";

export const EXAMPLE_STYLE = `
dl { display: grid; grid-template-columns: 5rem minmax(0, 1fr); gap: .35rem .5rem; margin: .5rem 0; }
dt { color: var(--dim); font-size: .9rem; padding-top: .3rem; } dd { margin: 0; }
@media (max-width: 30rem) { dl { grid-template-columns: minmax(0, 1fr); gap: .1rem; } }
.cells { width: auto; font: .85rem/1.45 ui-monospace, Menlo, Consolas, monospace; background: var(--panel); }
.cells td { border: 1px solid var(--line); padding: .3rem .45rem; text-align: right; white-space: nowrap; }
.cells td:has(mark) { background: var(--bad-tint); }
.cells mark { background: none; color: inherit; font-weight: 700; }`;

function cellTable(rows: string[][], differs: boolean[][]): Html {
  const cell = (text: string, isMarked: boolean): Html =>
    html`<td>${isMarked ? html`<mark>${text}</mark>` : text}</td>`;
  const drawn = rows.map((row, i) => html`<tr>${row.map((text, j) => cell(text, differs[i]?.[j]))}</tr>`);
  return html`<div class="scroll"><table class="cells">${drawn}</table></div>`;
}

/** The call, expected and actual. Vectors and matrices are tables, with the cells that differ marked. */
export function exampleList(example: Example): Html {
  const cells = example.cells?.differs.flat().includes(true) ? example.cells : undefined;
  const rows = exampleRows(example).map(([label, text]) => {
    const isTable = cells && (label === "expected" || label === "actual");
    return html`<dt>${label}</dt><dd>${isTable ? cellTable(cells[label], cells.differs) : html`<pre>${text}</pre>`}</dd>\n`;
  });
  return html`${example.practice && html`<p class="dim">${PRACTICE}</p>`}<dl>${rows}</dl>`;
}
