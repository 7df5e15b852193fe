import { opaqueLabel } from "@vecgrade/sandbox";
import type { RunCheck } from "../course/definition.ts";
import { show } from "../report/show.ts";
import type { CaseResult } from "./observation.ts";

/** In the order in which they are reported: a wrong shape makes the values meaningless. */
const KINDS = ["shape", "not-finite", "value", "extra-field"] as const;

/** How strictly a check compares. */
export type Strictness = Pick<RunCheck, "tolerance" | "extraFields">;

export interface Difference {
  kind: (typeof KINDS)[number];
  /** Such as `[2][0]` or `.mean[1]`, and empty for the whole value. */
  path: string;
  actual: unknown;
  expected: unknown;
}

export interface Comparison {
  difference?: Difference;
  /** The largest share of the tolerance that any number used. */
  strain: number;
}

type Fields = Record<string, unknown>;

const SPECIAL = [Map, Set, Date, Error];
const specialKindOf = (value: unknown): unknown => SPECIAL.find((kind) => value instanceof kind);

const isList = (value: unknown): value is unknown[] =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** An object that is compared field by field. */
export const isRecord = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !isList(value) && !specialKindOf(value) && !opaqueLabel(value);

/** What an object holds, in a fixed order. Undefined if the comparison cannot see into it. */
function contentsOf(value: unknown): Fields | undefined {
  const sorted = (items: Iterable<unknown>): unknown[] =>
    Array.from(items, (item) => ({ item, text: show(item) }))
      .sort((a, b) => (a.text < b.text ? -1 : 1))
      .map(({ item }) => item);
  if (value instanceof Map) return { mapEntries: sorted(value) };
  if (value instanceof Set) return { setEntries: sorted(value) };
  if (value instanceof Date) return { date: String(value.getTime()) };
  if (value instanceof Error) return { errorMessage: value.message };
  if (value instanceof RegExp) return { source: value.source, flags: value.flags };
  return isRecord(value) ? value : undefined;
}

/** The first thing in a value that nothing could equal, in words, such as "a promise". */
export function unseenIn(value: unknown, seen = new Set<unknown>()): string | undefined {
  if (typeof value === "function" || typeof value === "symbol") return `a ${typeof value}`;
  if (typeof value !== "object" || value === null || seen.has(value)) return undefined;
  seen.add(value);
  const contents = isList(value) ? value : contentsOf(value);
  if (!contents) return opaqueLabel(value);
  for (const item of Object.values(contents)) {
    const label = unseenIn(item, seen);
    if (label) return label;
  }
}

/** NaN equals only NaN. What cannot be seen into, such as a generator or a function, equals nothing. */
export function compare(actual: unknown, expected: unknown, { tolerance, extraFields }: Strictness = {}): Comparison {
  const { relative = 1e-9, absolute = 1e-9 } = tolerance ?? {};
  const result: Comparison = { strain: 0 };
  const steps: (string | number)[] = [];

  function differ(kind: Difference["kind"], actual: unknown, expected: unknown, ...last: string[]): void {
    if (result.difference && KINDS.indexOf(result.difference.kind) <= KINDS.indexOf(kind)) return;
    const path = [...steps, ...last].map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
    result.difference = { kind, path, actual, expected };
  }

  function visitNumbers(actual: number, expected: number): void {
    if (actual === expected || Object.is(actual, expected)) return;
    const strain = Math.abs(actual - expected) / (absolute + relative * Math.abs(expected));
    if (strain <= 1) result.strain = Math.max(result.strain, strain);
    else differ(Number.isFinite(actual) ? "value" : "not-finite", actual, expected);
  }

  function descend(step: string | number, actual: unknown, expected: unknown): void {
    steps.push(step);
    visit(actual, expected);
    steps.pop();
  }

  function visitObjects(actual: unknown, expected: object): void {
    const [mine, theirs] = [contentsOf(actual), contentsOf(expected)];
    if (!mine || !theirs || specialKindOf(actual) !== specialKindOf(expected)) {
      differ("shape", actual, expected);
      return;
    }
    for (const key of Object.keys(theirs)) descend(key, Object.hasOwn(mine, key) ? mine[key] : undefined, theirs[key]);
    if (extraFields) return;
    const extra = Object.keys(mine).find((key) => !Object.hasOwn(theirs, key) && mine[key] !== undefined);
    if (extra !== undefined) differ("extra-field", mine[extra], undefined, extra);
  }

  function visit(actual: unknown, expected: unknown): void {
    if (typeof actual === "number" && typeof expected === "number") {
      visitNumbers(actual, expected);
    } else if (isList(expected)) {
      if (!isList(actual) || actual.length !== expected.length) differ("shape", actual, expected);
      else for (let i = 0; i < expected.length; i++) descend(i, actual[i], expected[i]);
    } else if (typeof expected === "object" && expected !== null) {
      visitObjects(actual, expected);
    } else if (actual !== expected) {
      differ(typeof actual === typeof expected && expected !== null ? "value" : "shape", actual, expected);
    }
  }

  visit(actual, expected);
  return result;
}

/** The share of a check's points, from 0 to 1, that one case earns. */
export function creditFor(check: RunCheck, { outcome, changed }: CaseResult, expected: unknown): number {
  if (outcome.kind !== "observed" || changed) return 0;
  const { difference } = compare(outcome.value, expected, check);
  if (!check.credit) return difference ? 0 : 1;
  // Staff's code may count on numbers where the reference has numbers.
  if (difference && difference.kind !== "value") return 0;
  return Math.min(1, Math.max(0, check.credit(outcome.value as never, expected as never) || 0));
}

/** A mistake that throws a bare `new Error()` stands for an error in any words. */
const ANY_ERROR = "Error: ";

/** Mistakes run in Node and students in the sandbox, and the two engines word an access to `undefined` differently. */
const gistOf = (error: string): string =>
  /^TypeError: cannot (read|set) propert.* of undefined/i.exec(error)?.[1] ?? error;

/** Whether the student's case ended as a mistake's did. */
export function sameResult(check: RunCheck, student: CaseResult, mistake: CaseResult): boolean {
  if (mistake.changed && !student.changed) return false;
  const [a, b] = [student.outcome, mistake.outcome];
  if (a.kind === "threw" && b.kind === "threw") return b.error === ANY_ERROR || gistOf(a.error) === gistOf(b.error);
  return a.kind === b.kind && "value" in a && "value" in b && !compare(a.value, b.value, check).difference;
}
