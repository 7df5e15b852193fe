// The student's own lines in a terminal: a marked place, a repair, and a trace.
import { type CheckReport, type Excerpt, shorten, type Trace } from "@vecgrade/harness";
import { oneLine } from "../inert.ts";
import { STOPPED, variableText } from "../wording.ts";
import { colorsOf, paragraphsOf, type Style, wrap } from "./style.ts";

const codeText = (text: string): string => oneLine(text.replaceAll("\t", "  "));
const indentOf = (text: string): number => text.length - text.trimStart().length;
const gutterWidth = (lines: { line: number }[]): number => Math.max(...lines.map(({ line }) => `${line}`.length));
const gutter = (line: number | "", width: number, style: Style): string =>
  colorsOf(style).dim(`${`${line}`.padStart(width)} │ `);

/** Each line is cut to the style's width around its mark, and the mark is underlined where there is no colour. */
export function excerptLines(excerpt: Excerpt, style: Style): string[] {
  const { bold, red, underline } = colorsOf(style);
  const width = gutterWidth(excerpt);
  const room = Math.max(20, style.width - width - 3);
  const indent = Math.min(...excerpt.map(({ before }) => indentOf(codeText(before))));
  return excerpt.flatMap((parts) => {
    let before = codeText(parts.before).slice(indent);
    const marked = shorten(codeText(parts.marked), room - Math.min(before.length, 10) - 1);
    const left = room - marked.length;
    if (before.length >= left) before = `…${before.slice(before.length - Math.floor(0.7 * left) + 1)}`;
    const after = shorten(codeText(parts.after), Math.max(1, left - before.length));
    const line = gutter(parts.line, width, style) + before + underline(bold(red(marked))) + after;
    return style.color
      ? [line]
      : [line, gutter("", width, style) + " ".repeat(before.length) + "^".repeat(marked.length || 1)];
  });
}

export function editLines(edit: NonNullable<CheckReport["edit"]>, style: Style): string[] {
  const { dim, green, red } = colorsOf(style);
  return edit.flatMap(({ file, line, before, after }) => {
    const indent = indentOf(codeText(before.split("\n")[0]));
    const signed = (sign: string, text: string): string[] =>
      text
        .split("\n")
        .flatMap((each) => (each.trim() ? `${sign} ${codeText(each).replace(new RegExp(`^ {0,${indent}}`), "")}` : []));
    return [dim(`${oneLine(file)}:${line}`), ...signed("-", before).map(red), ...signed("+", after).map(green)];
  });
}

/** Values stand in a column beside the code. Those of a line that reaches into the column go below it. */
export function traceLines({ lines, stopped }: Trace, style: Style): string[] {
  const { bold, cyan } = colorsOf(style);
  const width = gutterWidth(lines);
  const room = Math.max(40, style.width - width - 3);
  const column = Math.min(Math.max(...lines.map(({ text }) => codeText(text).length)) + 2, Math.floor(0.45 * room));
  const blocks: string[][] = [];
  for (const [i, { file, line, text, variables }] of lines.entries()) {
    const previous = lines[i - 1];
    if (previous?.file !== file) blocks.push([bold(oneLine(file))]);
    else if (previous.line + 1 !== line) blocks.push([]);
    const code = shorten(codeText(text), room);
    const values = variables.flatMap((variable) =>
      wrap(oneLine(variableText(variable)), room - column - 2).map((piece, j) => (j > 0 ? "  " : "") + cyan(piece)),
    );
    const first = values.length > 0 && code.length < column - 1 ? code.padEnd(column) + values.shift() : code;
    const below = values.map((value) => gutter("", width, style) + " ".repeat(column) + value);
    blocks[blocks.length - 1].push(gutter(line, width, style) + first, ...below);
  }
  return paragraphsOf([...blocks, stopped ? wrap(STOPPED, style.width) : []]);
}
