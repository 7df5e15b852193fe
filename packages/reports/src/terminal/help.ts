import { type CheckReport, type ExerciseReport, type Location, layout, shorten } from "@vecgrade/harness";
import { withoutCommands } from "../inert.ts";
import { editLines } from "./code.ts";
import { traceBlocks } from "./failure.ts";
import { colorsOf, indented, placeLink, type Style, textOf, wrap } from "./style.ts";

type Edit = NonNullable<CheckReport["edit"]>;

export interface Hints {
  seen: string[];
  total: number;
  /** The engine's repair, which comes after the written hints. It is "next" until it is asked for. */
  repair?: Edit | "next";
}

export const repairOf = ({ checks }: ExerciseReport): Edit | undefined => checks.find(({ edit }) => edit)?.edit;

export const repairBlock = (heading: string, edit: Edit, style: Style): string[] => [
  colorsOf(style).bold(heading),
  ...editLines(edit, style).map((line) => `  ${line}`),
];

export function hintBlocks(id: string, { seen, total, repair }: Hints, style: Style): string[][] {
  const { bold, dim } = colorsOf(style);
  const last = Array.isArray(repair)
    ? [repairBlock("Last hint: a change to your code that makes the failing check pass", repair, style)]
    : [];
  if (total === 0 && !repair) return [wrap(`${id} has no hints. Its lesson is ${layout.lesson(id)}`, style.width)];
  const written = seen.map((hint, i) => {
    const heading = `Hint ${i + 1} of ${total}`;
    return [i === seen.length - 1 && last.length === 0 ? bold(heading) : dim(heading), ...indented(hint, 2, style)];
  });
  return [...written, ...last];
}

export function hintPage(id: string, hints: Hints, style: Style): string {
  const again = `run ${colorsOf(style).cyan(`${style.command} hint ${id}`)} again.`;
  let next = `That is the last hint. The lesson is ${layout.lesson(id)}`;
  if (hints.seen.length < hints.total) next = `For another, ${again}`;
  if (hints.repair === "next") next = `To see a change that repairs your code, ${again}`;
  return textOf([...hintBlocks(id, hints, style), hints.total > 0 ? [next] : []]);
}

export const tracePage = (report: ExerciseReport, style: Style): string =>
  withoutCommands(textOf(traceBlocks(report, style)));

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
