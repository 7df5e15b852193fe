import { type CheckReport, type Example, type ExerciseReport, exampleRows } from "@vecgrade/harness";
import { oneLine, printable } from "../inert.ts";
import { counted, PRACTICE, placeNote, placeText } from "../wording.ts";
import { excerptLines, traceLines } from "./code.ts";
import { colorsOf, paragraphsOf, type Style, wrap } from "./style.ts";

const INDENT = "  ";

const section = (heading: string, blocks: string[][]): string[] => [
  heading,
  ...paragraphsOf(blocks).map((line) => line && INDENT + line),
];

const placeLines = ({ location, excerpt }: CheckReport | ExerciseReport, style: Style): string[] => [
  ...(location ? [oneLine(placeText(location))] : []),
  ...(excerpt ? excerptLines(excerpt, style) : []),
];

/** A mistake in what the student has written comes before a function that they have yet to write. */
function checkToShow(failed: CheckReport[]): CheckReport | undefined {
  if (!failed[0]?.unwritten) return failed[0];
  return failed.find(({ example, unwritten }) => example && !unwritten) ?? failed[0];
}

/** Another check can recognise a mistake where this one cannot, but it may be about another function. */
function diagnosisOf(check: CheckReport, failed: CheckReport[]): string {
  if (check.diagnosis) return `Likely mistake: ${check.diagnosis}`;
  const other = failed.find(({ diagnosis }) => diagnosis);
  return other ? `Another check, "${other.name}", also fails. Likely mistake there: ${other.diagnosis}` : "";
}

const searchFailure = (error: string): string =>
  `The search for the line failed, which changes no mark. Tell the course staff: ${error}`;

/**
 * The first thing wrong with an exercise: the call, expected, actual and the diagnosis. If that takes more lines than
 * there is `room` for, the diagnosis and the values go above the call, where they are seen.
 */
export function firstFailure(exercise: ExerciseReport, style: Style, room = Infinity): string[] {
  const { bold, cyan, red, yellow } = colorsOf(style);
  const inner = { ...style, width: style.width - INDENT.length };
  const failed = exercise.message ? [] : exercise.checks.filter(({ status }) => status === "failed");
  const check = checkToShow(failed);

  const unwritten = check?.unwritten;
  if (check?.example && unwritten) {
    const goal = exampleRows(check.example).filter(([label]) => label === "call" || label === "expected");
    const heading = `${cyan("→")} ${bold(`${exercise.id}: write ${unwritten} next`)}`;
    return section(heading, [check.location ? [oneLine(placeText(check.location))] : [], rowLines(goal, inner)]);
  }

  const fault = exercise.status === "grader-error" ? "the grader failed, and this is not your fault" : undefined;
  const heading = `${red("✗")} ${bold([exercise.id, check?.name ?? fault].filter(Boolean).join(": "))}`;
  const failure = check ?? exercise;
  const note = wrap((check && placeNote(check)) ?? "", inner.width);
  const message = [...wrap(failure.message ?? "", inner.width), ...placeLines(failure, inner), ...note];
  const example = check?.example ? exampleLines(check.example, inner) : [];
  const sentences = [
    check && diagnosisOf(check, failed),
    exercise.diagnosisError && searchFailure(exercise.diagnosisError),
  ];
  const diagnosis = wrap(sentences.filter(Boolean).join(" "), inner.width).map(yellow);
  const lines = section(heading, [message, example, diagnosis]);
  if (lines.length <= room) return lines;
  return section(heading, [message, diagnosis, check?.example ? exampleLines(check.example, inner, true) : []]);
}

const MOST_PRINTOUTS = 2;

/** What the code printed in the checks that it passed, unless the failure on show has output of its own. */
export function printoutBlocks({ checks }: ExerciseReport, style: Style): string[][] {
  const { bold, dim, green } = colorsOf(style);
  if (checkToShow(checks.filter(({ status }) => status === "failed"))?.example?.output !== undefined) return [];
  const inner = { ...style, width: style.width - INDENT.length };
  const blocks = checks.flatMap(({ name, printed }) => {
    const rows = printed && rowLines(Object.entries({ call: printed.call, printed: printed.output }), inner);
    return rows ? [section(`${green("✓")} ${bold(name)}`, [rows])] : [];
  });
  const more = blocks.length - MOST_PRINTOUTS;
  return [
    ...blocks.slice(0, MOST_PRINTOUTS),
    more > 0 ? [dim(`Your code also printed in ${counted(more, "other check")}.`)] : [],
  ];
}

/** The failing example on the student's own code, or why there is none to show. */
export function traceBlocks(exercise: ExerciseReport, style: Style): string[][] {
  const { id, status, trace, checks } = exercise;
  if (status === "passed") return [[`${id} passes, so there is no failing example to trace.`]];
  if (status === "not-started")
    return [wrap(exercise.message ?? `${id} is not started, so there is nothing to trace.`, style.width)];
  const example = checks.find(({ name }) => name === trace?.check)?.example;
  if (!trace || !example) {
    return [
      firstFailure(exercise, style),
      wrap("There is no trace: that needs a failing example that you may see, and code that runs on it.", style.width),
    ];
  }
  return [
    [colorsOf(style).bold(`Trace of ${id}: ${trace.check}`)],
    exampleLines(example, style),
    traceLines(trace, style),
  ];
}

const LABEL_WIDTH = 10;

/** A call breaks only where it can still be pasted: not inside a string or a comment, nor after `return`. */
const CALL_PIECE = /(?:"(?:\\.|[^"\\])*"|'[^']*'|`[^`]*`|\/\/.*|\[[^[\]]{0,28}\]|.)+?(?:(?<=[,;+*]|=>) |$)/g;
/** Short lists, such as the rows of a matrix, stay whole. */
const VALUE_PIECE = /(?:\[[^[\]]{0,28}\]|.)+?(?: |$)/g;

function filled(pieces: string[], width: number): string[] {
  const lines = [""];
  for (const piece of pieces) {
    const last = lines[lines.length - 1];
    if (last.trim() && (last + piece).trimEnd().length > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trimEnd());
}

/** Labelled rows, each with its later lines under its first. */
function rowLines(rows: [label: string, text: string][], style: Style): string[] {
  const { dim } = colorsOf(style);
  return rows.flatMap(([label, text]) =>
    printable(text)
      .split("\n")
      .flatMap((line) =>
        filled(line.match(label === "call" ? CALL_PIECE : VALUE_PIECE) ?? [], style.width - LABEL_WIDTH),
      )
      .map((line, i) => dim((i === 0 ? label : "").padEnd(LABEL_WIDTH)) + line),
  );
}

function exampleLines(example: Example, style: Style, valuesFirst = false): string[] {
  const note = example.practice ? wrap(PRACTICE, style.width).map(colorsOf(style).dim) : [];
  const isValue = ([label]: [string, string]): number =>
    Number(valuesFirst && (label === "expected" || label === "actual"));
  return [
    ...note,
    ...rowLines(
      exampleRows(example).sort((a, b) => isValue(b) - isValue(a)),
      style,
    ),
  ];
}
