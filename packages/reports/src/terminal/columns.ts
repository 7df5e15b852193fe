import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

/** Text, which may be coloured, in lines no wider than `width`. */
export const filledTo = (text: string, width: number): string[] =>
  wrapAnsi(text, Math.max(1, width), { hard: true }).split("\n");

export const widestOf = (lines: string[]): number => lines.reduce((most, line) => Math.max(most, stringWidth(line)), 0);

/** Columns of lines, side by side. */
export function beside(columns: string[][], widths: number[], gap: string): string[] {
  const padded = (text: string, width: number): string => text + " ".repeat(Math.max(0, width - stringWidth(text)));
  return Array.from({ length: Math.max(...columns.map((lines) => lines.length)) }, (_, row) =>
    columns
      .map((lines, j) => padded(lines[row] ?? "", widths[j]))
      .join(gap)
      .trimEnd(),
  );
}
