// What can be opened in place of the verdict: the lesson, and the output of the demo or of the scratch file.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Course, courseText, layout } from "@vecgrade/harness";
import type { Runnable } from "@vecgrade/reports/demo";
import type { WatchPage } from "@vecgrade/reports/student";
import { printable, type Style } from "@vecgrade/reports/terminal";
import { onExit } from "signal-exit";
import { terminalStyle } from "../context.ts";

/** A loop that prints for ever is stopped here. */
const MOST_OUTPUT = 50_000;
const REDRAW_MS = 50;

/** Colours pass, and nothing else that could move the cursor. */
const outputLines = (output: string): string[] =>
  printable(output.replaceAll("\r\n", "\n").replaceAll("\t", "  "))
    .replace(/\\u001b(\[[\d;]*m)/g, "\x1b$1")
    .trimEnd()
    .split("\n");

type Draw = (lines: WatchPage["lines"]) => void;

async function drawLesson(course: Course, id: string, draw: Draw): Promise<void> {
  if (!existsSync(join(course.root, layout.lesson(id)))) return draw(() => [`${id} has no lesson.`]);
  const { lessonLines } = await import("@vecgrade/reports/lesson");
  const markdown = courseText(course.root, layout.lesson(id));
  const byWidth: Record<number, string[]> = {};
  draw((style: Style) => (byWidth[style.width] ??= lessonLines(markdown, style)));
}

async function drawRun(course: Course, run: Runnable, draw: Draw, closed: AbortSignal): Promise<void> {
  const { id, kind } = run;
  const show = (text: string): void => {
    const lines = outputLines(text);
    draw(() => lines);
  };
  show("Running…");
  const { hasScratchCode, prepareRun } = await import("../demo/prepare-run.ts");
  if (kind === "demo" && !existsSync(join(course.root, layout.demo(id)))) return show(`${id} has no demo.`);
  if (kind === "scratch" && !(await hasScratchCode(course, id))) {
    return show(`To try calls of your own, write them in\n${layout.scratch(id)}`);
  }
  const nodeArgs = await prepareRun(course, run, terminalStyle());
  if (typeof nodeArgs === "string") return show(nodeArgs);
  if (closed.aborted) return;

  const child = spawn(process.execPath, nodeArgs, { stdio: ["ignore", "pipe", "pipe"] });
  const stop = (): void => void child.kill("SIGKILL");
  const forget = onExit(stop);
  closed.addEventListener("abort", stop);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      if (output.length > MOST_OUTPUT) stop();
    });
  }
  let drawn = 0;
  const redraw = setInterval(() => {
    if (output.length > drawn) show(`${output.slice(0, MOST_OUTPUT)}\nRunning…`);
    drawn = output.length;
  }, REDRAW_MS);
  try {
    await new Promise((ended, failed) => child.on("close", ended).on("error", failed));
  } finally {
    clearInterval(redraw);
    forget();
  }
  const isCut = output.length > MOST_OUTPUT;
  const ending = isCut ? "It printed too much, and was stopped." : child.signalCode && `Ended by ${child.signalCode}.`;
  show(`${output.slice(0, MOST_OUTPUT)}\n${ending ?? (output ? "" : "It printed nothing.")}`);
}

/** Draws a page, and again as it grows, until it is `closed`. That also stops any code that it runs. */
export function openPage(
  course: Course,
  id: string,
  kind: WatchPage["kind"],
  onPage: (page: WatchPage) => void,
  closed: AbortSignal,
): Promise<void> {
  const draw: Draw = (lines) => void (closed.aborted || onPage({ kind, lines }));
  return kind === "lesson" ? drawLesson(course, id, draw) : drawRun(course, { id, kind }, draw, closed);
}
