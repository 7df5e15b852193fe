// How a wrong result relates to the expected one. A relation is named only if it holds in every case, and on numbers
// that could hardly agree by chance.
import { compare, isRecord, type Strictness } from "../check/compare.ts";
import { isBeyondGuessing } from "../check/near-miss.ts";
import type { Case } from "../check/trial.ts";
import { show } from "../report/show.ts";

export interface Relation {
  kind: string;
  sentence: string;
}

/** One part of the result in one case. */
interface Pair {
  actual: unknown;
  expected: unknown;
  /** The numbers that could be behind a factor or an offset, such as `X.length`. */
  quantities: Map<string, number>;
}

const isList = Array.isArray;
const isMatrix = (value: unknown): value is unknown[][] => isList(value) && value.length > 0 && value.every(isList);
const leavesOf = (value: unknown): unknown[] =>
  isList(value) || isRecord(value) ? Object.values(value).flatMap(leavesOf) : [value];
const numbersOf = (value: unknown): number[] => leavesOf(value).filter((leaf) => Number.isFinite(leaf)) as number[];

function mapNumbers(value: unknown, change: (x: number) => number): unknown {
  if (isList(value)) return value.map((item) => mapNumbers(item, change));
  if (!isRecord(value)) return typeof value === "number" ? change(value) : value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapNumbers(item, change)]));
}

/** What would make the actual value out of the expected one, and the end of a sentence that starts with its name. */
type Guess = [kind: string, phrase: string, make: (expected: never, quantities: Pair["quantities"]) => unknown];

const each =
  (change: (x: number) => number) =>
  (value: unknown): unknown =>
    mapNumbers(value, change);
const ifList =
  (change: (list: unknown[]) => unknown) =>
  (value: unknown): unknown =>
    isList(value) ? change(value) : value;
const ifMatrix =
  (change: (rows: unknown[][]) => unknown) =>
  (value: unknown): unknown =>
    isMatrix(value) ? change(value) : value;

const FIXED_GUESSES: Guess[] = [
  ["negated", "has the right size, but the wrong sign", each((x) => -x)],
  ["unsigned", "has the right size, but is never negative", each(Math.abs)],
  ["squared", "is the square of the expected value", each((x) => x * x)],
  ["root", "is the square root of the expected value", each(Math.sqrt)],
  ["reciprocal", "is one over the expected value", each((x) => 1 / x)],
  [
    "transposed",
    "is transposed: its rows should be its columns",
    ifMatrix((rows) => rows[0].map((_, j) => rows.map((row) => row[j]))),
  ],
  ["reversed", "has the right entries, in reverse order", ifList((list) => list.toReversed())],
  ["no-last", "lacks its last entry", ifList((list) => list.slice(0, -1))],
  ["no-first", "lacks its first entry", ifList((list) => list.slice(1))],
  ["rows-no-last", "lacks the last entry of each row", ifMatrix((rows) => rows.map((row) => row.slice(0, -1)))],
  ["rows-no-first", "lacks the first entry of each row", ifMatrix((rows) => rows.map((row) => row.slice(1)))],
  [
    "rows-rotated",
    "has at the end of each row what should be at its start",
    ifMatrix((rows) => rows.map(([first, ...rest]) => [...rest, first])),
  ],
  [
    "last-row-repeated",
    "has what should be its last row in every row",
    ifMatrix((rows) => rows.map(() => rows.at(-1))),
  ],
  ["flat", "has the right entries, but in one flat list", ifMatrix((rows) => rows.flat())],
  ["wrapped", "is right, but is inside a list of its own", (value) => [value]],
];

/** These make the expected value out of the actual one. */
const SURPLUS_GUESSES: Guess[] = [
  ["extra-last", "has one entry too many, at its end", ifList((list) => list.slice(0, -1))],
  ["extra-first", "has one entry too many, at its start", ifList((list) => list.slice(1))],
  [
    "rows-extra-last",
    "has one entry too many at the end of each row",
    ifMatrix((rows) => rows.map((row) => row.slice(0, -1))),
  ],
];

