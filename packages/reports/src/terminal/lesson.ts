// A lesson's Markdown, drawn for a terminal.
import { unescape as unescapeHtml } from "html-escaper";
import { lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { printable } from "../inert.ts";
import { beside, filledTo, widestOf } from "./columns.ts";
import { colorsOf, paragraphsOf, type Style } from "./style.ts";

const GAP = "   ";
const withoutTags = (html: string): string => unescapeHtml(html.replace(/<!--[\s\S]*?-->|<[^<>]*>/g, ""));

function inline(tokens: Token[], style: Style): string {
  const { bold, cyan, dim, italic, strikethrough, underline } = colorsOf(style);
  const drawn = (token: MarkedToken): string => {
    const inner = "tokens" in token && token.tokens ? inline(token.tokens, style) : undefined;
    switch (token.type) {
      case "strong":
        return bold(inner);
      case "em":
        return italic(inner);
      case "del":
        return style.color ? strikethrough(inner) : token.raw;
      case "codespan":
        return style.color ? cyan(token.text) : `\`${token.text}\``;
      case "link":
        return underline(inner) + (/^https?:/.test(token.href) && token.href !== inner ? dim(` (${token.href})`) : "");
      case "image":
        return dim(`[picture: ${token.text || token.href}]`);
      case "br":
        return "\n";
      case "html":
        return /^<br/i.test(token.text) ? "\n" : withoutTags(token.text);
      default:
        return inner ?? unescapeHtml("text" in token ? token.text : token.raw).replaceAll("\n", " ");
    }
  };
  return (tokens as MarkedToken[]).map(drawn).join("");
}

/** The widest columns give way until the table fits, and their cells wrap. */
function tableLines({ header, rows }: Tokens.Table, style: Style): string[] {
  const { bold, dim } = colorsOf(style);
  const cells = [header, ...rows].map((row) => row.map(({ tokens }) => inline(tokens, style)));
  const natural = header.map((_, j) => widestOf(cells.map((row) => row[j])));
  const within = (most: number): number[] => natural.map((width) => Math.min(width, most));
  let most = style.width;
  while (most > 1 && within(most).reduce((sum, width) => sum + GAP.length + width) > style.width) most--;
  const widths = within(most);
  const [heading, ...body] = cells.map((row) =>
    beside(
      row.map((cell, j) => filledTo(cell, widths[j])),
      widths,
      GAP,
    ),
  );
  const rule = dim(widths.map((width) => "─".repeat(width)).join(GAP));
  return [...heading.map(bold), rule, ...(body.some((lines) => lines.length > 1) ? paragraphsOf(body) : body.flat())];
}

function listLines({ items, ordered, start, loose }: Tokens.List, style: Style): string[] {
  const drawn = items.map(({ tokens }, i) => {
    const bullet = ordered ? `${Number(start) + i}. ` : "• ";
    const blocks = blocksOf(tokens, { ...style, width: style.width - bullet.length });
    const lines = loose ? paragraphsOf(blocks) : blocks.flat();
    return lines.map((line, row) => line && (row === 0 ? bullet : " ".repeat(bullet.length)) + line);
  });
  return loose ? paragraphsOf(drawn) : drawn.flat();
}

function blocksOf(tokens: Token[], style: Style): string[][] {
  const { bold, cyan, dim, yellow } = colorsOf(style);
  return (tokens as MarkedToken[]).map((token) => {
    switch (token.type) {
      case "heading": {
        const lines = filledTo(inline(token.tokens, style), style.width);
        const rule = (token.depth === 1 ? "═" : "─").repeat(widestOf(lines));
        return [...lines.map((line) => bold(yellow(line))), ...(token.depth <= 2 ? [dim(rule)] : [])];
      }
      case "code":
        return token.text.split("\n").map((line) => line && `  ${token.lang === "text" ? line : cyan(line)}`);
      case "table":
        return tableLines(token, style);
      case "list":
        return listLines(token, style);
      case "blockquote":
        return paragraphsOf(blocksOf(token.tokens, { ...style, width: style.width - 2 })).map((l) => dim("│ ") + l);
      case "hr":
        return [dim("─".repeat(style.width))];
      case "space":
      case "def":
        return [];
      default: {
        const text = inline([token], style).trim();
        return text ? filledTo(text, style.width) : [];
      }
    }
  });
}

/** Prose and tables fit the style's width. Lines of code are left as they are. */
export const lessonLines = (markdown: string, style: Style): string[] =>
  paragraphsOf(blocksOf(lexer(printable(markdown.replaceAll("\t", "    "))), style));
