import type { CheckReport, Example, ExerciseReport } from "@vecgrade/harness";
import { oneLine, printable } from "../inert.ts";
import { exampleRows, PRACTICE, placeText } from "../wording.ts";
import { colorsOf, type Style, wrap } from "./style.ts";

const LABEL_WIDTH = 10;

function exampleLines(example: Example, style: Style): string[] {
  const { dim } = colorsOf(style);
  const lines = exampleRows(example).flatMap(([label, text]) =>
    printable(text)
      .split("\n")
      .map((line, i) => dim((i === 0 ? label : "").padEnd(LABEL_WIDTH)) + line),
  );
  return example.practice ? [dim(PRACTICE), ...lines] : lines;
}

function paragraphs(failure: CheckReport | ExerciseReport, diagnosis: string | undefined, style: Style): string[][] {
  const { yellow } = colorsOf(style);
  const { message, location } = failure;
  const place = location ? [oneLine(placeText(location))] : [];
  const example = "example" in failure && failure.example;
  return [
    [...wrap(message ?? "", style.width - 2), ...place],
    example ? exampleLines(example, style) : [],
    diagnosis ? wrap(`Likely mistake: ${diagnosis}`, style.width - 2).map(yellow) : [],
  ].filter((lines) => lines.length > 0);
}

/** The first thing wrong with an exercise: the call, expected, actual and the diagnosis. */
export function firstFailure(exercise: ExerciseReport, style: Style): string[] {
  const { bold, red } = colorsOf(style);
  const failed = exercise.checks.filter((check) => check.status === "failed");
  const [check] = exercise.message ? [] : failed;
  const fault = exercise.status === "grader-error" ? "the grader failed, and this is not your fault" : undefined;
  const heading = [exercise.id, check?.name ?? fault].filter(Boolean).join(": ");
  // Hidden checks can sometimes tell two mistakes apart where the public ones cannot.
  const diagnosis = check && failed.find((other) => other.diagnosis)?.diagnosis;
  const body = paragraphs(check ?? exercise, diagnosis, style);
  return [
    `${red("✗")} ${bold(heading)}`,
    ...body.flatMap((lines, i) => [...(i > 0 ? [""] : []), ...lines.map((line) => `  ${line}`)]),
  ];
}
