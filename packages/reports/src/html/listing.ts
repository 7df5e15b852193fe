// A student's file as numbered lines, coloured by its syntax.
import jsTokens, { type Token } from "js-tokens";
import { type Content, type Html, html } from "./markup.ts";

export const LISTING_STYLE = `
:root { --keyword: #a3237d; --string: #0a6640; --literal: #0550ae; }
@media (prefers-color-scheme: dark) { :root { --keyword: #f59bd8; --string: #8fd9ad; --literal: #8cc4ff; } }
.k { color: var(--keyword); } .s { color: var(--string); } .n { color: var(--literal); } .c { color: var(--dim); }
.listing { margin: .5rem 0; padding: .3rem 0; border: 1px solid var(--line); border-radius: 6px; background: var(--panel); }
.line { --gutter: 3.5em; display: block; position: relative; min-height: 1.45em; padding: 0 .5rem 0 var(--gutter); white-space: pre-wrap;
  font: .85rem/1.45 ui-monospace, Menlo, Consolas, monospace; color: inherit; }
.line::before { content: attr(data-line); position: absolute; left: 0; width: calc(var(--gutter) - .75em);
  text-align: right; white-space: nowrap; color: var(--dim); }
@media (max-width: 30rem) { .line { --gutter: 2.75em; font-size: .75rem; } }`;

/** Adds to the last, for two listings whose lines alternate. */
export const SIDES_STYLE = `
.sides { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); min-width: 40rem; padding-top: 0; }
.sides > :nth-child(even) { border-left: 1px solid var(--line); }
.sides > p { margin: 0 0 .3rem; padding: .4rem .6rem; border-bottom: 1px solid var(--line); }
.sides mark { background: var(--warn-tint); box-shadow: inset 3px 0 var(--warn); }`;

const KEYWORDS = new Set(
  `as async await break case catch class const continue default delete do else enum export extends finally for from
  function if import in instanceof interface let new of return satisfies static super switch this throw try type typeof
  var void while yield`.split(/\s+/),
);
const LITERALS = new Set(["true", "false", "null", "undefined", "NaN", "Infinity"]);

/** The classes have one letter, since a class's pages hold millions of them. */
function classOf({ type, value }: Token): string | undefined {
  if (type === "IdentifierName") return KEYWORDS.has(value) ? "k" : LITERALS.has(value) ? "n" : undefined;
  if (type === "NumericLiteral") return "n";
  if (type.endsWith("Comment")) return "c";
  return /String|Template|RegularExpression/.test(type) ? "s" : undefined;
}

/** The lines as JavaScript numbers them. */
export const linesOf = (source: string): string[] => source.split(/\r\n|[\n\r\u2028\u2029]/);

/** More than any answer has. A page with many more would be slow to open. */
const MOST_LINES = 5000;

export interface HighlightedFile {
  lines: Html[];
  /** Says how much is left out of a very long file. */
  cut?: string;
}

export function highlight(source: string): HighlightedFile {
  const all = linesOf(source.trimEnd());
  const lines: Content[][] = [[]];
  let plain = "";
  function add(text: string, name?: string): void {
    for (const [i, part] of text.split("\n").entries()) {
      if (i > 0) lines.push([]);
      lines[lines.length - 1].push(name && part ? html`<span class="${name}">${part}</span>` : part);
    }
  }
  for (const token of jsTokens(all.slice(0, MOST_LINES).join("\n").replaceAll("\t", "  "))) {
    const name = classOf(token);
    if (name) {
      add(plain);
      add(token.value, name);
    }
    plain = name ? "" : plain + token.value;
  }
  add(plain);
  const [shown, whole] = [MOST_LINES, all.length].map((count) => count.toLocaleString("en"));
  const cut = all.length > MOST_LINES ? `These are the first ${shown} of ${whole} lines.` : undefined;
  return { lines: lines.map((line) => html`${line}`), cut };
}

export const numberedLine = (line: number, code: Content, isMarked = false): Html =>
  isMarked
    ? html`<mark class="line" data-line="${line}">${code}</mark>`
    : html`<span class="line" data-line="${line}">${code}</span>`;
