import picocolors from "picocolors";
import { printable } from "../inert.ts";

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
