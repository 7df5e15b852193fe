import type { Location } from "@vecgrade/harness";
import { oneLine } from "../inert.ts";
import { type Style, wrap } from "./style.ts";

export const indented = (text: string, by: number, style: Style): string[] =>
  wrap(text, style.width - by).map((line) => " ".repeat(by) + line);

/** The blocks that are not empty, with a blank line between them. */
export const paragraphsOf = (blocks: string[][]): string[] =>
  blocks.filter((lines) => lines.length > 0).flatMap((lines, i) => (i > 0 ? ["", ...lines] : lines));

/** In the form that editors and terminals turn into a link. */
export const placeText = ({ file, line, column }: Location): string => `${oneLine(file)}:${line}:${column}`;
