// Draws two answers with their matching lines level.
import { type Content, type Html, highlight, html, numberedLine } from "@vecgrade/reports/html";
import { nameAndId } from "@vecgrade/reports/wording";
import { diffArrays } from "diff";
import { groupBy } from "../lists.ts";
import type { Person } from "../person.ts";
import type { ComparedAnswer } from "./compare.ts";
import { linesWith, type Passage, passagesOf, runsIn } from "./fingerprints.ts";

export const namesOf = (people: Person[]): string => people.map(nameAndId).join(" + ");

/** Lines, from 0, that stand level. One side may have none. */
type LevelLines = [left: number | undefined, right: number | undefined];

/** The right answer's lines, with its functions moved into the order of those that they match on the left. */
function inMatchingOrder(left: Passage[], right: Passage[], lineCount: number): number[] {
  const holders = groupBy(left.keys(), (at) => runsIn([left[at]]));
  let [next, place] = [0, -1];
  const chunks = right.map((passage) => {
    const votes = groupBy(runsIn([passage]), (run) => holders.get(run) ?? []);
    // One that matches nothing stays behind the one before it.
    place = [...votes].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? place;
    const lines: number[] = [];
    while (next <= passage.lastLine && next < lineCount) lines.push(next++);
    return { place, lines };
  });
  const after = Array.from({ length: lineCount - next }, (_, i) => next + i);
  return [...chunks.sort((a, b) => a.place - b.place).flatMap(({ lines }) => lines), ...after];
}

/** What each line is when its names and layout are set aside. A line with no tokens, such as a brace, is its text. */
function shapesOf(passages: Passage[], lines: Html[]): string[] {
  const shapes = lines.map(() => "");
  for (const { tokens, lines: at } of passages) {
    for (const [i, token] of tokens.entries()) if (at[i] < lines.length) shapes[at[i]] += ` ${token}`;
  }
  return shapes.map((shape, i) => shape || lines[i].markup.trim());
}

/** Aligning takes time in proportion to this. Answers that differ in more lines are shown from their tops. */
const MOST_EDITS = 2000;

function levelled(left: string[], right: string[], order: number[]): LevelLines[] {
  const moved = order.map((line) => right[line]);
  const changes = diffArrays(left, moved, { maxEditLength: MOST_EDITS }) ?? [];
  const rows: LevelLines[] = [];
  let [l, r, leftEnd, rightEnd] = [0, 0, 0, 0];
  function drawUpToEnds(): void {
    while (l < leftEnd || r < rightEnd)
      rows.push([l < leftEnd ? l++ : undefined, r < rightEnd ? order[r++] : undefined]);
  }
  for (const { added, removed, count } of changes) {
    const isSame = !added && !removed;
    if (isSame) drawUpToEnds();
    if (!added) leftEnd += count;
    if (!removed) rightEnd += count;
    if (isSame) drawUpToEnds();
  }
  [leftEnd, rightEnd] = [left.length, right.length];
  drawUpToEnds();
  return rows;
}

/** Lines that hold one of `fingerprints` are marked. */
export function sideBySide(answers: ComparedAnswer[], fingerprints: Set<number>): Html {
  const sides = answers.map(({ source }) => {
    const [passages, { lines, cut }] = [passagesOf(source), highlight(source)];
    return { passages, lines, cut, shapes: shapesOf(passages, lines), marked: linesWith(passages, fingerprints) };
  });
  const [left, right] = sides;
  const order = inMatchingOrder(left.passages, right.passages, right.lines.length);
  function cell(line: number | undefined, side: number): Content {
    if (line === undefined) return html`<span></span>`;
    const { lines, marked } = sides[side];
    const nameLine = answers[side].nameLines.findLast((at) => at <= line) ?? -1;
    return line === nameLine
      ? html`<b>${lines[line]}</b>`
      : numberedLine(line - nameLine, lines[line], marked.has(line));
  }
  const headings = answers.map(
    ({ people, file }, i) => html`<p><b>${namesOf(people)}</b> <code class="dim">${file}</code> ${sides[i].cut}</p>`,
  );
  const rows = levelled(left.shapes, right.shapes, order).map((row) => [row.map(cell), "\n"]);
  return html`<div class="scroll"><div class="listing sides">${headings}\n${rows}</div></div>`;
}
