import { oneLine } from "../../inert.ts";
import { colorsOf, type Style, wrap } from "../style.ts";

/** A table whose first row is its heading. The first column is set left, and the others right. */
export function columnLines(rows: (string | number)[][], style: Style): string[] {
  const cells = rows.map((row) => row.map((cell) => oneLine(String(cell))));
  const widths = cells[0].map((_, j) => Math.max(...cells.map((row) => row[j]?.length ?? 0)));
  const [heading, ...body] = cells.map(
    (row) => `  ${row.map((cell, j) => (j === 0 ? cell.padEnd(widths[j]) : cell.padStart(widths[j]))).join("   ")}`,
  );
  return [colorsOf(style).bold(heading), ...body];
}

export function claimLines(claim: string, holds: boolean, style: Style): string[] {
  const { green, red } = colorsOf(style);
  const lines = wrap(holds ? claim : `This should hold, but does not: ${claim}`, style.width - 2);
  return lines.map((line, i) => `${i > 0 ? " " : holds ? green("✓") : red("✗")} ${line}`);
}
