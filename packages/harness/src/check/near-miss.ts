// The share of a failed check's points that its results still earn. A part of a result that is right keeps its share,
// and a part that is wrong only by a slip earns half of that. None of it can be had by guessing or by echoing the
// input: the credit needs numbers that the answer must have worked out.

import type { AnyExports, RunCheck } from "../course/definition.ts";
import { compare, isRecord, type Strictness } from "./compare.ts";
import type { Observation } from "./observation.ts";
import { type Case, type CheckContext, isFailure, runTrial } from "./trial.ts";

const SLIP_SHARE = 1 / 2;
/** A check that fails is never worth nearly as much as one that passes. */
const MOST = 2 / 3;

/** A result earns nothing if only `FEW_DIGITS` agree, and is a slip if `MANY_DIGITS` do. */
const [FEW_DIGITS, MANY_DIGITS] = [2, 5];
const SAME = 1e-9;
/** A lone number's factor, or that factor's square, must be a fraction with no larger denominator, such as n/(n − 1). */
const SIMPLE = 32;

interface Part {
  actual: unknown;
  expected: unknown;
}

const depthOf = (value: unknown): number => (Array.isArray(value) ? 1 + depthOf(value[0]) : 0);

/** The fields of an object and the members of a tuple such as `[w, b]`. A vector or a matrix is one part. */
function partsOf(actual: unknown, expected: unknown): Part[] {
  const isTuple = Array.isArray(expected) && expected.some((item) => depthOf(item) !== depthOf(expected[0]));
  const canSplit = isTuple
    ? Array.isArray(actual) && actual.length === expected.length
    : isRecord(expected) && isRecord(actual);
  if (!canSplit) return [{ actual, expected }];
  return Object.entries(expected as object).flatMap(([key, item]) => partsOf(Reflect.get(actual as object, key), item));
}

/** Every leaf in order, as a number. Text counts as the number that it spells, and anything else as NaN. */
function numbersIn(value: unknown): number[] {
  if (Array.isArray(value) || isRecord(value)) return Object.values(value).flatMap(numbersIn);
  return [typeof value === "number" || (typeof value === "string" && /^-?\d/.test(value)) ? Number(value) : Number.NaN];
}

const sizeOf = (numbers: number[]): number => numbers.reduce((most, x) => Math.max(most, Math.abs(x)), 0);

/** The largest difference, as a share of the largest expected number. */
const errorOf = (actual: number[], expected: number[]): number =>
  sizeOf(actual.map((x, i) => x - expected[i])) / (sizeOf(expected) || Number.MIN_VALUE);

const agree = (actual: number[], expected: number[]): boolean =>
  actual.length === expected.length && errorOf(actual, expected) <= SAME;

function isSimple(ratio: number): boolean {
  const larger = Math.max(ratio, 1 / ratio);
  const isWhole = (x: number): boolean => Math.abs(x - Math.round(x)) < SAME * SIMPLE;
  if (isWhole(Math.log10(larger))) return true;
  return larger <= 2 * SIMPLE && Array.from({ length: SIMPLE }, (_, i) => larger * (i + 1)).some(isWhole);
}

function isMultiple(actual: number[], expected: number[]): boolean {
  const size = sizeOf(expected);
  const largest = expected.findIndex((x) => Math.abs(x) === size);
  const factor = actual[largest] / expected[largest];
  if (!Number.isFinite(factor) || factor === 0) return false;
  const scaled = expected.map((x) => x * factor);
  return agree(actual, scaled) && (new Set(expected).size > 1 || isSimple(Math.abs(factor)) || isSimple(factor ** 2));
}

/**
 * 1 for a part that is rounded, scaled, negated, in another order or shape, or has one entry more or fewer at an end.
 * For one that is merely close, it rises with the digits that agree, so that no seed can tip a mark over an edge.
 */
