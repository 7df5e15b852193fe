import { type Location, layout, shorten } from "@vecgrade/harness";
import { colorsOf, indented, placeLink, type Style, textOf, wrap } from "./style.ts";

export interface Hints {
  seen: string[];
  total: number;
}

export function hintBlocks(id: string, { seen, total }: Hints, style: Style): string[][] {
  const { bold, dim } = colorsOf(style);
  if (total === 0) return [wrap(`${id} has no hints. Its lesson is ${layout.lesson(id)}`, style.width)];
  return seen.map((hint, i) => {
    const heading = `Hint ${i + 1} of ${total}`;
    return [i === seen.length - 1 ? bold(heading) : dim(heading), ...indented(hint, 2, style)];
  });
}

export function hintPage(id: string, hints: Hints, style: Style): string {
  const next =
    hints.seen.length < hints.total
      ? `For another, run ${colorsOf(style).cyan(`${style.command} hint ${id}`)} again.`
      : `That is the last hint. The lesson is ${layout.lesson(id)}`;
  return textOf([...hintBlocks(id, hints, style), hints.total > 0 ? [next] : []]);
}

export interface Advice {
  location: Location;
  message: string;
}

const MOST_SHOWN = 3;

export function adviceLines(advice: Advice[], style: Style): string[] {
  if (advice.length === 0) return [];
  const { bold, dim } = colorsOf(style);
  const more = advice.length - MOST_SHOWN;
  return [
    `${bold("Type advice")} ${dim("(it costs no points, but may show the cause)")}`,
    ...advice
      .slice(0, MOST_SHOWN)
      .flatMap(({ location, message }) => [`  ${placeLink(location)}`, ...indented(shorten(message, 300), 4, style)]),
    ...(more > 0 ? [dim(`  and ${more} more`)] : []),
  ];
}
