import type { Location } from "@vecgrade/harness";
import picocolors from "picocolors";
import { oneLine, printable } from "../inert.ts";

export interface Style {
  color: boolean;
  /** Where prose wraps. */
  width: number;
  /** How this user runs us, such as `npm run grade`. */
  command: string;
}

export type Colors = ReturnType<typeof picocolors.createColors>;

export const colorsOf = (style: Style): Colors => picocolors.createColors(style.color);

/** Prose broken into lines at spaces. */
export function wrap(text: string, width: number): string[] {
  const line = new RegExp(`(?=\\S)(?:.{1,${Math.max(width, 30)}}(?= |$)|\\S+)`, "gm");
  return printable(text).match(line) ?? [];
}

export const indented = (text: string, by: number, style: Style): string[] =>
  wrap(text, style.width - by).map((line) => " ".repeat(by) + line);

/** The blocks that are not empty, with a blank line between them. */
export const paragraphsOf = (blocks: string[][]): string[] =>
  blocks.filter((lines) => lines.length > 0).flatMap((lines, i) => (i > 0 ? ["", ...lines] : lines));

/** The same, ready to print. */
export const textOf = (blocks: string[][]): string => `${paragraphsOf(blocks).join("\n")}\n`;

/** In the form that editors and terminals turn into a link. */
export const placeLink = ({ file, line, column }: Location): string => `${oneLine(file)}:${line}:${column}`;