function nearnessOf({ actual, expected }: Part): number {
  const [mine, theirs] = [numbersIn(actual), numbersIn(expected)];
  if (![...mine, ...theirs].every(Number.isFinite)) return 0;
  const [short, long] = mine.length < theirs.length ? [mine, theirs] : [theirs, mine];
  if (long.length > short.length) return Number(agree(short, long.slice(1)) || agree(short, long.slice(0, -1)));

  const sorted = (numbers: number[]): number[] => numbers.toSorted((a, b) => a - b);
  const isRounded = (places: number): boolean => mine.every((x, i) => x === Number(theirs[i].toFixed(places)));
  // Zero is every small number rounded.
  const places = sizeOf(mine) > 0 ? [0, 1, 2, 3, 4, 5, 6] : [2];
  if (places.some(isRounded) || isMultiple(mine, theirs) || agree(sorted(mine), sorted(theirs))) return 1;
  const digits = -Math.log10(errorOf(mine, theirs));
  return Math.min(1, Math.max(0, (digits - FEW_DIGITS) / (MANY_DIGITS - FEW_DIGITS)));
}

/** The numbers in a value that were not passed to the code. */
function workedOut(value: unknown, { calls }: Observation): number[] {
  const given = new Set(numbersIn(calls.map(({ args }) => args)).map(Math.abs));
  return numbersIn(value).filter((x) => Number.isFinite(x) && x !== 0 && !given.has(Math.abs(x)));
}

const hasManyDigits = (x: number): boolean => Number(x.toPrecision(Number.isInteger(x) ? 3 : 2)) !== x;
export const isBeyondGuessing = (numbers: number[]): boolean =>
  new Set(numbers).size >= 3 || numbers.some(hasManyDigits);

/** Whether getting these cases right would take real work. */
export const takesWork = (cases: Case[]): boolean =>
  isBeyondGuessing(cases.flatMap(({ observation, expected }) => workedOut(expected, observation)));

interface Judged {
  isRight: boolean;
  /** The shares of the result that are right, and that are slips. */
  right: number;
  slips: number;
  /** The numbers that were worked out in the right parts. */
  worked: number[];
  provesSlip: boolean;
}

function judge(strictness: Strictness, observation: Observation, whole: Part): Judged {
  const isRight = ({ actual, expected }: Part): boolean => !compare(actual, expected, strictness).difference;
  const split = partsOf(whole.actual, whole.expected);
  const parts = !split.some(isRight) && (split.length === 0 || nearnessOf(whole) === 1) ? [whole] : split;
  const right = parts.filter(isRight);
  const slips = parts
    .map((part) => ({ ...part, nearness: isRight(part) ? 0 : nearnessOf(part) }))
    .filter(({ nearness }) => nearness > 0);
  const worked = (some: Part[], side: keyof Part): number[] =>
    workedOut(
      some.map((part) => part[side]),
      observation,
    );
  return {
    isRight: isRight(whole),
    right: right.length / parts.length,
    slips: slips.reduce((sum, { nearness }) => sum + nearness, 0) / parts.length,
    worked: worked(right, "actual"),
    // Any two small whole numbers are in a simple ratio, so a slip must be proved within one case.
    provesSlip: worked(slips, "actual").length > 0 && isBeyondGuessing(worked(slips, "expected")),
  };
}

/** From 0 to 2/3, for a check with a case that failed. The worst case sets it. */
function nearMissShare(strictness: Strictness, cases: Case[]): number {
  const judged = cases.flatMap(({ observation, expected }) => {
    const { outcome } = observation;
    return outcome.kind === "observed" ? judge(strictness, observation, { actual: outcome.value, expected }) : [];
  });
  if (judged.length < cases.length) return 0;
  const slipShare = judged.some(({ provesSlip }) => provesSlip) ? SLIP_SHARE : 0;
  // If every result is right, the check failed only because an argument was changed.
  const isEarned =
    slipShare > 0 || judged.every(({ isRight }) => isRight) || isBeyondGuessing(judged.flatMap(({ worked }) => worked));
  return isEarned ? Math.min(MOST, ...judged.map(({ right, slips }) => right + slipShare * slips)) : 0;
}

