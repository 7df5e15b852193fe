import { exerciseTable } from "../scores.ts";
import { colorsOf, type Style } from "../style.ts";
import type { WatchView } from "./watch-view.ts";

/** One line for each exercise, with a pointer at the chosen one. */
export function listBody({ exercises, cursor }: WatchView, style: Style): string[] {
  const { bold, cyan, dim } = colorsOf(style);
  const width = Math.max(...exercises.map(({ id }) => id.length));
  return exercises.map(({ id, report }, i) => {
    const label = id.padEnd(width);
    const [row] = report ? exerciseTable([{ ...report, id: label }], style) : [`    ${label}  ${dim("checking…")}`];
    return i === cursor ? cyan(">") + bold(row.slice(1)) : row;
  });
}
