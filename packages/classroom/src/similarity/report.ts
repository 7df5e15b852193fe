// A class's comparison as terminal text, as a page and as JSON.

import { type Content, type Html, html, LISTING_STYLE, page, SIDES_STYLE } from "@vecgrade/reports/html";
import { toJson } from "@vecgrade/reports/json";
import { colorsOf, oneLine, type Style, textOf, withoutCommands, wrap } from "@vecgrade/reports/terminal";
import { counted } from "@vecgrade/reports/wording";
import type { Person } from "../person.ts";
import {
  type ClassComparison,
  type ExerciseSummary,
  type LeftOut,
  type Likeness,
  type SharedCode,
  toRead,
} from "./compare.ts";
import { namesOf, sideBySide } from "./side-by-side.ts";

export { compareClass } from "./compare.ts";

const CAUTION = "A match is evidence for a person to read, not a finding. It changes no score.";

const SMALL_CLASS = 20;

function whoText({ people }: Likeness): string {
  const names = people.map(namesOf);
  return names.length > 2 ? `A group of ${names.length}: ${names.join(", ")}` : names.join(" and ");
}

const evidenceText = ({ exercise, similarity }: SharedCode): string => `${exercise} ${Math.round(100 * similarity)}%`;

function countText(groups: number, pairs: number): string {
  if (groups === 0) return counted(pairs, "pair");
  return `${counted(groups, "group")}${pairs > 0 ? ` and ${counted(pairs, "pair")}` : ""}`;
}

function headline(comparison: ClassComparison): string {
  const [all, groups] = [toRead(comparison).length, comparison.groups.length];
  const found = all > 0 ? countText(groups, all - groups) : "No pairs";
  return `${found} to read among ${counted(comparison.submissions, "submission")}`;
}

function exerciseText({ status, answers, pairs, groups }: ExerciseSummary): string {
  if (status === "too-few") return "fewer than two answers to compare";
  if (status === "too-short") return "too short to tell copying from agreement";
  const doubt = pairs + groups > 0 && answers < SMALL_CLASS ? " (too few to show what is usual)" : "";
  return `${countText(groups, pairs)} among ${counted(answers, "answer")}${doubt}`;
}

/** An assignment is often one unit, so the exercises that nobody answered are left off, unless that is all of them. */
const answered = ({ exercises }: ClassComparison): ExerciseSummary[] =>
  exercises.some(({ answers }) => answers > 0) ? exercises.filter(({ answers }) => answers > 0) : exercises;

/** A submission that cannot be read at all is told once, not for each exercise. */
const leftOutTexts = (leftOut: LeftOut[]): string[] => [
  ...new Set(leftOut.map(({ people, reason }) => `${namesOf(people)}: ${reason}`)),
];

const [RANKS_SHOWN, LEFT_OUT_SHOWN] = [20, 5];

const firstOf = (lines: string[], count: number): string[] =>
  lines.length > count ? [...lines.slice(0, count), `  … and ${lines.length - count} more, on the page`] : lines;

export function similarityText(comparison: ClassComparison, pageFile: string, style: Style): string {
  const { bold, dim } = colorsOf(style);
  const [found, exercises] = [toRead(comparison), answered(comparison)];
  const ranking = found.map((likeness, i) => {
    const matches = wrap(likeness.evidence.map(evidenceText).join(", "), style.width - 6);
    return [`${String(i + 1).padStart(4)}. ${oneLine(whoText(likeness))}`, ...matches.map(dim)].join("\n      ");
  });
  const width = Math.max(...exercises.map(({ id }) => id.length));
  const skipped = leftOutTexts(comparison.leftOut).map((text) => `  ${oneLine(text)}`);
  const blocks = [
    [bold(headline(comparison))],
    firstOf(ranking, RANKS_SHOWN),
    exercises.map((exercise) => `  ${exercise.id.padEnd(width)}  ${dim(exerciseText(exercise))}`),
    skipped.length > 0 ? ["Not compared:", ...firstOf(skipped, LEFT_OUT_SHOWN)] : [],
    found.length > 0 ? [`The matching code is side by side in ${pageFile}`, CAUTION] : [`Wrote ${pageFile}`],
  ];
  return withoutCommands(textOf(blocks));
}

