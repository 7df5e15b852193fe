import { type FaultKind, MEMORY_BYTES } from "@vecgrade/sandbox";
import type { Difference } from "../judge/compare.ts";
import { shorten, show } from "../text/show.ts";
import type { FailureKind } from "./schema.ts";

/** What can be said of any failure, even a hidden check's: none of it comes from the student's code. */
export const FAILURES: Record<FailureKind, string> = {
  "wrong-result": "The result is not the expected one.",
  "changed-argument": "The function changed one of its arguments.",
  threw: "The function threw an error.",
  "forbidden-syntax": "The code uses syntax that this exercise rules out.",
  syntax: "The file has a syntax error.",
  nesting: "The code is nested too deeply to be read.",
  import: "An import cannot be used. Only the course library and your own source files can be imported.",
  "threw-while-loading": "The file threw an error while it was loading, before any check could call it.",
  "missing-export": "A function is not exported.",
  fuel: "The code ran far longer than this task needs, and was stopped. Is there a loop that never ends?",
  memory: `The code used more than ${MEMORY_BYTES / 2 ** 20} MB of memory, and was stopped. Does something grow without end?`,
  stack: "The calls went too deep, and were stopped. Is there a recursion that never ends?",
  watchdog: "The wall-clock watchdog stopped the code. Is there an endless loop around a built-in call, such as fill?",
  "never-settles": "The code waits for a promise that never settles.",
  "too-large": "A value is too large, or nested too deeply, to be checked.",
  cyclic: "A value contains itself (it is cyclic), so it cannot be checked.",
  unreadable: "A value could not be read. Has a built-in function been replaced?",
  "unusable-file": "The file cannot be used.",
};

const DETAILED: Partial<Record<FaultKind, (detail: string) => string>> = {
  syntax: (detail) => `The file has a syntax error: ${detail}`,
  import: (detail) =>
    `"${detail}" cannot be imported. Only the course library and source files inside your submission can be.`,
  "threw-while-loading": (detail) => `The file threw an error while it was loading: ${detail}`,
  "missing-export": (name) => `No function named ${name} is exported. It should begin \`export function ${name}\`.`,
};

export const wordFault = (kind: FaultKind, detail: string): string =>
  (detail && DETAILED[kind]?.(shorten(detail, 300))) || FAILURES[kind];

function describe(value: unknown): string {
  if (!Array.isArray(value)) {
    if (value === undefined || value === null) return String(value);
    return typeof value === "object" ? "an object" : `a ${typeof value}`;
  }
  const isMatrix = value.length > 0 && value.every((row) => Array.isArray(row) && row.length === value[0].length);
  return isMatrix ? `a ${value.length}×${value[0].length} matrix` : `a list of ${value.length}`;
}

export function wordDifference({ kind, path, actual, expected }: Difference): string {
  const subject = path ? `In the result, ${shorten(path, 60)}` : "The result";
  if (kind === "shape") return `${subject} is ${describe(actual)}, but should be ${describe(expected)}.`;
  if (kind === "not-finite") return `${subject} is ${show(actual)}, which is not a finite number.`;
  return path ? `The result first differs at ${shorten(path, 60)}.` : FAILURES["wrong-result"];
}
