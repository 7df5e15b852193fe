import { colorsOf, type Style } from "../style.ts";
import { fold } from "./fold.ts";
import { exerciseBody, exerciseHeading } from "./watch-exercise.ts";
import { listBody } from "./watch-list.ts";
import { passedCount, type WatchView } from "./watch-view.ts";

const BAR_WIDTH = 20;

export interface Screen {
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
    cursor === undefined
      ? ["h hint", "n next", "l list", "q quit", ...(arrows ? [`${arrows} more`] : [])]
      : ["↑↓ choose", "enter open", "l back", "q quit"];
  return {
    lines: [...top.map(clip), ...middle, clip(keysLine(keys, style))],
    scroll: cursor === undefined ? scroll : 0,
  };
}
