import { counted, nameAndId } from "../wording.ts";
import type { ClassFigures, ClueGroup, Cluster, MistakeFigures, StudentFigures } from "./class-figures.ts";
import { type Content, type Html, html, page, prose } from "./markup.ts";

export type * from "./class-figures.ts";

const style = `
.share { white-space: nowrap; font-variant-numeric: tabular-nums; }
.track { display: inline-flex; width: 5rem; height: .6rem; margin-right: .5rem; background: var(--line); }
.track span, .bar { background: var(--accent); }
.histogram { display: flex; align-items: end; gap: 3px; margin: 1rem 0; padding: 0; font-size: min(.85rem, 2.8vw); }
.histogram li { display: grid; flex: 1; text-align: center; white-space: nowrap; }
.bar { min-height: 1px; }
.item { display: grid; grid-template-columns: minmax(0, 1fr) 12rem; gap: .1rem 1rem; padding: .45rem 0;
  border-top: 1px solid var(--line); }
.item > :nth-child(n + 3) { grid-column: 1 / -1; margin: 0; } .id { margin-right: .5rem; color: var(--dim); }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .35rem .75rem; align-items: baseline; }
dt { color: var(--dim); } dd { margin: 0; } dd pre { max-height: 12rem; overflow-y: auto; }
details { margin: .75rem 0; } summary { color: var(--accent); }
@media (max-width: 36rem) { .item, dl { grid-template-columns: minmax(0, 1fr); } }`;

/** One line of a list. On a phone its parts stand one below another, where a table's columns would be squeezed. */
const item = (subject: Content, figure: Content, below?: Content): Html =>
  html`<div class="item"><div>${subject}</div><div>${figure}</div>${below && html`<div>${below}</div>`}</div>\n`;

const folded = (summary: string, body: Content): Html => html`<details><summary>${summary}</summary>${body}</details>`;

const ITEMS_SHOWN = 12;

/** Nothing is left out: the items after the first few are folded away, and counted. */
function ranking(items: Html[], whenEmpty: string): Content {
  if (items.length === 0) return html`<p class="dim">${whenEmpty}</p>`;
  const rest = items.slice(ITEMS_SHOWN);
  return [items.slice(0, ITEMS_SHOWN), rest.length > 0 && folded(`And ${rest.length} more`, rest)];
}

const exerciseId = (id: string): Html => html`<code class="id">${id}</code> `;

function studentLink({ id, name, feedback }: StudentFigures): Content {
  const label = nameAndId({ id, name });
  return feedback ? html`<a href="${feedback}">${label}</a>` : label;
}

function toDecide({ students, ambiguous }: ClassFigures): Content {
  const undecided = students.filter(({ decisions }) => decisions.length > 0);
  const items = [
    ...undecided.map((student) => item(studentLink(student), "", student.decisions.join(" | "))),
    ...ambiguous.map((sentence) => item("Not certain", "", sentence)),
  ];
  return (
    items.length > 0 &&
    html`<h2>For you to decide (${items.length})</h2>
<p class="note">This work could not be read, so it has no total and is not in the sheet to import. Give it a score with
<code>--overrides</code>, or put the files right, and run the batch again.</p>
${items}`
  );
}

function people({ students, strays, maxScore }: ClassFigures): Content {
  const row = (student: StudentFigures): Html => {
    const { total, notes } = student;
    return item(studentLink(student), total === undefined ? "no total" : `${total} of ${maxScore}`, notes.join(" | "));
  };
  const noted = students.filter(({ notes }) => notes.length > 0);
  return [
    noted.length > 0 && folded(`With notes (${noted.length})`, noted.map(row)),
    folded(`Everyone (${students.length})`, students.map(row)),
    strays.length > 0 &&
      folded(`Files that belong to no student (${strays.length})`, html`<pre>${strays.join("\n")}</pre>`),
  ];
}

const NAMES_SHOWN = 6;

/** An entry of `mistakes`, for staff to finish. */
const declarationOf = ({ callee = "exportName", line }: ClueGroup["sample"]): string =>
  `"Say here what is wrong, and why.": {
  ${callee}: (...args) => {
    // The solution, with this fault${line ? `:\n${line.replace(/^\s*/gm, "    // ")}` : "."}
  },
},`;

