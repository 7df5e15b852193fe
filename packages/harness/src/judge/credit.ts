import type { RunCheck } from "../course/define.ts";
import type { Result } from "../observe/observation.ts";
import { compare } from "./compare.ts";

/** The share of a check's points, from 0 to 1, that one case earns. */
export function creditFor(check: RunCheck, { outcome, changed }: Result, expected: unknown): number {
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
export function sameResult(check: RunCheck, student: Result, mistake: Result): boolean {
  if (mistake.changed && !student.changed) return false;
  const [a, b] = [student.outcome, mistake.outcome];
  if (a.kind === "threw" && b.kind === "threw") return b.error === ANY_ERROR || gistOf(a.error) === gistOf(b.error);
  return a.kind === b.kind && "value" in a && "value" in b && !compare(a.value, b.value, check).difference;
}
