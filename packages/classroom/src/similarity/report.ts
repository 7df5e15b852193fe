// A class's comparison as terminal text, as a page and as JSON.

import { type Html, html, page } from "@vecgrade/reports/html";
import { toJson } from "@vecgrade/reports/json";
import { colorsOf, oneLine, type Style, textOf, withoutCommands, wrap } from "@vecgrade/reports/terminal";
import { counted, nameAndId } from "@vecgrade/reports/wording";
import type { Person } from "../person.ts";
import type { ClassComparison, ComparedAnswer, ExerciseSummary, LeftOut, Pair, SharedCode } from "./compare.ts";
import { linesWith, passagesOf } from "./fingerprints.ts";

export { compareClass } from "./compare.ts";

const CAUTION = "A match is evidence for a person to read, not a finding. It changes no score.";

const SMALL_CLASS = 20;

const namesOf = (people: Person[]): string => people.map(nameAndId).join(" + ");

const pairText = ({ people }: Pair): string => people.map(namesOf).join(" and ");

const evidenceText = ({ exercise, similarity }: SharedCode): string => `${exercise} ${Math.round(100 * similarity)}%`;

const pairsHeadline = ({ pairs, submissions }: ClassComparison): string =>
  `${pairs.length > 0 ? counted(pairs.length, "pair") : "No pairs"} to read among ${counted(submissions, "submission")}`;

function exerciseText({ status, answers, pairs }: ExerciseSummary): string {
  if (status === "too-few") return "fewer than two answers to compare";
  if (status === "too-short") return "too short to tell copying from agreement";
  const doubt = pairs > 0 && answers < SMALL_CLASS ? " (too few to show what is usual)" : "";
  return `${counted(pairs, "pair")} among ${counted(answers, "answer")}${doubt}`;
}

/** An assignment is often one unit, so the exercises that nobody answered are left off, unless that is all of them. */
const answered = ({ exercises }: ClassComparison): ExerciseSummary[] =>
  exercises.some(({ answers }) => answers > 0) ? exercises.filter(({ answers }) => answers > 0) : exercises;

/** A submission that cannot be read at all is told once, not for each exercise. */
const leftOutTexts = (leftOut: LeftOut[]): string[] => [
  ...new Set(leftOut.map(({ people, reason }) => `${namesOf(people)}: ${reason}`)),
];

const [PAIRS_SHOWN, LEFT_OUT_SHOWN] = [20, 5];

const firstOf = (lines: string[], count: number): string[] =>
  lines.length > count ? [...lines.slice(0, count), `  … and ${lines.length - count} more, on the page`] : lines;

export function similarityText(comparison: ClassComparison, pageFile: string, style: Style): string {
  const { bold, dim } = colorsOf(style);
  const { pairs, leftOut } = comparison;
  const exercises = answered(comparison);
  const ranking = pairs.map((pair, i) => {
    const matches = wrap(pair.evidence.map(evidenceText).join(", "), style.width - 6);
    return [`${String(i + 1).padStart(4)}. ${oneLine(pairText(pair))}`, ...matches.map(dim)].join("\n      ");
  });
  const width = Math.max(...exercises.map(({ id }) => id.length));
  const skipped = leftOutTexts(leftOut).map((text) => `  ${oneLine(text)}`);
  const blocks = [
    [bold(pairsHeadline(comparison))],
    firstOf(ranking, PAIRS_SHOWN),
    exercises.map((exercise) => `  ${exercise.id.padEnd(width)}  ${dim(exerciseText(exercise))}`),
    skipped.length > 0 ? ["Not compared:", ...firstOf(skipped, LEFT_OUT_SHOWN)] : [],
    pairs.length > 0 ? [`The matching code is side by side in ${pageFile}`, CAUTION] : [`Wrote ${pageFile}`],
  ];
  return withoutCommands(textOf(blocks));
}

/** More would make the page slow to open. */
const PAIRS_WITH_CODE = 200;

