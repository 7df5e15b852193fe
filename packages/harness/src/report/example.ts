import { compare, isRecord } from "../check/compare.ts";
import type { Call, Observation } from "../check/observation.ts";
import type { RunCheck } from "../course/definition.ts";
import { outputOf } from "./printed.ts";
import type { CheckReport, Example } from "./schema.ts";
import { drawShapes, shapeOf } from "./shapes.ts";
import { setUpOf, shorten, show, showThrown } from "./show.ts";

const CALLS_SHOWN = 6;
const SCRIPT_LINES = 40;
const VALUE_LENGTH = 600;
const TABLE_CELLS = 200;

function showCall({ callee, args, form }: Call): string {
  const shown = args.map((arg) => show(arg)).join(", ");
  return form === "read" ? callee : form === "write" ? `${callee} = ${shown}` : `${callee}(${shown})`;
}

/** Each line builds on those before it, so none is dropped, and a run of the same line becomes a loop. */
function scriptOf(calls: Call[]): string[] {
  const texts = calls.map(showCall);
  const named = new Set(texts.flatMap((text) => text.match(/[\w$]+/g) ?? []));
  const runs: { line: string; times: number }[] = [];
  for (const [i, { variable, ended }] of calls.entries()) {
    const isCaught = ended?.threw && i < calls.length - 1;
    const plain = variable && named.has(variable) ? `const ${variable} = ${texts[i]};` : `${texts[i]};`;
    const line = isCaught ? `try { ${plain} } catch {}` : plain;
    if (runs.at(-1)?.line === line && i < calls.length - 1) runs[runs.length - 1].times++;
    else runs.push({ line, times: 1 });
  }
  return runs.flatMap(({ line, times }) =>
    times > 2 ? `for (let i = 0; i < ${times}; i++) ${line}` : Array(times).fill(line),
  );
}

/** The calls that an example shows, and how many times it makes each. A check that counts repeats its last call. */
function shownCalls(calls: Call[]): { shown: Call[]; times: number } {
  const last = showCall(calls[calls.length - 1]);
  const times = calls.length - 1 - calls.findLastIndex((call) => showCall(call) !== last);
  if (times > CALLS_SHOWN) return { shown: calls.slice(-1), times };
  const latest = new Map(calls.slice(-CALLS_SHOWN).map((call) => [showCall(call), call]));
  return { shown: [...latest.values()], times: 1 };
}

const isScript = (calls: Call[]): boolean => calls.some(({ variable }) => variable);

function withSetUp(calls: Call[], omitted: number, lines: string[]): string {
  // A function may also be a field of an object of options.
  const parts = calls.flatMap(({ args }) => args.flatMap((arg) => [arg, ...(isRecord(arg) ? Object.values(arg) : [])]));
  const all = [...new Set(parts.flatMap((part) => setUpOf(part) ?? []))];
  // One set-up may begin with another, and a name cannot be declared twice.
  const setUp = all.filter((text) => !all.some((longer) => longer.startsWith(`${text}\n`)));
  return [...setUp, ...(omitted > 0 ? [`// after ${omitted} earlier calls`] : []), ...lines].join("\n");
}

/** A script that is too long is cut, if it can be, where the lines after the cut need no variable from before it. */
function endOfScript(lines: string[], calls: Call[]): string[] {
  if (lines.length <= SCRIPT_LINES) return lines;
  const variables = new Set(calls.map(({ variable }) => variable));
  for (let count = CALLS_SHOWN; count <= SCRIPT_LINES; count++) {
    const text = lines.slice(-count).join("\n");
    const used = (text.match(/[\w$]+/g) ?? []).filter((word) => variables.has(word));
    if (used.length > 0 && used.every((name) => text.includes(`const ${name} = `))) return lines.slice(-count);
  }
  return lines.slice(-SCRIPT_LINES);
}

export function showCalls(calls: Call[]): string {
  if (isScript(calls)) {
    const lines = scriptOf(calls);
    const end = endOfScript(lines, calls);
    return withSetUp(calls, lines.length - end.length, end);
  }
  const { shown, times } = shownCalls(calls);
  if (times === 1)
    return withSetUp(
      shown,
      calls.length - CALLS_SHOWN,
      shown.map((call) => `${showCall(call)};`),
    );
  return withSetUp(shown, calls.length - times, [`Array.from({ length: ${times} }, () => ${showCall(shown[0])});`]);
}

/** What the calls did. What a check works out may be about any of them, so each change of ending has its line. */
function resultOf(calls: Call[], text: (value: unknown) => string): string {
  const { shown, times } = isScript(calls) ? { shown: calls.slice(-1), times: 1 } : shownCalls(calls);
  const endings = shown.map(({ ended }) =>
    ended?.threw ? `threw ${showThrown(ended.value)}` : `returned ${text(ended?.value)}`,
  );
  if (times > 1) return `${endings[0]} the last time`;
  if (new Set(endings).size === 1) return endings.length === 1 ? endings[0] : `${endings[0]} each time`;
  const starts = [...endings.keys()].filter((i) => endings[i] !== endings[i - 1]);
  const lines = starts.map((start, i) => {
    const count = (starts[i + 1] ?? endings.length) - start;
    return `${i === 0 ? "first" : "then"} ${endings[start]}${count > 1 ? `, in ${count} calls` : ""}`;
  });
  return lines.join("\n");
}