/** More would make the page slow to open. */
const [RANKS_WITH_CODE, COPIES_WITH_CODE] = [200, 10];

const STYLE = `
body { max-width: 90rem; } body > p { max-width: 52rem; }
table { width: auto; } td:first-child { white-space: nowrap; }
details { margin: .5rem 0; } summary { color: var(--accent); }${LISTING_STYLE}${SIDES_STYLE}`;

/** The first of a group is shown beside each of the others. */
function evidenceSection(evidence: SharedCode): Html {
  const fingerprints = evidence.fingerprints();
  const [first, ...others] = evidence.answers;
  const drawn = others.slice(0, COPIES_WITH_CODE).map((other, i): Content => {
    const sides = sideBySide([first, other], fingerprints);
    return i === 0 ? sides : html`<details><summary>Beside ${namesOf(other.people)}</summary>${sides}</details>`;
  });
  const more = others.length - COPIES_WITH_CODE;
  return html`<h3>${evidenceText(evidence)}</h3>
${drawn}${more > 0 && html`<p class="dim">The code of the other ${more} is not shown here. <code>grade review</code> shows it.</p>`}\n`;
}

function rankRow(likeness: Likeness, i: number): Html {
  const names = i < RANKS_WITH_CODE ? html`<a href="#match-${i + 1}">${whoText(likeness)}</a>` : whoText(likeness);
  const exercises = likeness.evidence.map(evidenceText).join(", ");
  return html`<tr><td class="number">${i + 1}</td><td>${names}<div class="dim">${exercises}</div></td></tr>\n`;
}

const section = (likeness: Likeness, i: number): Html =>
  html`<h2 id="match-${i + 1}">${i + 1}. ${whoText(likeness)}</h2>\n${likeness.evidence.map(evidenceSection)}`;

export function similarityPage(comparison: ClassComparison, course: string): string {
  const [found, exercises, { leftOut }] = [toRead(comparison), answered(comparison), comparison];
  const ranking = html`<p class="note">${CAUTION}</p>
<p>Groups come first and then pairs, those with the most matching code at the top. A percentage is how much of the
shortest answer's unusual code is also in the others. Marked lines match apart from names and layout, and stand level:
where functions were moved, the right side follows the order of the left. The stub's code, and what much of the class
wrote, is not marked or counted.${found.length > RANKS_WITH_CODE && ` The code is shown for the first ${RANKS_WITH_CODE}.`}</p>
<table>${found.map(rankRow)}</table>`;
  const body = html`<h1>${headline(comparison)}</h1><p class="dim">${course}</p>
${found.length > 0 && ranking}
<h2>Exercises</h2>
<table>${exercises.map((exercise) => html`<tr><td>${exercise.id}</td><td>${exerciseText(exercise)}</td></tr>\n`)}</table>
${leftOut.length > 0 && html`<h2>Not compared</h2><ul>${leftOutTexts(leftOut).map((text) => html`<li>${text}</li>\n`)}</ul>`}
${found.slice(0, RANKS_WITH_CODE).map(section)}`;
  return page({ title: `Similarity: ${course}`, style: STYLE, body });
}

const ids = (people: Person[]): string[] => people.map(({ id }) => id);

const withoutCode = ({ people, weight, evidence }: Likeness): object => ({
  students: people.map(ids),
  weight: Math.round(weight),
  exercises: evidence.map(({ exercise, similarity, answers }) => ({
    id: exercise,
    similarity: Math.round(100 * similarity) / 100,
    files: answers.map(({ file }) => file),
  })),
});

export function similarityJson({ submissions, exercises, groups, pairs, leftOut }: ClassComparison): string {
  return toJson({
    schemaVersion: 1,
    submissions,
    exercises,
    groups: groups.map(withoutCode),
    pairs: pairs.map(withoutCode),
    leftOut: leftOut.map(({ people, ...rest }) => ({ students: ids(people), ...rest })),
  });
}
