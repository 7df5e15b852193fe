// The student's own lines on a page: a marked place, a repair, and a trace.
import type { CheckReport, Excerpt, Trace } from "@vecgrade/harness";
import { STOPPED, variableText } from "../wording.ts";
import { type Content, type Html, html } from "./markup.ts";

export const CODE_STYLE = `
.lines { margin: .5rem 0; background: var(--panel); font: .85rem/1.45 ui-monospace, Menlo, Consolas, monospace; }
.lines td { border: 0; padding: .05rem .5rem; white-space: pre-wrap; }
.lines td:first-child { width: 1%; text-align: right; white-space: nowrap; color: var(--dim); user-select: none; }
.lines mark { background: var(--bad-tint); color: inherit; text-decoration: underline var(--bad) 2px; }
.lines .values { width: 45%; color: var(--accent); } .lines tr:has(.values:not(:empty)) { border-top: 1px solid var(--line); }`;

const spaced = (text: string): string => text.replaceAll("\t", "  ");
const row = (label: Content, code: Content, more?: Content): Html =>
  html`<tr><td>${label}</td><td>${code}</td>${more}</tr>\n`;

export const excerptTable = (excerpt: Excerpt): Html =>
  html`<table class="lines">${excerpt.map(({ line, before, marked, after }) =>
    row(line, html`${spaced(before)}<mark>${spaced(marked)}</mark>${spaced(after)}`),
  )}</table>`;

export const editTable = (edit: NonNullable<CheckReport["edit"]>): Html =>
  html`<p><b>The repair</b></p><table class="lines">${edit.map(({ line, before, after }) => [
    row(`${line} −`, html`<span class="bad">${spaced(before)}</span>`),
    row("+", html`<span class="good">${spaced(after)}</span>`),
  ])}</table>`;

export function traceDetails({ check, call, lines, stopped }: Trace): Html {
  const rows = lines.map(({ file, line, text, variables }, i) => [
    file !== lines[i - 1]?.file && row("", html`<b>${file}</b>`, html`<td></td>`),
    row(line, spaced(text), html`<td class="values">${variables.map(variableText).join("\n")}</td>`),
  ]);
  return html`<details><summary class="row"><span class="name">Your code, line by line, in “${check}”</span></summary>
<pre>${call}</pre><table class="lines">${rows}</table>${stopped && html`<p class="dim">${STOPPED}</p>`}</details>\n`;
}