const STYLE = `
body { max-width: 90rem; }
table { width: auto; }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 1rem; }
.sides pre { padding: .4rem 0; counter-reset: line; }
.sides pre > * { display: block; padding: 0 .5rem 0 3em; color: inherit; }
.sides pre > ::before { counter-increment: line; content: counter(line); display: inline-block; width: 3em;
  margin-left: -3em; padding-right: .75em; box-sizing: border-box; text-align: right; color: var(--dim); }
mark { background: var(--warn-tint); box-shadow: inset 3px 0 var(--warn); }`;

function listing({ people, file, source }: ComparedAnswer, fingerprints: Set<number>): Html {
  const matching = linesWith(passagesOf(source), fingerprints);
  const lines = source
    .trimEnd()
    .replaceAll("\t", "  ")
    .split(/[\n\u2028\u2029]/);
  const drawn = lines.map((line, i) => (matching.has(i) ? html`<mark>${line}</mark>` : html`<span>${line}</span>`));
  return html`<div><p>${namesOf(people)} <code class="dim">${file}</code></p><pre>${drawn}</pre></div>`;
}

function sideBySide(evidence: SharedCode): Html {
  const fingerprints = evidence.fingerprints();
  return html`<h3>${evidenceText(evidence)}</h3>
<div class="sides">${evidence.answers.map((answer) => listing(answer, fingerprints))}</div>\n`;
}

function rankRow(pair: Pair, i: number): Html {
  const names = i < PAIRS_WITH_CODE ? html`<a href="#pair-${i + 1}">${pairText(pair)}</a>` : pairText(pair);
  return html`<tr><td class="number">${i + 1}</td><td>${names}</td><td>${pair.evidence.map(evidenceText).join(", ")}</td></tr>\n`;
}

const pairSection = (pair: Pair, i: number): Html =>
  html`<h2 id="pair-${i + 1}">${i + 1}. ${pairText(pair)}</h2>\n${pair.evidence.map(sideBySide)}`;

export function similarityPage(comparison: ClassComparison, course: string): string {
  const { pairs, leftOut } = comparison;
  const exercises = answered(comparison);
  const ranking = html`<p class="note">${CAUTION}</p>
<p>Pairs with the most matching code come first. A percentage is how much of the shorter answer's unusual code is also in
the other. Marked lines match apart from names and layout. The stub's code, and what much of the class wrote, is not
marked or counted.${pairs.length > PAIRS_WITH_CODE && ` The code is shown for the first ${PAIRS_WITH_CODE} pairs.`}</p>
<table>${pairs.map(rankRow)}</table>`;
  const body = html`<h1>${pairsHeadline(comparison)}</h1><p class="dim">${course}</p>
${pairs.length > 0 && ranking}
<h2>Exercises</h2>
<table>${exercises.map((exercise) => html`<tr><td>${exercise.id}</td><td>${exerciseText(exercise)}</td></tr>\n`)}</table>
${leftOut.length > 0 && html`<h2>Not compared</h2><ul>${leftOutTexts(leftOut).map((text) => html`<li>${text}</li>\n`)}</ul>`}
${pairs.slice(0, PAIRS_WITH_CODE).map(pairSection)}`;
  return page({ title: `Similarity: ${course}`, style: STYLE, body });
}

const ids = (people: Person[]): string[] => people.map(({ id }) => id);

/** Every pair, without the code. */
export function similarityJson({ submissions, exercises, pairs, leftOut }: ClassComparison): string {
  return toJson({
    schemaVersion: 1,
    submissions,
    exercises,
    pairs: pairs.map(({ people, weight, evidence }) => ({
      students: people.map(ids),
      weight: Math.round(weight),
      exercises: evidence.map(({ exercise, similarity, answers }) => ({
        id: exercise,
        similarity: Math.round(100 * similarity) / 100,
        files: answers.map(({ file }) => file),
      })),
    })),
    leftOut: leftOut.map(({ people, ...rest }) => ({ students: ids(people), ...rest })),
  });
}