const isShort = (x: number): boolean => Math.abs(Number(x.toPrecision(3)) / x - 1) < 1e-9;

/** Factors and offsets, whose constant is read from one case. */
function measuredGuesses(pairs: Pair[]): Guess[] {
  const [{ actual, expected, quantities }] = pairs;
  const [mine, theirs] = [numbersOf(actual), numbersOf(expected)];
  const at = theirs.findIndex((x, i) => x !== 0 && x !== mine[i]);
  const [ratio, gap] = [mine[at] / theirs[at], mine[at] - theirs[at]];
  const guesses: Guess[] = [];
  const scale = (kind: string, phrase: string, factor: (n: number) => number, name = ""): number =>
    guesses.push([kind, phrase, (value, known) => mapNumbers(value, (x) => x * factor(known.get(name) ?? Number.NaN))]);
  for (const name of quantities.keys()) {
    // One that never varies cannot be told from a constant.
    if (pairs.every((pair) => pair.quantities.get(name) === quantities.get(name))) continue;
    const q = `\`${name}\``;
    const isCount = name.endsWith(".length");
    const what = isCount ? "length" : "argument";
    scale(`times ${what}`, `is ${q} times too large`, (n) => n, name);
    scale(`over ${what}`, `is ${q} times too small`, (n) => 1 / n, name);
    if (isCount) {
      scale("times half length", `is too large by a factor of ${q} / 2`, (n) => n / 2, name);
      scale("over length - 1", `is too large by a factor of n / (n − 1), where n is ${q}`, (n) => n / (n - 1), name);
      scale(
        "over root of length - 1",
        `is too large by the square root of n / (n − 1), where n is ${q}`,
        (n) => Math.sqrt(n / (n - 1)),
        name,
      );
    } else {
      for (const [sign, word] of [
        [1, "large"],
        [-1, "small"],
      ] as const) {
        guesses.push([
          `${word} by argument`,
          `is too ${word} by ${q}`,
          (value, known) => mapNumbers(value, (x) => x + sign * (known.get(name) ?? 0)),
        ]);
      }
    }
  }
  const size = Math.abs(ratio);
  const [times, word] = size > 1 ? [size, "large"] : [1 / size, "small"];
  const constants: Guess[] = [];
  if (isShort(times) && times !== 1) {
    const phrase = `is ${show(times, 3)} times too ${word}${ratio < 0 ? ", and has the wrong sign" : ""}`;
    constants.push([`factor ${show(ratio, 3)}`, phrase, each((x) => x * ratio)]);
  }
  if (isShort(gap)) {
    constants.push([
      `offset ${show(gap, 3)}`,
      `is too ${gap > 0 ? "large" : "small"} by ${show(Math.abs(gap), 3)}`,
      each((x) => x + gap),
    ]);
  }
  return [...constants, ...guesses];
}

function guessFor(pairs: Pair[]): Guess | undefined {
  // A check's own tolerance may be loose enough to let a wrong guess through.
  const same = (a: unknown, b: unknown): boolean =>
    !compare(a, b, { tolerance: { relative: 1e-9, absolute: 1e-12 } }).difference;
  const wrong = pairs.filter(({ actual, expected }) => !same(actual, expected));
  const isTelling = (side: "actual" | "expected"): boolean =>
    isBeyondGuessing(wrong.flatMap((pair) => numbersOf(pair[side]))) ||
    new Set(wrong.flatMap((pair) => leavesOf(pair[side]))).size >= 3;
  if (!isTelling("actual") || !isTelling("expected")) return undefined;
  const holds = ([, , make]: Guess): boolean =>
    pairs.every(({ actual, expected, quantities }) => same(actual, make(expected as never, quantities)));
  const isSurplus = ([, , make]: Guess): boolean =>
    pairs.every(({ actual, expected, quantities }) => same(make(actual as never, quantities), expected));
  const fixed = FIXED_GUESSES.find(holds) ?? SURPLUS_GUESSES.find(isSurplus);
  if (fixed) return fixed;
  // A constant that is read from one number fits that number whatever it is.
  if (new Set(wrong.flatMap(({ expected }) => numbersOf(expected))).size < 2) return undefined;
  return measuredGuesses(wrong).find(holds);
}