function tableOf(value: unknown): number[][] | undefined {
  const isVector = (row: unknown): row is number[] => Array.isArray(row) && row.every((x) => typeof x === "number");
  const rows = isVector(value) ? [value] : Array.isArray(value) && value.every(isVector) ? value : undefined;
  return rows && rows.flat().length <= TABLE_CELLS ? rows : undefined;
}

function cellsOf(actual: unknown, expected: unknown, check: RunCheck, digits: number): Example["cells"] {
  const [mine, theirs] = [tableOf(actual), tableOf(expected)];
  if (!mine || !theirs || compare(actual, expected).difference?.kind === "shape") return undefined;
  const text = (rows: number[][]): string[][] => rows.map((row) => row.map((x) => show(x, digits)));
  const differs = mine.map((row, i) => row.map((x, j) => !!compare(x, theirs[i][j], check).difference));
  return { expected: text(theirs), actual: text(mine), differs };
}

/** The pairs of numbers, at one place in two values, that a check tells apart. */
function differingNumbers(actual: unknown, expected: unknown, check: RunCheck): [number, number][] {
  if (typeof actual === "number" && typeof expected === "number") {
    return compare(actual, expected, check).difference ? [[actual, expected]] : [];
  }
  if (typeof actual !== "object" || typeof expected !== "object" || !actual || !expected) return [];
  return Object.entries(expected).flatMap(([key, item]) => differingNumbers(Reflect.get(actual, key), item, check));
}

/** Few digits are easier to read, but there must be enough to show every difference. */
function digitsFor(actual: unknown, expected: unknown, check: RunCheck): number {
  const { difference } = compare(actual, expected, check);
  // The first difference may lie in a Map or a Set.
  const pairs = [
    ...differingNumbers(difference?.actual, difference?.expected, check),
    ...differingNumbers(actual, expected, check),
  ];
  return [6, 12].find((digits) => pairs.every(([a, b]) => show(a, digits) !== show(b, digits))) ?? 17;
}

/** What the first of some passing cases to print anything printed, with its calls. */
export function printoutOf(cases: Pick<Observation, "calls" | "printed">[]): CheckReport["printed"] {
  const first = cases.find(({ calls, printed }) => calls.length > 0 && printed.length > 0);
  return first && { call: showCalls(first.calls), output: outputOf(first) ?? "" };
}

/** A failed case as the student sees it. Returns nothing if the case made no call. */
export function exampleOf(
  observation: Observation,
  expected: unknown,
  check: RunCheck,
  practice: boolean,
): Example | undefined {
  const { outcome, calls, steps } = observation;
  if (calls.length === 0) return undefined;
  const last = calls.at(-1)?.ended;
  const actual = "value" in outcome ? outcome.value : undefined;
  const digits = digitsFor(actual, expected, check);
  const derived = outcome.kind === "observed" && last && (last.threw || show(actual) !== show(last.value));
  // A string that the check worked out is a description, and reads better without quotes.
  const text = (value: unknown, plain = derived): string =>
    shorten(plain && typeof value === "string" ? value : show(value, digits), VALUE_LENGTH);
  const ending = outcome.kind === "threw" ? `threw ${outcome.error}` : "no result";
  const result = derived && resultOf(calls, (value) => text(value, false));

  return {
    practice,
    call: showCalls(calls),
    result: result || undefined,
    expected: text(expected),
    actual: "value" in outcome ? text(actual) : ending,
    cells: cellsOf(actual, expected, check, digits),
    shapes: steps && drawShapes(steps, shapeOf(expected), last && !last.threw ? shapeOf(last.value) : undefined),
    output: outputOf(observation),
  };
}

/** The function whose stub throws an error with this message. */
export const unwrittenName = (message: string): string | undefined =>
  /^([\w$]+(?:\.[\w$]+|\[Symbol\.\w+\])?) is not written yet$/.exec(message)?.[1];

/** The function that a case could not get past, because it is still a stub. */
export function unwrittenIn({ calls }: Pick<Observation, "calls">): string | undefined {
  const last = calls.at(-1)?.ended;
  if (last?.threw && last.value instanceof Error) return unwrittenName(last.value.message);
  // A stub's constant is undefined.
  return calls.find(
    ({ form, callee, ended }) => form === "read" && /^[\w$]+$/.test(callee) && ended?.value === undefined,
  )?.callee;
}

/** An example's rows, in the order in which every format shows them. */
export function exampleRows({
  call,
  result,
  expected,
  actual,
  shapes,
  output,
}: Example): [label: string, text: string][] {
  const rows = Object.entries({ call, which: result, expected, actual, shapes, printed: output });
  return rows.filter((row): row is [string, string] => row[1] !== undefined);
}

const LABEL_WIDTH = 10;

/** Those rows as plain text, with the labels in a column. */
export const exampleText = (example: Example): string =>
  exampleRows(example)
    .map(([label, text]) => label.padEnd(LABEL_WIDTH) + text.replaceAll("\n", `\n${" ".repeat(LABEL_WIDTH)}`))
    .join("\n");
