// Finds a place in stripped code again in its source. Sucrase's own source map is wrong after any template that starts
// or ends with `${…}`. It keeps each line where it was, though, so the pieces of a line can be matched up.

const PIECE = /[\p{ID_Continue}$]+|\S/gu;
/** A piece that is not among this many of the next was added by sucrase. */
const LOOK_AHEAD = 200;

interface Span {
  start: number;
  end: number;
}

/** For each piece of `stripped`, its offset there and in `source`. */
function alignedLine(stripped: string, source: string): [from: number, to: number][] {
  const own = [...source.matchAll(PIECE)];
  let next = 0;
  return [...stripped.matchAll(PIECE)].flatMap((piece) => {
    const skipped = own.slice(next, next + LOOK_AHEAD).findIndex(([text]) => text === piece[0]);
    if (skipped < 0) return [];
    next += skipped + 1;
    return [[piece.index, own[next - 1].index]];
  });
}

function blanked(source: string, spans: Span[]): string {
  const parts = spans.map(
    ({ start, end }, i) =>
      source.slice(spans[i - 1]?.end ?? 0, start) + source.slice(start, end).replace(/[^\n]/g, " "),
  );
  return parts.join("") + source.slice(spans.at(-1)?.end ?? 0);
}

/** Gives a function from a line and a column of `stripped` to the column in `source`. `types` are in order. */
export function columnFinder(
  stripped: string,
  source: string,
  types: Span[],
): (line: number, column: number) => number {
  const [from, to] = [stripped.split("\n"), blanked(source, types).split("\n")];
  const lines = new Map<number, ReturnType<typeof alignedLine>>();
  return (line, column) => {
    const pieces = lines.get(line) ?? alignedLine(from[line - 1] ?? "", to[line - 1] ?? "");
    lines.set(line, pieces);
    return (pieces.findLast(([offset]) => offset < column)?.[1] ?? 0) + 1;
  };
}