/** One plain value comes back in every case, although the expected ones differ. */
function unvarying(pairs: Pair[]): [kind: string, phrase: string] | undefined {
  const [mine, theirs] = (["actual", "expected"] as const).map(
    (side) => new Set(pairs.map((pair) => show(pair[side], 6))),
  );
  const [text] = mine;
  const isPlain = /^(true|false|-?\d.{0,20}|".{0,20}"|\[\])$/.test(text);
  return isPlain && pairs.length >= 3 && mine.size === 1 && theirs.size > 1
    ? ["unvarying", `is \`${text}\` for every input that was tried`]
    : undefined;
}

const depthOf = (value: unknown): number => (isList(value) ? 1 + depthOf(value[0]) : 0);

/** The names of an object's fields, or of the members of a tuple such as `[w, b]`. */
function partNames(value: unknown): string[] {
  const isTuple = isList(value) && value.some((item) => depthOf(item) !== depthOf(value[0]));
  return isTuple || isRecord(value) ? Object.keys(value) : [];
}

function quantitiesOf(args: unknown[], names: string[]): Pair["quantities"] {
  return new Map(
    args.flatMap((arg, i): [string, number][] => {
      if (!names[i]) return [];
      if (typeof arg === "number") return [[names[i], arg]];
      if (!isList(arg)) return [];
      return [
        [`${names[i]}.length`, arg.length],
        ...(isMatrix(arg) ? [[`${names[i]}[0].length`, arg[0].length] as [string, number]] : []),
      ];
    }),
  );
}

/** Whether a case compares the student's result itself, and not something that the check worked out from it. */
export function showsResult({ observation: { outcome, calls } }: Case): boolean {
  return (
    outcome.kind === "observed" && calls.length > 0 && !compare(outcome.value, calls.at(-1)?.ended?.value).difference
  );
}

/** Each case `showsResult`. `parameters` are the student's names for those of the function that each case calls. */
export function relationOfResults(cases: Case[], strictness: Strictness, parameters: string[]): Relation | undefined {
  const pairs = cases.map(({ observation: { calls }, expected }): Pair => {
    const { args, ended } = calls[calls.length - 1];
    return { actual: ended?.value, expected, quantities: quantitiesOf(args, parameters) };
  });
  if (
    pairs.length >= 3 &&
    new Set(pairs.map(({ expected }) => expected)).size === 2 &&
    pairs.every(({ actual, expected }) => typeof expected === "boolean" && actual === !expected)
  ) {
    return {
      kind: "inverted",
      sentence: "The result is true where it should be false, and false where it should be true.",
    };
  }
  const whole = guessFor(pairs) ?? unvarying(pairs);
  if (whole) return { kind: whole[0], sentence: `The result ${whole[1]}.` };

  const partOf = (name: string): Pair[] =>
    pairs.map((pair) => ({ ...pair, actual: Object(pair.actual)[name], expected: Object(pair.expected)[name] }));
  const names = partNames(pairs[0].expected);
  const wrong = names.filter((name) =>
    partOf(name).some(({ actual, expected }) => compare(actual, expected, strictness).difference),
  );
  const part = wrong.length === 1 && (guessFor(partOf(wrong[0])) ?? unvarying(partOf(wrong[0])));
  if (!part) return undefined;
  const path = isList(pairs[0].expected) ? `[${wrong[0]}]` : `.${wrong[0]}`;
  return { kind: `${part[0]} in ${path}`, sentence: `In the result, \`${path}\` ${part[1]}. The rest is right.` };
}
