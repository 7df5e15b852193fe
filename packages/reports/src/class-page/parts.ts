import { type Content, type Html, html } from "../html/markup.ts";
import { nameAndId } from "../wording.ts";
import type { StudentFigures } from "./figures.ts";

/** To hundredths, as in the gradebook. */
export const rounded = (x: number): number => Math.round(100 * x) / 100;

export const percent = (part: number, whole: number): number => (whole > 0 ? Math.round((100 * part) / whole) : 0);

/** A share as a bar, with its count beside it. */
export const share = (part: number, whole: number): Html =>
  html`<span class="share"><span class="track"><span style="width:${percent(part, whole)}%"></span></span>${part} of ${whole}</span>`;

export function table(headings: string[], rows: Content[][], whenEmpty: string): Html {
  if (rows.length === 0) return html`<p class="dim">${whenEmpty}</p>`;
  const cell = (content: Content): Html => html`<td>${content}</td>`;
  return html`<div class="scroll"><table><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr>
${rows.map((row) => html`<tr>${row.map(cell)}</tr>\n`)}</table></div>`;
}

export const exerciseId = (id: string): Html => html`<code class="id">${id}</code>`;

export function studentLink({ id, name, feedback }: StudentFigures): Content {
  const label = nameAndId({ id, name });
  return feedback ? html`<a href="${feedback}">${label}</a>` : label;
}
