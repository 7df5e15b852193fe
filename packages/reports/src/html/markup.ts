import { escape as escapeHtml } from "html-escaper";
import { printable } from "../inert.ts";

/** Markup that is safe as it stands. Plain strings never are. */
export class Html {
  constructor(readonly markup: string) {}
}

/** `false` and `undefined` draw nothing, so that `condition && html`…`` works. */
export type Content = Html | string | number | false | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (typeof content === "string") return escapeHtml(printable(content));
  if (typeof content === "number") return String(content);
  if (content instanceof Html) return content.markup;
  return content ? content.map(markupOf).join("") : "";
}

/** A template whose strings are escaped, for text and for quoted attributes. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  return new Html(parts.reduce((markup, part, i) => markup + markupOf(contents[i - 1]) + part));
}

/** A sentence in which backticks mark code. */
export const prose = (text: string): Content =>
  text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? html`<code>${part}</code>` : part));

export const PAGE_STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; -webkit-text-size-adjust: 100%;
  --page: #fff; --text: #1c2128; --dim: #59636e; --line: #d5dae0; --panel: #f4f6f8; --accent: #0b62c4;
  --good: #17753a; --bad: #c2232f; --warn: #8a5a00; --bad-tint: #ffe3e3; --warn-tint: #fff4d1; }
@media (prefers-color-scheme: dark) { :root {
  --page: #14181d; --text: #e4e8ed; --dim: #9aa5b1; --line: #363e48; --panel: #1e242b; --accent: #6cb2ff;
  --good: #58c97b; --bad: #ff8a8a; --warn: #e8b84a; --bad-tint: #4d2024; --warn-tint: #3a3013; } }
* { box-sizing: border-box; }
body { max-width: 52rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; background: var(--page); color: var(--text);
  overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; line-height: 1.25; margin: 0 0 .5rem; }
h2 { font-size: 1.2rem; margin: 2.25rem 0 .5rem; }
h3 { font-size: 1rem; margin: 1.25rem 0 .25rem; }
p { margin: .5rem 0; }
a { color: var(--accent); }
pre, code { font: .85rem/1.45 ui-monospace, Menlo, Consolas, monospace; }
pre { margin: 0; padding: .4rem .6rem; border-radius: 4px; background: var(--panel); white-space: pre-wrap; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .5rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
summary { cursor: pointer; }
.number { text-align: right; white-space: nowrap; }
.scroll { overflow-x: auto; }
.dim { color: var(--dim); } .good { color: var(--good); } .bad { color: var(--bad); } .warn { color: var(--warn); }
.note { padding: .5rem .75rem; border-left: 3px solid var(--warn); background: var(--warn-tint); }`;

interface Page {
  title: string;
  /** CSS of our own, to add to the shared style. It is not escaped. */
  style?: string;
  body: Content;
}

/** One offline page, in light and dark. Its policy allows no script and no request, whatever its body holds. */
export function page({ title, style = "", body }: Page): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Html(PAGE_STYLE + style)}
</style>
${body}
</html>
`.markup;
}
