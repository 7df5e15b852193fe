import { stripVTControlCharacters } from "node:util";
import wrapAnsi from "wrap-ansi";

/** Below U+1100 no character is two columns wide. */
const NARROW = /^[ -\u10ff]*$/;
/** The indent, and a label such as `expected` with the gap after it. */
const MARGIN = /^ *(?:\w+ {2,})?/;

const broken = (text: string, width: number): string[] =>
  wrapAnsi(text, width, { hard: true, trim: false }).split("\n");

/** A line, which may be coloured, in pieces no wider than `width`. Later pieces hang under the text of the first. */
export function fold(line: string, width: number): string[] {
  const plain = stripVTControlCharacters(line);
  if (plain.length <= width && NARROW.test(plain)) return [line];
  const [first, ...rest] = broken(line, width);
  if (rest.length === 0) return [first];
  const margin = Math.min(MARGIN.exec(plain)?.[0].length ?? 0, Math.floor(width / 2));
  return [first, ...broken(rest.join("").trimStart(), width - margin).map((piece) => " ".repeat(margin) + piece)];
}
