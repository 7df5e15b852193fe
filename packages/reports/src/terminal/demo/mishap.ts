import { type Location, layout, shorten } from "@vecgrade/harness";
import { placeText } from "../blocks.ts";
import { colorsOf, type Style, wrap } from "../style.ts";

/** Why a demo did not end well. */
export type Mishap =
  | { kind: "unwritten"; name: string; location: Location }
  | { kind: "missing-export"; name: string; file: string }
  | { kind: "missing-file"; file: string }
  | { kind: "unreadable" | "threw"; message: string; location?: Location }
  | { kind: "killed"; signal: string }
  | { kind: "refuted" };

function describe(mishap: Mishap): string {
  switch (mishap.kind) {
    case "unwritten":
      return `The demo needs ${mishap.name}, which is not written yet.`;
    case "missing-export":
      return `${mishap.file} does not export ${mishap.name}. It should begin \`export function ${mishap.name}\`.`;
    case "missing-file":
      return `The demo needs ${mishap.file}, which is missing.`;
    case "unreadable":
      return `The code cannot be run: ${mishap.message}`;
    case "threw":
      if (mishap.location) return `Your code threw ${shorten(mishap.message, 500)}`;
      return `The demo could not go on with what your code gave it. ${shorten(mishap.message, 500)}`;
    case "killed":
      return `The demo was ended by ${mishap.signal}. Does something grow without end?`;
    case "refuted":
      return "Your code ran, but not every result is as it should be.";
  }
}

export function mishapText(mishap: Mishap, id: string, style: Style): string {
  const run = (args: string): string => colorsOf(style).cyan(`${style.command} ${args}`);
  const location = "location" in mishap ? mishap.location : undefined;
  const file = "file" in mishap ? mishap.file : location?.file;
  const folder = file?.split("/")[1] ?? id;
  const owner = file === layout.answer(folder) ? folder : id;

  let next = `Next: see what the checks say with ${run(owner)}`;
  if (mishap.kind === "missing-file") next = `Next: get the stub back with ${run(`reset ${owner}`)}`;
  else if (owner !== id)
    next = `Next: this demo builds on ${owner}, so finish that first.\nCheck it with ${run(owner)}`;
  else if (mishap.kind === "unwritten") next = `Next: write it as ${layout.lesson(id)} describes.`;
  const place = location ? [`  at ${placeText(location)}`] : [];
  return `${[...wrap(describe(mishap), style.width), ...place, next].join("\n")}\n`;
}
