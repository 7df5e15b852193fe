// The student's own lines, as a report quotes them.
import type { Location } from "@vecgrade/sandbox";
import { type Change, type Edit, isFunction, patched, type Range, type Sighting } from "@vecgrade/sandbox/edits";
import type { CheckReport, Excerpt, Trace } from "../report/schema.ts";
import { shorten } from "../report/show.ts";

type Files = Readonly<Record<string, string>>;

const [MARKED_LINES, PART_LENGTH, LINE_LENGTH, TRACE_LINES] = [3, 120, 300, 200];

const linesOf = (files: Files, file: string): string[] =>
  (Object.hasOwn(files, file) ? files[file] : "").split(/\r?\n/);

/** A place with no end is marked to the end of its word. */
export function excerptAt(files: Files, place: Location & Partial<Range>): Excerpt | undefined {
  const { line: first, endLine = first } = place;
  const lines = linesOf(files, place.file).slice(first - 1, Math.min(endLine, first - 1 + MARKED_LINES));
  if (!lines[0]?.trim()) return undefined;
  return lines.map((text, i) => {
    const line = first + i;
    const start = i === 0 ? place.column - 1 : Math.max(0, text.search(/\S/));
    const word = /^(?:[\p{ID_Continue}$]+|.?)/u.exec(text.slice(start))?.[0] ?? "";
    const end = line < endLine ? text.length : place.endColumn ? place.endColumn - 1 : start + word.length;
    const before = start > PART_LENGTH ? `…${text.slice(start - PART_LENGTH, start)}` : text.slice(0, start);
    return {
      line,
      before,
      marked: shorten(text.slice(start, end), PART_LENGTH),
      after: shorten(text.slice(end), PART_LENGTH),
    };
  });
}

/** A change as a patch of the source, whose types keep their place unless they are inside what is replaced. */
function inSource({ code, kind }: Edit, change: Change): Pick<Change, "start" | "end" | "text"> {
  const { start, end } = code.spanInSource(change);
  const name = code.textOf(change);
  if (kind === "no-first-value") {
    const [type] = /^(?:\s*[!?]?:[^;,\r\n]*)?/.exec(code.source.slice(end)) ?? [""];
    return { start, end: end + type.length, text: name + type.replace(/^\s*!/, "") + change.text.slice(name.length) };
  }
  return {
    start,
    end,
    text: change.text === ";" && code.parentOf(change.node).type === "BlockStatement" ? "" : change.text,
  };
}

/** The whole lines that an edit changes, before and after. */
export function editedLines(edit: Edit): CheckReport["edit"] {
  const { source } = edit.code;
  const patches = edit.changes.map((change) => inSource(edit, change));
  const spans: { start: number; end: number }[] = [];
  for (const patch of patches) {
    const end = patch.end + source.slice(patch.end).search(/\r?\n|$/);
    const open = spans.at(-1);
    if (open && patch.start <= open.end) open.end = end;
    else spans.push({ start: source.lastIndexOf("\n", patch.start) + 1, end });
  }
  const shown = (text: string): string => shorten(text.replaceAll("\r\n", "\n"), 4 * LINE_LENGTH);
  return spans.map(({ start, end }) => {
    const before = source.slice(start, end);
    const inside = patches.filter((patch) => start <= patch.start && patch.end <= end);
    return {
      file: edit.code.tree.file,
      line: source.slice(0, start).split("\n").length,
      before: shown(before),
      after: shown(patched(before, inside, start)),
    };
  });
}

/** The lines of each top-level statement with a function that ran, each with what its variables were. */
export function tracedLines(sighting: Sighting): Trace["lines"] {
  const all = sighting.files.flatMap((code) => {
    const { file } = code.tree;
    const traces = sighting.traces
      .filter(({ probe }) => probe.code === code)
      .sort((a, b) => a.probe.node.start - b.probe.node.start);
    const statements = new Set(
      traces.flatMap(({ probe }) =>
        code.outwardFrom(probe.node).some(isFunction) ? code.outwardFrom(probe.node).slice(-1) : [],
      ),
    );
    const lines = new Map<number, Trace["lines"][number]>();
    const texts = code.source.split(/\r?\n/);
    for (const range of [...statements].map((statement) => code.rangeOf(statement))) {
      for (let line = range.line; line <= range.endLine; line++) {
        lines.set(line, { file, line, text: shorten(texts[line - 1] ?? "", LINE_LENGTH), variables: [] });
      }
    }
    for (const { probe, times, first, last } of traces) {
      const values = [...first, ...(times > first.length ? [last] : [])].map(([, , text]) =>
        shorten(`${text}`, PART_LENGTH),
      );
      const variable = {
        name: shorten(probe.label ?? "", 40),
        shape: shorten(`${first[0][1]}`, 20),
        values,
        times: Math.trunc(times),
      };
      lines.get(code.rangeOf(probe.node).line)?.variables.push(variable);
    }
    return [...lines.values()];
  });
  return all.slice(0, TRACE_LINES);
}
