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
