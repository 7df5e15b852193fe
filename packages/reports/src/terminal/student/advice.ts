import { type Location, shorten } from "@vecgrade/harness";
import { indented, placeText } from "../blocks.ts";
import { colorsOf, type Style } from "../style.ts";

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
      .flatMap(({ location, message }) => [`  ${placeText(location)}`, ...indented(shorten(message, 300), 4, style)]),
    ...(more > 0 ? [dim(`  and ${more} more`)] : []),
  ];
}
