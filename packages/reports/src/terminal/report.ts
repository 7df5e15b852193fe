import { stripVTControlCharacters } from "node:util";
import { type ExerciseReport, layout, type Report } from "@vecgrade/harness";
import { oneLine, withoutCommands } from "../inert.ts";
import { hasRun, scoreLine } from "../wording.ts";
import { firstFailure, printoutBlocks } from "./failure.ts";
import { repairBlock, repairOf } from "./help.ts";
import { checkTable, headline, scoreTable } from "./scores.ts";
import { colorsOf, type Style, textOf, wrap } from "./style.ts";

export const hasFailed = ({ status }: ExerciseReport): boolean => status !== "passed" && status !== "not-started";

/** The exercise to talk about: the first that is going wrong, or else the first still to do. */
export function currentExercise({ exercises }: Report): ExerciseReport | undefined {
  return (
    exercises.find(({ status }) => status === "grader-error") ??
    exercises.find(hasFailed) ??
    exercises.find(({ status }) => status === "not-started")
  );
}

function nextStep(report: Report, current: ExerciseReport | undefined, style: Style): string[] {
  const run = (args: string): string => colorsOf(style).cyan(`${style.command} ${args}`.trim());
  // A line breaks between its phrases, so that no command or path is cut in two.
  const line = (first: string, second: string): string[] =>
    stripVTControlCharacters(`${first} ${second}`).length > style.width ? [first, second] : [`${first} ${second}`];
  if (!current) {
    if (report.exercises.length === 0) return [];
    const isOne = report.exercises.length === 1;
    return [isOne ? `Next: see where you are with ${run("")}` : `All ${report.exercises.length} pass. Well done.`];
  }
  const { id, status } = current;
  if (status === "grader-error") return ["Next: send this message to the course staff."];
  if (status !== "not-started") {
    return [
      ...line(`Next: edit ${oneLine(current.file ?? layout.answer(id))},`, `then run ${run(id)}`),
      ...line(`Stuck? Try ${run(`hint ${id}`)}`, current.trace ? `or ${run(`trace ${id}`)}` : "")
        .map((text) => text.trimEnd())
        .filter(Boolean),
    ];
  }
  if (current.message)
    return [...wrap(current.message, style.width), `Next: get the stub back with ${run(`reset ${id}`)}`];
  const fresh = report.exercises.length > 1 && report.exercises.every((exercise) => exercise.status === "not-started");
  return [
    ...line(`${fresh ? "Begin with" : "Next:"} ${id}. Read ${layout.lesson(id)},`, `then edit ${layout.answer(id)}`),
    ...line(`Check your work with ${run(id)},`, `or on every save with ${run("watch")}`),
  ];
}

/** The top of the report, with every mark. `ownWork` is false for someone else's submission. */
export function terminalVerdict(report: Report, style: Style, ownWork = true): string {
  const only = report.exercises.length === 1 ? report.exercises[0] : undefined;
  const title = only ? `${only.id}: ${only.title}` : report.course;
  const score = only?.status === "not-started" ? "not started" : scoreLine(report);
  const rows = report.exercises.map((exercise): [string, ExerciseReport] => [exercise.id, exercise]);
  const source = !ownWork && only?.file ? [`Graded ${oneLine(only.file)}`] : [];
  const table = only ? (hasRun(only) ? checkTable(only, style) : []) : scoreTable(rows, style);
  return withoutCommands(textOf([[...headline(title, score, style), ...source], table]));
}

/** The rest of the report. Advice on what to edit would mislead unless it is the reader's `ownWork`. */
export function terminalDetails(report: Report, style: Style, { ownWork = true, edits = false } = {}): string {
  const current = currentExercise(report);
  const missing = current?.status === "not-started" ? wrap(current.message ?? "", style.width) : [];
  const edit = edits && current && repairOf(current);
  const shown = current ?? (report.exercises.length === 1 ? report.exercises[0] : undefined);
  const blocks = [
    ...(shown ? printoutBlocks(shown, style) : []),
    current && hasFailed(current) ? firstFailure(current, style) : [],
    edit ? repairBlock("The repair", edit, style) : [],
    ownWork ? nextStep(report, current, style) : missing,
  ];
  return blocks.flat().length > 0 ? withoutCommands(`\n${textOf(blocks)}`) : "";
}
