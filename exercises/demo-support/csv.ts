import { readFileSync } from "node:fs";
import type { Data } from "./made-up.ts";

/** The cells of each line that holds anything. The heading shows whether commas, semicolons or tabs divide them. */
function cellsOf(text: string): { lines: string[][]; separator: string } {
  const heading = text
    .trimStart()
    .split("\n")[0]
    .replace(/"[^"]*"/g, "");
  const separator = ["\t", ";"].find((mark) => heading.includes(mark)) ?? ",";
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}\\r\\n]*))(${separator}|\\r\\n?|\\n|$)`, "g");
  const lines: string[][] = [[]];
  for (const [, quoted, bare, end] of text.matchAll(cell)) {
    lines[lines.length - 1].push((quoted ?? bare).trim());
    if (end !== separator) lines.push([]);
  }
  return { lines: lines.filter((cells) => cells.some(Boolean)), separator };
}

/**
 * The columns of numbers in a CSV file, whose first line may name them. The target is the last, unless it is named.
 * A column is used if nine in ten of its cells are numbers, and rows with a gap are left out. Throws if nothing is left.
 */
export function readCsv(path: string, target?: string): Data & { target: string; leftOut: number } {
  const { lines, separator } = cellsOf(new TextDecoder().decode(readFileSync(path)));
  const numberIn = (cell = ""): number => Number((separator === ";" ? cell.replace(",", ".") : cell) || "none");
  const [first = []] = lines;
  const hasNames = first.some((cell) => Number.isNaN(numberIn(cell)));
  const names = hasNames ? first : first.map((_, j) => `column ${j + 1}`);
  const table = lines.slice(hasNames ? 1 : 0).map((cells) => names.map((_, j) => numberIn(cells[j])));
  const columns = [...names.keys()].filter(
    (j) => table.filter((row) => Number.isFinite(row[j])).length >= 0.9 * table.length,
  );
  if (columns.length < 2) throw new Error("It needs at least two columns of numbers.");

  const chosen = columns.findLast((j) => !target || names[j].toLowerCase() === target.toLowerCase());
  if (chosen === undefined)
    throw new Error(`Its columns of numbers are ${columns.map((j) => names[j]).join(", ")}. None is ${target}.`);
  const whole = table.filter((row) => columns.every((j) => Number.isFinite(row[j])));
  if (whole.length < 10) throw new Error(`It needs at least 10 rows with no gaps, and has ${whole.length}.`);
  const features = columns.filter((j) => j !== chosen);
  return {
    X: whole.map((row) => features.map((j) => row[j])),
    y: whole.map((row) => row[chosen]),
    target: names[chosen],
    leftOut: table.length - whole.length,
  };
}
