import { stripVTControlCharacters } from "node:util";
import { type ExerciseReport, layout } from "@vecgrade/harness";
import wrapAnsi from "wrap-ansi";
import { oneLine } from "../inert.ts";
import { scoreLine } from "../wording.ts";
import { firstFailure, printoutBlocks, traceBlocks } from "./failure.ts";
import { type Advice, adviceLines, type Hints, hintBlocks } from "./help.ts";
import { checkTable, scoreTable } from "./scores.ts";
import { colorsOf, paragraphsOf, type Style, wrap } from "./style.ts";

interface WatchEntry {
  id: string;
  title: string;
  hasDemo?: boolean;
  hasSolution?: boolean;
  /** Absent until the exercise has first been graded. */
  report?: ExerciseReport;
  checkedAt?: Date;
  /** Whether the report still lacks its place and its trace. */
  investigating?: boolean;
}

/** Something to read in place of the verdict. */
export interface WatchPage {
  kind: "lesson" | "demo" | "scratch";
  lines(style: Style): string[];
}

/** All that the watch screen is drawn from. */
export interface WatchView {
  course: string;
  exercises: WatchEntry[];
  /** The exercise on show. Absent until it is known which comes first. */
  current?: string;
  /** Whether its verdict is out of date, and the next is taking a while. */
  checking?: boolean;
  hints?: Hints;
  /** Whether the trace is shown in place of the verdict. */
  tracing?: boolean;
  page?: WatchPage;
  advice?: Advice[];
  /** The chosen row, while the list is open. */
  cursor?: number;
  /** How many lines have gone off the top. */
  scroll: number;
}

const passedCount = ({ exercises }: WatchView): number =>
  exercises.filter(({ report }) => report?.status === "passed").length;

const BAR_WIDTH = 20;

interface Screen {
  /** One for each row of the terminal. */
  lines: string[];
  /** The view's own, brought within what there is to scroll. */
  scroll: number;
}

function progressLine(view: WatchView, style: Style): string {
  const { dim, green } = colorsOf(style);
  const [passed, total] = [passedCount(view), view.exercises.length];
  const filled = Math.floor((BAR_WIDTH * passed) / total);
  return `${green("█".repeat(filled))}${dim("░".repeat(BAR_WIDTH - filled))} ${passed}/${total} done  ${dim(view.course)}`;
}

function keysLine(keys: string[], style: Style): string {
  const { bold, dim } = colorsOf(style);
  return keys.map((key) => key.replace(/(\S+) (.*)/, (_, name, does) => `${bold(name)} ${dim(does)}`)).join("  ");
}

/** On a narrow screen, the keys that matter least make way for the sign that there is more. */
function exerciseKeys({ tracing, page }: WatchView, arrows: string, width: number): string[] {
  const pageKey = (key: string, kind: WatchPage["kind"]): string => `${key} ${page?.kind === kind ? "back" : kind}`;
  const middle = [
    pageKey("r", "lesson"),
    tracing ? "t back" : "t trace",
    pageKey("d", "demo"),
    pageKey("s", "scratch"),
  ];
  const keys = (): string[] => [
    "h hint",
    ...middle,
    "n next",
    "l list",
    "q quit",
    ...(arrows ? [`${arrows} more`] : []),
  ];
  while (middle.length > 0 && keys().join("  ").length > width) middle.pop();
  return keys();
}

/** The whole screen, exactly `rows` tall and no wider than the style. Only its middle scrolls. */
export function watchScreen(view: WatchView, style: Style, rows: number): Screen {
  const { cursor } = view;
  const entry = view.exercises.find(({ id }) => id === view.current);
  const clip = (line: string): string => fold(line, style.width)[0];

  let heading = ["Checking your work…"];
  if (cursor !== undefined) heading = [view.exercises[cursor].title];
  else if (entry) heading = exerciseHeading(view, entry, style);

  const [gap, progress] = [rows >= 16 ? [""] : [], progressLine(view, style)];
  const top = [progress, ...gap, ...heading, ...gap].slice(0, Math.max(0, rows - 1));
  const room = Math.max(0, rows - top.length - 1);

  let body: string[] = [];
  if (cursor !== undefined) body = listBody(view, style).map(clip);
  else if (entry) body = exerciseBody(view, entry, style, room).flatMap((line) => fold(line, style.width));
  const wanted = cursor === undefined ? view.scroll : cursor - Math.floor(room / 2);
  const scroll = Math.max(0, Math.min(wanted, body.length - room));
  const middle = Array.from({ length: room }, (_, i) => body[scroll + i] ?? "");

  const arrows = `${scroll > 0 ? "↑" : ""}${scroll + room < body.length ? "↓" : ""}`;
  const keys =
    cursor === undefined ? exerciseKeys(view, arrows, style.width) : ["↑↓ choose", "enter open", "l back", "q quit"];
  return {
    lines: [...top.map(clip), ...middle, clip(keysLine(keys, style))],
    scroll: cursor === undefined ? scroll : 0,
  };
}