/** A slip can also be one argument that is misread. This many of a call's last arguments are tried for that. */
const ARGUMENTS_TRIED = 3;

/** A change to one argument. `size` is the length of the call's first list. */
type Change = (x: never, size: number) => unknown;
type Callback = (x: number, ...rest: unknown[]) => number;

const OFF_BY_ONE = [(x: number): number => x - 1, (x: number): number => x + 1];
const WRONG_FACTOR: ((x: number, size: number) => number)[] = [
  (x) => -x,
  (x) => 2 * x,
  (x) => x / 2,
  (x, n) => x / n,
  (x, n) => x * n,
];
/** The same two slips, in what a function is asked and in what it answers. */
const MISREAD_CALLBACK: Change[] = [
  ...OFF_BY_ONE.map(
    (change) =>
      (f: Callback): Callback =>
      (x, ...rest) =>
        f(change(x), ...rest),
  ),
  ...WRONG_FACTOR.map(
    (change) =>
      (f: Callback, n: number): Callback =>
      (...args) =>
        change(f(...args), n),
  ),
];

function changesFor(values: unknown[]): Change[] {
  if (values.every((value) => typeof value === "function")) return MISREAD_CALLBACK;
  if (values.every(Number.isInteger)) return OFF_BY_ONE;
  return values.every((value) => typeof value === "number") ? WRONG_FACTOR : [];
}

/** Whether the engine gives part of this check's points for a near miss. */
export const takesNearMisses = (check: RunCheck): boolean => !check.credit && check.partial !== false;

const changing =
  (position: number, change: Change) =>
  (args: unknown[]): unknown[] =>
    args.map((arg, i) => (i === position ? change(arg as never, args.find(Array.isArray)?.length ?? 1) : arg));

/** The check, with the arguments of every call changed. */
export function altered(check: RunCheck, alter: (args: unknown[]) => unknown[]): RunCheck {
  const subjectOf = (subject: AnyExports): AnyExports =>
    new Proxy(subject, {
      get:
        (_, name: string) =>
        (...args: unknown[]) =>
          subject[name](...(alter(args) as never[])),
    });
  return { ...check, run: (subject, random, lab) => check.run(subjectOf(subject), random, lab) };
}

/** Whether every case would pass with a count that is one more or less, or a rate that has another sign or factor. */
async function misreadsOneArgument(context: CheckContext, cases: Case[]): Promise<boolean> {
  if (!takesWork(cases)) return false;
  const calls = cases.flatMap(({ observation }) => observation.calls[0] ?? []);
  const checks = [...(calls[0]?.args ?? []).keys()]
    .map((position) =>
      changesFor(calls.map(({ args }) => args[position])).map((change) =>
        altered(context.check, changing(position, change)),
      ),
    )
    .filter((variants) => variants.length > 0)
    .slice(-ARGUMENTS_TRIED)
    .flat();
  const enough = (cases: Case[]): boolean => cases.some(isFailure);
  for (const check of checks) {
    const trial = await runTrial({ ...context, check }, { inputs: "graded", allowance: context.forRetries, enough });
    if (!enough(trial.cases)) return true;
  }
  return false;
}

/** The share of its points that a failed check earns. */
export async function shareOfFailed(context: CheckContext, cases: Case[]): Promise<number> {
  const { check } = context;
  if (!takesNearMisses(check)) return Math.min(...cases.map(({ credit }) => credit));
  const share = nearMissShare(check, cases);
  const allRan = cases.every(({ observation }) => observation.outcome.kind === "observed");
  return share < SLIP_SHARE && allRan && (await misreadsOneArgument(context, cases)) ? SLIP_SHARE : share;
}
