import type { Example } from "@vecgrade/harness";
import { exampleRows } from "@vecgrade/harness";
import { printable } from "../inert.ts";
import { PRACTICE } from "../wording.ts";
import { colorsOf, type Style, wrap } from "./style.ts";

const LABEL_WIDTH = 10;

/** A call breaks only where it can still be pasted: not inside a string or a comment, nor after `return`. */
const CALL_PIECE = /(?:"(?:\\.|[^"\\])*"|'[^']*'|`[^`]*`|\/\/.*|\[[^[\]]{0,28}\]|.)+?(?:(?<=[,;+*]|=>) |$)/g;
/** Short lists, such as the rows of a matrix, stay whole. */
const VALUE_PIECE = /(?:\[[^[\]]{0,28}\]|.)+?(?: |$)/g;

function filled(pieces: string[], width: number): string[] {
  const lines = [""];
  for (const piece of pieces) {
    const last = lines[lines.length - 1];
    if (last.trim() && (last + piece).trimEnd().length > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trimEnd());
}

/** Labelled rows, each with its later lines under its first. */
export function rowLines(rows: [label: string, text: string][], style: Style): string[] {
  const { dim } = colorsOf(style);
  return rows.flatMap(([label, text]) =>
    printable(text)
      .split("\n")
      .flatMap((line) =>
        filled(line.match(label === "call" ? CALL_PIECE : VALUE_PIECE) ?? [], style.width - LABEL_WIDTH),
      )
      .map((line, i) => dim((i === 0 ? label : "").padEnd(LABEL_WIDTH)) + line),
  );
}

export function exampleLines(example: Example, style: Style): string[] {
  const note = example.practice ? wrap(PRACTICE, style.width).map(colorsOf(style).dim) : [];
  return [...note, ...rowLines(exampleRows(example), style)];
}
