import { Opaque } from "@vecgrade/sandbox";
import type { RunCheck } from "../course/definition.ts";
import type { AnswerKey } from "./answer-key.ts";
import { compare, isRecord, type Strictness, sameResult } from "./compare.ts";
import { NOT_FROM_THE_LIBRARY } from "./lab.ts";
import type { CaseResult, MistakeRun, Observation } from "./observation.ts";

/** How the student's code did in one check that ran. */
export interface Evidence {
  name: string;
  check: RunCheck;
  failed: boolean;
  results: CaseResult[];
}

/** One form of a mistake, held against all the evidence. */
interface Suspect {
  sentence: string;
  /** The checks that call the functions it gets wrong. */
  reaches: Evidence[];
  /** The checks that it fails, and those among them that the student fails in just the same way. */
  fails: Evidence[];
  explains: Evidence[];
  /** The checks where its results could hardly be matched by chance. */
  distinctive: Evidence[];
}

function finiteNumbersIn(value: unknown): number[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(finiteNumbersIn);
  return Number.isFinite(value) ? [value as number] : [];
}

const isDistinctive = ({ results }: MistakeRun): boolean =>
  new Set(results.flatMap(({ outcome }) => ("value" in outcome ? finiteNumbersIn(outcome.value) : []))).size > 3;

/** The mistakes that fail a check in just the way that the student does. */
function lookalikes(key: AnswerKey, { name, check, results }: Evidence): number[] {
  const shouldContinue = (result: CaseResult, i: number): boolean =>
    i < results.length && sameResult(check, results[i], result);
  return key.mistakes(name, { shouldContinue }).flatMap((run) => (run.fails ? run.form : []));
}

function suspectsOf(key: AnswerKey, evidence: Evidence[]): Suspect[] {
  const suspects = new Map<number, Suspect>();
  const alike = new Map(evidence.map((item) => [item, item.failed ? lookalikes(key, item) : []]));
  const forms = new Set([...alike.values()].flat());
  for (const item of evidence) {
    for (const run of key.mistakes(item.name, { forms })) {
      const { sentence, form } = run;
      const suspect = suspects.get(form) ?? { sentence, reaches: [], fails: [], explains: [], distinctive: [] };
      suspects.set(form, suspect);
      suspect.reaches.push(item);
      if (run.fails) suspect.fails.push(item);
      if (!alike.get(item)?.includes(form)) continue;
      suspect.explains.push(item);
      if (isDistinctive(run)) suspect.distinctive.push(item);
    }
  }
  return [...suspects.values()];
}

function theOnlySentence(suspects: Suspect[]): string | undefined {
  return suspects.every(({ sentence }) => sentence === suspects[0].sentence) ? suspects[0]?.sentence : undefined;
}

/**
 * The sentence of the mistake behind each failed check, by the check's name. A diagnosis that does not fit is worse
 * than none, so a match on something as plain as true or false counts only if the whole picture agrees with it.
 */
export function diagnose(key: AnswerKey, evidence: Evidence[]): Map<string, string | undefined> {
  const suspects = suspectsOf(key, evidence);
  const consistent = suspects.filter(({ fails, explains }) => explains.length > 0 && explains.length === fails.length);
  const accountedFor = (item: Evidence): boolean =>
    !item.failed || consistent.some(({ explains }) => explains.includes(item));
  const outdone = ({ explains }: Suspect): boolean =>
    consistent.some(
      (rival) => rival.explains.length > explains.length && explains.every((item) => rival.explains.includes(item)),
    );
  const convincing = consistent.filter((suspect) => !outdone(suspect) && suspect.reaches.every(accountedFor));

  return new Map(
    evidence.map((item) => {
      const best = convincing.filter(({ explains }) => explains.includes(item));
      const unmistakable = suspects.filter(({ distinctive }) => distinctive.includes(item));
      return [item.name, theOnlySentence(best.length > 0 ? best : unmistakable)];
    }),
  );
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

export const KEEPS_STATE =
  "This call works on its own, but not after an earlier one. A variable declared outside the function keeps its value between calls: declare it inside.";

export const RETURNS_NOTHING =
  "The function returns nothing. Is a `return` missing, perhaps in an arrow function with braces?";

function mapLeaves(value: unknown, change: (leaf: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change));
  if (!isRecord(value)) return change(value);
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, mapLeaves(field, change)]));
}

const rounded = (value: unknown, places: number): unknown =>
  mapLeaves(value, (leaf) => (typeof leaf === "number" ? Number(leaf.toFixed(places)) : leaf));

const parsed = (value: unknown): unknown =>
  mapLeaves(value, (leaf) => (typeof leaf === "string" && /^-?\d/.test(leaf) ? Number(leaf) : leaf));

/** Lists of one-entry lists, and one-entry lists of lists, made flat wherever a flat list was expected. */
function unwrapped(value: unknown, expected: unknown): unknown {
  if (!Array.isArray(value) || !Array.isArray(expected)) return value;
  if (expected.every((item) => typeof item === "number")) return value.flat();
  return value.map((item, i) => unwrapped(item, expected[i]));
}

/** Mistakes that can be made in any exercise. Each is named only when the observation proves it. */
export function commonMistakeIn(
  { outcome, changed, calls }: Observation,
  expected: unknown,
  strictness: Strictness,
): string | undefined {
  const same = (a: unknown, b: unknown): boolean => !compare(a, b, strictness).difference;
  const last = calls.at(-1)?.ended;

  if (changed) {
    const which = ORDINALS[changed.position] ?? "last";
    return `${changed.name} changes its ${which} argument, which belongs to the caller. Build a new value, and remember that a copy such as [...X] still shares the rows.`;
  }
  if (!("value" in outcome) || !last || last.threw) return undefined;
  if (last.value instanceof Error) return "The error is returned, so the caller carries on with it. Throw it instead.";
  if (last.value instanceof Opaque && last.value.label === "a promise") {
    return "The function returns a promise. Nothing here needs waiting for, so remove `async`.";
  }
  if (last.value === undefined && outcome.value === undefined) {
    return RETURNS_NOTHING;
  }

  const actual = outcome.value;
  if (actual === NOT_FROM_THE_LIBRARY) {
    return "The library must do all the work on the entries. A loop, `map` or `reduce` over them earns nothing here, even one that calls the library, so look for an operation on the whole.";
  }
  if (same(unwrapped(actual, expected), expected)) {
    return Array.isArray(expected) && expected.every(Array.isArray)
      ? "The numbers are right, but they are inside one list too many. Each row should be a flat list of numbers."
      : "The numbers are right, but they are in a matrix where a flat list is expected. Flatten it.";
  }
  const numeric = parsed(actual);
  const isRounded = [0, 1, 2, 3, 4, 5, 6, 7, 8].some((places) => same(numeric, rounded(expected, places)));
  if (!same(numeric, actual) && (isRounded || same(numeric, expected))) {
    return "These are strings, not numbers. toFixed and template literals make text: use them only for printing.";
  }
  // A result of zero is every small number rounded, and proves nothing.
  const zeros = mapLeaves(expected, (leaf) => (typeof leaf === "number" ? 0 : leaf));
  // A lone small whole number is the nearest to many a right answer.
  const isByChance = Number.isInteger(actual) && Math.abs(actual as number) < 10;
  if (isRounded && !isByChance && !same(rounded(expected, 0), zeros)) {
    return "The result has been rounded. Return it in full, and round only what you print.";
  }
  return undefined;
}
