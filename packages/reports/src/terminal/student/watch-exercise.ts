import { type ExerciseReport, layout } from "@vecgrade/harness";
import { oneLine } from "../../inert.ts";
import { paragraphsOf } from "../blocks.ts";
import { firstFailure } from "../failure.ts";
import { checkTable, scoreLine } from "../scores.ts";
import { colorsOf, type Style, wrap } from "../style.ts";
import { adviceLines } from "./advice.ts";
import { hintBlocks } from "./hints.ts";
import { passedCount, type WatchEntry, type WatchView } from "./watch-view.ts";

function verdictBlocks(view: WatchView, report: ExerciseReport, style: Style, room: number): string[][] {
  const { bold, cyan, green } = colorsOf(style);
  const { id, status, message } = report;
  const run = (name: string): string => cyan(`${style.command} ${name} ${id}`);
  if (status === "not-started") {
    if (message) return [[...wrap(message, style.width), `Get the stub back with ${run("reset")}`]];
    return [[`Not started. Read ${cyan(layout.lesson(id))}`, "Then edit the file. Each save is graded here."]];
  }
  if (status !== "passed") return [firstFailure(report, style, room)];
  const hasDemo = view.exercises.some((entry) => entry.id === id && entry.hasDemo);
  const next = passedCount(view) === view.exercises.length ? "That is every exercise. Well done." : "Press n to go on.";
  return [
    [`${green(bold("✓ Passed."))} ${next}`, ...(hasDemo ? [`See your code at work with ${run("run")}`] : [])],
    report.checkedElsewhere ? wrap(scoreLine(report), style.width) : [],
    checkTable(report, style),
  ];
}

/** The two lines that stay put: which exercise, how it stands, and the file to edit. */
export function exerciseHeading(view: WatchView, { id, title, report, checkedAt }: WatchEntry, style: Style): string[] {
  const { bold, cyan, dim, yellow } = colorsOf(style);
  const started = report && report.status !== "not-started";
  const score = started ? `  ${report.score}/${report.maxScore}${report.checkedElsewhere ? " public" : ""}` : "";
  const time =
    view.checking || !checkedAt ? yellow("checking…") : dim(`checked ${checkedAt.toTimeString().slice(0, 8)}`);
  return [`${bold(`${id}: ${title}`)}${score}`, `Edit ${cyan(oneLine(report?.file ?? layout.answer(id)))}  ${time}`];
}

export function exerciseBody(view: WatchView, { id, report }: WatchEntry, style: Style, room: number): string[] {
  return paragraphsOf([
    ...(report ? verdictBlocks(view, report, style, room) : []),
    adviceLines(view.advice ?? [], style),
    ...(view.hints ? hintBlocks(id, view.hints, style) : []),
  ]);
}
