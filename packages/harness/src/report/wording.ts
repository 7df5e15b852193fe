import { type Fault, type FaultKind, Opaque } from "@vecgrade/sandbox";
import type { Difference } from "../check/compare.ts";
import type { FailureKind } from "./schema.ts";
import { shorten, show } from "./show.ts";

/** What can be said of any failure, even a hidden check's: none of it comes from the student's code. */
export const FAILURES: Record<Exclude<FailureKind, "watchdog">, string> = {
  "wrong-result": "The result is not the expected one.",
  "changed-argument": "The function changed one of its arguments.",
  threw: "The function threw an error.",
  "forbidden-syntax": "The code uses syntax that this exercise rules out.",
  "wrong-types": "The types do not accept and reject what they should.",
  "grows-too-fast": "The work grows faster with the input than the solution's does.",
  "weak-tests": "The tests do not tell right code from faulty code.",
  syntax: "The file has a syntax error.",
  nesting: "The code is nested too deeply to be read. The limit is 256 brackets, or 500 levels of any kind.",
  import: "An import cannot be used. Only the course library and your own source files can be imported.",
  "threw-while-loading": "The file threw an error while it was loading, before any check could call it.",
  "missing-export": "A function is not exported.",
  fuel: "The code was stopped at its limit.",
  memory: "The code was stopped at its limit of memory.",
  stack:
    "The code was stopped at its limit of about 1,000 calls inside one another. Look at when the recursion stops. If it must go this deep, use a loop.",
  "never-settles": "The code waits for a promise that never settles.",
  "too-large": "A value is too large to be checked. The limit is about 100,000 numbers or characters, 100 levels deep.",
  cyclic: "A value contains itself (it is cyclic), so it cannot be checked.",
  unreadable: "A value could not be read. Has a built-in function been replaced?",
  "unusable-file": "The file cannot be used.",
};

const DETAILED: Partial<Record<FaultKind, (detail: string) => string>> = {
  syntax: (detail) => `The file has a syntax error: ${detail}`,
  fuel: (limit) =>
    `The code was stopped at its limit of ${limit}. Look at when each loop stops, and at how much work it does.`,
  memory: (mb) => `The code was stopped at its limit of ${mb} MB of memory. Look at what it keeps, and how that grows.`,
  "too-large": (problem) => problem,
  stack: (most) =>
    `The code was stopped at its limit of ${most} calls inside one another through a function that it was given. Look at when the recursion stops.`,
  import: (detail) =>
    `"${detail}" cannot be imported. Only the course library and source files inside your submission can be.` +
    (detail.startsWith("./") ? " If you wrote that file, hand it in too." : ""),
  "threw-while-loading": (detail) => `The file threw an error while it was loading: ${detail}`,
  "missing-export"(name): string {
    if (name === "default") return "The file has no default export. Put `export default` before the declaration.";
    if (/^[A-Z]/.test(name)) return `Nothing named ${name} is exported. Put \`export\` before its declaration.`;
    return `No function named ${name} is exported. It should begin \`export function ${name}\`.`;
  },
};

export const wordFault = (kind: FaultKind, detail: string): string =>
  (detail && DETAILED[kind]?.(shorten(detail, 300))) || FAILURES[kind];

export function wordSetUpFault({ kind, detail, location }: Fault): string {
  const place = location ? ` at ${location.file}:${location.line}` : "";
  const cause =
    kind === "threw-while-loading"
      ? `it threw ${shorten(detail, 300)}`
      : kind === "fuel"
        ? "it ran too long"
        : "it went past a limit";
  return `A top-level statement was left out, because ${cause}${place}.`;
}

function describe(value: unknown): string {
  if (!Array.isArray(value)) {
    if (value === undefined || value === null) return String(value);
    if (value instanceof Opaque) return value.label;
    if (value instanceof Map || value instanceof Set) return value instanceof Map ? "a Map" : "a Set";
    return typeof value === "object" ? "an object" : `a ${typeof value}`;
  }
  const isMatrix = value.length > 0 && value.every((row) => Array.isArray(row) && row.length === value[0].length);
  return isMatrix ? `a ${value.length}×${value[0].length} matrix` : `a list of ${value.length}`;
}

export function wordDifference({ kind, path, actual, expected }: Difference): string {
  const subject = path ? `In the result, ${shorten(path, 60)}` : "The result";
  // `attempt` stands these words in for an error, and the student is not meant to return a string.
  if (kind === "shape" && expected === "an error")
    return `${subject} is ${describe(actual)}, but the call should throw an error.`;
  if (kind === "shape") return `${subject} is ${describe(actual)}, but should be ${describe(expected)}.`;
  if (kind === "extra-field") return `The result has a field ${shorten(path, 60)} that the task does not ask for.`;
  if (kind === "not-finite") return `${subject} is ${show(actual)}, which is not a finite number.`;
  return path ? `The result first differs at ${shorten(path, 60)}.` : FAILURES["wrong-result"];
}