function verdictBlocks(view: WatchView, report: ExerciseReport, style: Style, room: number): string[][] {
  const { bold, cyan, green } = colorsOf(style);
  const { id, status, message } = report;
  const run = (name: string): string => cyan(`${style.command} ${name} ${id}`);
  if (status === "not-started") {
    if (message) return [[...wrap(message, style.width), `Get the stub back with ${run("reset")}`]];
    return [
      [
        "Not started. Press r to read the lesson, or open",
        cyan(layout.lesson(id)),
        "Then edit the file. Each save is graded here.",
      ],
    ];
  }
  if (status !== "passed") return [firstFailure(report, style, room), ...printoutBlocks(report, style)];
  const { hasDemo, hasSolution } = view.exercises.find((entry) => entry.id === id) ?? {};
  const next = passedCount(view) === view.exercises.length ? "That is every exercise. Well done." : "Press n to go on.";
  return [
    [
      `${green(bold("✓ Passed."))} ${next}`,
      ...(hasDemo ? ["Press d to see your code at work."] : []),
      ...(hasSolution ? [`See the model answer with ${run("solution")}`] : []),
    ],
    report.checkedElsewhere ? wrap(scoreLine(report), style.width) : [],
    ...printoutBlocks(report, style),
    checkTable(report, style),
  ];
}

/** The two lines that stay put: which exercise, how it stands, and the file to edit. */
function exerciseHeading(view: WatchView, { id, title, report, checkedAt }: WatchEntry, style: Style): string[] {
  const { bold, cyan, dim, yellow } = colorsOf(style);
  const started = report && report.status !== "not-started";
  const score = started ? `  ${report.score}/${report.maxScore}${report.checkedElsewhere ? " public" : ""}` : "";
  const time =
    view.checking || !checkedAt ? yellow("checking…") : dim(`checked ${checkedAt.toTimeString().slice(0, 8)}`);
  return [`${bold(`${id}: ${title}`)}${score}`, `Edit ${cyan(oneLine(report?.file ?? layout.answer(id)))}  ${time}`];
}

function exerciseBody(
  view: WatchView,
  { id, report, investigating }: WatchEntry,
  style: Style,
  room: number,
): string[] {
  if (view.page) return view.page.lines(style);
  if (view.tracing && report) return investigating ? ["Tracing…"] : paragraphsOf(traceBlocks(report, style));
  return paragraphsOf([
    ...(report ? verdictBlocks(view, report, style, room) : []),
    adviceLines(view.advice ?? [], style),
    ...(view.hints ? hintBlocks(id, view.hints, style) : []),
    view.hints?.repair === "next" ? ["Press h again to see a change that repairs your code."] : [],
  ]);
}

/** One line for each exercise, with a pointer at the chosen one. */
function listBody({ exercises, cursor }: WatchView, style: Style): string[] {
  const { bold, cyan, dim } = colorsOf(style);
  const width = Math.max(...exercises.map(({ id }) => id.length));
  return exercises.map(({ id, report }, i) => {
    const label = id.padEnd(width);
    const [row] = report ? scoreTable([[label, report]], style) : [`    ${label}  ${dim("checking…")}`];
    return i === cursor ? cyan(">") + bold(row.slice(1)) : row;
  });
}

/** Below U+1100 no character is two columns wide. */
const NARROW = /^[ -\u10ff]*$/;
/** The indent, and a label such as `expected` with the gap after it. */
const MARGIN = /^ *(?:\w+ {2,})?/;

const broken = (text: string, width: number): string[] =>
  wrapAnsi(text, width, { hard: true, trim: false }).split("\n");

/** A line, which may be coloured, in pieces no wider than `width`. Later pieces hang under the text of the first. */
function fold(line: string, width: number): string[] {
  const plain = stripVTControlCharacters(line);
  if (plain.length <= width && NARROW.test(plain)) return [line];
  const [first, ...rest] = broken(line, width);
  if (rest.length === 0) return [first];
  const margin = Math.min(MARGIN.exec(plain)?.[0].length ?? 0, Math.floor(width / 2));
  return [first, ...broken(rest.join("").trimStart(), width - margin).map((piece) => " ".repeat(margin) + piece)];
}
