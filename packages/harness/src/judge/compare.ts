import { Opaque } from "@vecgrade/sandbox";
import type { Tolerance } from "../course/define.ts";
import { show } from "../text/show.ts";

/** In the order in which they are reported: a wrong shape makes the values meaningless. */
const KINDS = ["shape", "not-finite", "value"] as const;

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

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Opaque);

/** Maps, sets, dates and errors as records, with their entries in a fixed order. */
function comparable(value: unknown): unknown {
  const sorted = (items: Iterable<unknown>): unknown[] => [...items].sort((a, b) => (show(a) < show(b) ? -1 : 1));
  if (value instanceof Map) return { mapEntries: sorted(value) };
  if (value instanceof Set) return { setEntries: sorted(value) };
  if (value instanceof Date) return { date: String(value.getTime()) };
  if (value instanceof Error) return { errorMessage: value.message };
  return value;
}

/** Fields that `expected` lacks are ignored, as they are by TypeScript. NaN equals only NaN. */
export function compare(actual: unknown, expected: unknown, tolerance: Tolerance = {}): Comparison {
  const { relative = 1e-9, absolute = 1e-9 } = tolerance;
  const result: Comparison = { strain: 0 };
  const steps: (string | number)[] = [];

  function differ(kind: Difference["kind"], actual: unknown, expected: unknown): void {
    if (result.difference && KINDS.indexOf(result.difference.kind) <= KINDS.indexOf(kind)) return;
    const path = steps.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`)).join("");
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

  function visit(actual: unknown, expected: unknown): void {
    if (typeof actual === "number" && typeof expected === "number") {
      visitNumbers(actual, expected);
    } else if (Array.isArray(expected)) {
      if (!Array.isArray(actual) || actual.length !== expected.length) differ("shape", actual, expected);
      else for (let i = 0; i < expected.length; i++) descend(i, actual[i], expected[i]);
    } else if (isRecord(expected) && isRecord(actual)) {
      const [mine, theirs] = [comparable(actual), comparable(expected)] as Record<string, unknown>[];
      for (const key of Object.keys(theirs))
        descend(key, Object.hasOwn(mine, key) ? mine[key] : undefined, theirs[key]);
    } else if (actual !== expected) {
      differ(typeof actual === typeof expected && !isRecord(expected) ? "value" : "shape", actual, expected);
    }
  }

  visit(actual, expected);
  return result;
}
