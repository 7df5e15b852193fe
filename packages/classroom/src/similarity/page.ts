import { type Html, html, page } from "@vecgrade/reports/html";
import type { Answer } from "./answers.ts";
import type { Comparison, Evidence, Pair } from "./compare.ts";
import { linesWith } from "./fingerprints.ts";
import { passagesOf } from "./tokens.ts";
import { answered, CAUTION, evidenceText, exerciseText, headline, leftOutTexts, pairText, who } from "./wording.ts";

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

function listing({ people, file, source }: Answer, fingerprints: Set<number>): Html {
  const matching = linesWith(passagesOf(source), fingerprints);
  const lines = source
    .trimEnd()
    .replaceAll("\t", "  ")
    .split(/[\n\u2028\u2029]/);
  const drawn = lines.map((line, i) => (matching.has(i) ? html`<mark>${line}</mark>` : html`<span>${line}</span>`));
  return html`<div><p>${who(people)} <code class="dim">${file}</code></p><pre>${drawn}</pre></div>`;
}

function sideBySide(evidence: Evidence): Html {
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

export function similarityPage(comparison: Comparison, course: string): string {
  const { pairs, leftOut } = comparison;
  const exercises = answered(comparison);
  const ranking = html`<p class="note">${CAUTION}</p>
<p>Pairs with the most matching code come first. A percentage is how much of the shorter answer's unusual code is also in
the other. Marked lines match apart from names and layout. The stub's code, and what much of the class wrote, is not
marked or counted.${pairs.length > PAIRS_WITH_CODE && ` The code is shown for the first ${PAIRS_WITH_CODE} pairs.`}</p>
<table>${pairs.map(rankRow)}</table>`;
  const body = html`<h1>${headline(comparison)}</h1><p class="dim">${course}</p>
${pairs.length > 0 && ranking}
<h2>Exercises</h2>
<table>${exercises.map((exercise) => html`<tr><td>${exercise.id}</td><td>${exerciseText(exercise)}</td></tr>\n`)}</table>
${leftOut.length > 0 && html`<h2>Not compared</h2><ul>${leftOutTexts(leftOut).map((text) => html`<li>${text}</li>\n`)}</ul>`}
${pairs.slice(0, PAIRS_WITH_CODE).map(pairSection)}`;
  return page({ title: `Similarity: ${course}`, style: STYLE, body });
}