/** What went wrong, and for whom. */
function faults({ students, exercises, unloaded, checks, mistakes, clueGroups, clusters }: ClassFigures): Html {
  const links = new Map(students.map((student) => [student.key, studentLink(student)]));
  function who(keys: string[]): Content {
    const names = keys.map((key, i) => [i > 0 && ", ", links.get(key)]);
    return keys.length > NAMES_SHOWN ? folded(`Name the ${counted(keys.length, "student")}`, names) : names;
  }
  const started = new Map(exercises.map(({ id, started }) => [id, started]));
  const notLoaded = ({ exercise, sentence, students }: MistakeFigures): Html =>
    item([exerciseId(exercise), sentence], counted(students.length, "student"), who(students));
  const mistake = ({ exercise, sentence, students }: MistakeFigures): Html =>
    item([exerciseId(exercise), prose(sentence)], share(students.length, started.get(exercise) ?? 0), who(students));
  const cluster = ({ exercise, check, call, expected, actual, students }: Cluster): Html =>
    html`<h3>${students.length} students: ${exerciseId(exercise)}${check}</h3>
<dl><dt>Call</dt><dd><pre>${call}</pre></dd>
<dt>Expected</dt><dd><pre>${expected}</pre></dd>
<dt>They gave</dt><dd><pre>${actual}</pre></dd>
<dt>Who</dt><dd>${who(students)}</dd></dl>`;
  const clueGroup = ({ exercise, check, kind, sample, students }: ClueGroup): Html =>
    html`<h3>${counted(students.length, "student")}: ${exerciseId(exercise)}${check} (${kind})</h3>
<dl><dt>One was told</dt><dd>${prose(sample.sentence)}${sample.line && html`<pre>${sample.line}</pre>`}</dd>
<dt>Who</dt><dd>${who(students)}</dd>
<dt>To declare</dt><dd><pre>${declarationOf(sample)}</pre></dd></dl>`;
  const hardest = checks.map(({ exercise, name, students, ran }) =>
    item([exerciseId(exercise), name], share(students.length, ran)),
  );
  const noFailures = exercises.some(({ passed }) => passed > 0)
    ? "No check failed on the answers that could be run."
    : "There was no answer that the checks could run.";

  return html`${unloaded.length > 0 && html`<h2>Answers that did not load</h2><p>No check could run on these.</p>${ranking(unloaded.map(notLoaded), "")}`}
<h2>Hardest checks</h2>
${checks.length > 0 && html`<p>How many failed each check, of those on whose code it ran.</p>`}
${ranking(hardest, noFailures)}
<h2>Commonest mistakes</h2>
${ranking(mistakes.map(mistake), "No known mistake was recognised.")}
${
  clueGroups.length > 0 &&
  html`<h2>Mistakes that you could declare</h2>
<p>No declared mistake fits these students, and the engine found the same kind of fault in each group. To give them a
sentence of your own, add the entry to the exercise's <code>mistakes</code> and run the batch again.</p>
${ranking(clueGroups.map(clueGroup), "")}`
}
<h2>Wrong answers that no mistake explains</h2>
${
  clusters.length > 0 &&
  html`<p>Each group gave the same wrong answer, which no declared mistake fits. Add it to the exercise's <code>mistakes</code>
and run the batch again, and their feedback will name it.</p>`
}
${ranking(clusters.map(cluster), "No two students share such a wrong answer.")}`;
}

/** Until marking is done, the totals would show only the students who happened to be marked first. */
function scores({ students, exercises, maxScore }: ClassFigures): Html {
  const waiting = students.filter(({ awaitsMarks }) => awaitsMarks).length;
  if (waiting === 0)
    return distribution(
      students.flatMap(({ total }) => total ?? []),
      maxScore,
    );
  const ofChecks = rounded(exercises.reduce((sum, exercise) => sum + exercise.maxScore, 0));
  return html`<p class="note">The rubric is still to be marked for ${counted(waiting, "student")}, so these are the exercises' points alone.</p>
${distribution(
  students.flatMap(({ fromChecks }) => fromChecks ?? []),
  ofChecks,
)}`;
}

/** The page for staff: how the class did, and what to teach again. */
export function classPage(figures: ClassFigures): string {
  const { course, students, exercises } = figures;
  const totals = students.flatMap(({ total }) => total ?? []);
  const exerciseItems = exercises.map(({ id, maxScore, started, passed, points }) => {
    const mean = started > 0 ? `mean ${rounded(points / started)} of ${maxScore}` : "nobody started";
    return item(html`<code>${id}</code> <span class="dim">${mean}</span>`, share(passed, started));
  });
  const body = html`<h1>${course}: the class</h1>
<p class="dim">Students: ${students.length}. With a total: ${totals.length}. This page names students, and is for staff
only. To read their code, comment and mark, run <code>grade review</code> on this folder.</p>
${toDecide(figures)}
<h2>Scores</h2>
${scores(figures)}
${exercises.length > 0 && html`<p>How many passed each exercise, of those who started it.</p>${exerciseItems}`}
${faults(figures)}
<h2>Students</h2>
${people(figures)}`;
  return page({ title: `${course}: the class`, style, body });
}

/** Tenths of the marks, and then full marks by themselves. */
const BINS = ["0", "10", "20", "30", "40", "50", "60", "70", "80", "90", "100"];

function distribution(totals: number[], maxScore: number): Html {
  if (totals.length === 0) return html`<p class="dim">Nobody has a total yet.</p>`;
  const counts = BINS.map(() => 0);
  for (const total of totals) counts[Math.min(10, Math.floor((10 * total) / (maxScore || 1) + 1e-9))]++;
  const tallest = Math.max(...counts);
  const sorted = totals.toSorted((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  const mean = totals.reduce((sum, total) => sum + total, 0) / totals.length;

  const columns = counts.map(
    (count, i) =>
      html`<li><span>${count}</span><span class="bar" style="height:${percent(count, tallest) / 10}rem"></span><span class="dim">${BINS[i]}%</span></li>`,
  );
  return html`<p>Out of ${maxScore} points, the mean is <b>${rounded(mean)}</b> and the median <b>${rounded(median)}</b>.
Each bar counts the students from its mark up to the next.</p>
<ol class="histogram">${columns}</ol>`;
}

/** To hundredths, as in the gradebook. */
const rounded = (x: number): number => Math.round(100 * x) / 100;

const percent = (part: number, whole: number): number => (whole > 0 ? Math.round((100 * part) / whole) : 0);

/** A share as a bar, with its count beside it. */
const share = (part: number, whole: number): Html =>
  html`<span class="share"><span class="track"><span style="width:${percent(part, whole)}%"></span></span>${part} of ${whole}</span>`;
