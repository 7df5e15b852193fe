import { type Location, layout, shorten } from "@vecgrade/harness";
import { oneLine } from "../inert.ts";
import { colorsOf, placeLink, type Style, wrap } from "./style.ts";

export { type Chart, chartLines } from "./chart.ts";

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

/** What `grade run` runs. */
export interface Runnable {
  id: string;
  kind: "demo" | "scratch";
}

/** Why a demo or a scratch file did not end well. */
export type DemoFailure =
  | { kind: "unwritten"; name: string; location: Location }
  | { kind: "missing-export"; name: string; file: string }
  | { kind: "missing-file"; file: string }
  | { kind: "unreadable" | "threw"; message: string; location?: Location }
  | { kind: "killed"; signal: string }
  | { kind: "refuted" };

function describe(failure: DemoFailure, { kind }: Runnable): string {
  const subject = kind === "demo" ? "The demo" : "The scratch file";
  switch (failure.kind) {
    case "unwritten":
      return `${subject} needs ${failure.name}, which is not written yet.`;
    case "missing-export":
      return `${failure.file} does not export ${failure.name}. It should begin \`export function ${failure.name}\`.`;
    case "missing-file":
      return `${subject} needs ${failure.file}, which is missing.`;
    case "unreadable":
      return `The code cannot be run: ${failure.message}`;
    case "threw":
      if (failure.location || kind === "scratch") return `Your code threw ${shorten(failure.message, 500)}`;
      return `The demo could not go on with what your code gave it. ${shorten(failure.message, 500)}`;
    case "killed":
      return `${subject} was ended by ${failure.signal}. Does something grow without end?`;
    case "refuted":
      return "Your code ran, but not every result is as it should be.";
  }
}

export function demoFailureText(failure: DemoFailure, runnable: Runnable, style: Style): string {
  const { id, kind } = runnable;
  const run = (args: string): string => colorsOf(style).cyan(`${style.command} ${args}`);
  const location = "location" in failure ? failure.location : undefined;
  const file = "file" in failure ? failure.file : location?.file;
  const folder = file?.split("/")[1] ?? id;
  const owner = file === layout.answer(folder) ? folder : id;

  let next = `Next: see what the checks say with ${run(owner)}`;
  if (failure.kind === "missing-file") next = `Next: get the stub back with ${run(`reset ${owner}`)}`;
  else if (owner !== id)
    next = `Next: this demo builds on ${owner}, so finish that first.\nCheck it with ${run(owner)}`;
  else if (failure.kind === "unwritten") next = `Next: write it as ${layout.lesson(id)} describes.`;
  const place = location ? [`  at ${placeLink(location)}`] : [];
  // The checks have nothing to say about an experiment.
  const hasAdvice = kind === "demo" || failure.kind === "missing-file";
  return `${[...wrap(describe(failure, runnable), style.width), ...place, ...(hasAdvice ? [next] : [])].join("\n")}\n`;
}
