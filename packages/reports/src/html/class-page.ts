import { nameAndId } from "../wording.ts";
import type { ClassFigures, Cluster, StudentFigures } from "./class-figures.ts";
import { type Content, type Html, html, page } from "./markup.ts";

export type * from "./class-figures.ts";

const RANKS_SHOWN = 12;

const style = `
th, td { overflow-wrap: break-word; } .id, .share { white-space: nowrap; }
.track { display: inline-flex; width: 5rem; height: .6rem; margin-right: .5rem; background: var(--line); }
.track span, .bar { background: var(--accent); }
.histogram { display: flex; align-items: end; gap: 3px; margin: 1rem 0; padding: 0; font-size: min(.85rem, 2.8vw); }
.histogram li { display: grid; flex: 1; text-align: center; white-space: nowrap; }
.bar { min-height: 1px; }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .35rem .75rem; align-items: baseline; }
dt { color: var(--dim); } dd { margin: 0; } dd pre { max-height: 12rem; overflow-y: auto; }
details { margin: .75rem 0; }`;

function toDecide({ students, ambiguous }: ClassFigures): Content {
  const rows = [
    ...students.flatMap((one) => (one.decisions.length > 0 ? [[studentLink(one), one.decisions.join(" | ")]] : [])),
    ...ambiguous.map((sentence) => ["Not certain", sentence]),
  ];
  return (
    rows.length > 0 &&
    html`<h2>For you to decide (${rows.length})</h2>
<p class="note">This work could not be read, so it has no total and is not in the sheet to import. Give it a score with
<code>--overrides</code>, or put the files right, and run the batch again.</p>
${table(["Student", "Why"], rows)}`
  );
}

function people({ students, strays }: ClassFigures): Content {
  const noted = students.filter(({ notes }) => notes.length > 0);
  const folded = (summary: string, count: number, body: Content): Content =>
    count > 0 && html`<details><summary>${summary} (${count})</summary>${body}</details>`;
  const row = (student: StudentFigures): Content[] => [studentLink(student), student.total, student.notes.join(" | ")];
  const tableOf = (some: StudentFigures[]): Html => table(["Student", "Total", "Notes"], some.map(row));
  return [
    folded("With notes", noted.length, tableOf(noted)),
    folded("Everyone", students.length, tableOf(students)),
    folded("Files that belong to no student", strays.length, html`<pre>${strays.join("\n")}</pre>`),
  ];
}

/** The page for staff: how the class did, and what to teach again. */
export function classPage(figures: ClassFigures): string {
  const { course, maxScore, students, exercises, checks, mistakes, clusters } = figures;
  const totals = students.flatMap(({ total }) => total ?? []);
  const started = new Map(exercises.map(({ id, started }) => [id, started]));

  const exerciseRows = exercises.map(({ id, maxScore, started, passed, points }) => [
    exerciseId(id),
    share(passed, started),
    started > 0 && `${rounded(points / started)} of ${maxScore}`,
  ]);
  const checkRows = checks
    .slice(0, RANKS_SHOWN)
    .map(({ exercise, name, failed, ran }) => [exerciseId(exercise), name, share(failed, ran)]);
  const mistakeRows = mistakes
    .slice(0, RANKS_SHOWN)
    .map(({ exercise, sentence, students }) => [
      exerciseId(exercise),
      sentence,
      share(students, started.get(exercise) ?? 0),
    ]);

  const body = html`<h1>${course}: the class</h1>
<p class="dim">Students: ${students.length}. With a score: ${totals.length}. This page names students, and is for staff only.</p>
${toDecide(figures)}
<h2>Scores</h2>
${distribution(totals, maxScore)}
${table(["Exercise", "Passed, of those who started", "Their mean"], exerciseRows)}
<h2>Hardest checks</h2>
${table(["Exercise", "Check", "Failed"], checkRows, "Nobody failed a check.")}
<h2>Commonest mistakes</h2>
${table(["Exercise", "What the student was told", "Students"], mistakeRows, "No known mistake was recognised.")}
<h2>Wrong answers that no mistake explains</h2>
${clusterList(clusters, students)}
<h2>Students</h2>
${people(figures)}`;
  return page({ title: `${course}: the class`, style, body });
}

/** Tenths of the marks, and then full marks by themselves. */
const BINS = ["0", "10", "20", "30", "40", "50", "60", "70", "80", "90", "100"];

function distribution(totals: number[], maxScore: number): Html {
  if (totals.length === 0) return html`<p class="dim">Nobody has a score.</p>`;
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

const CLUSTERS_SHOWN = 20;
const STUDENTS_SHOWN = 12;

function clusterOf(cluster: Cluster, link: (id: string) => Content): Html {
  const { exercise, check, call, expected, actual, students } = cluster;
  const more = students.length - STUDENTS_SHOWN;
  const links = students.slice(0, STUDENTS_SHOWN).map((id, i) => [i > 0 && ", ", link(id)]);
  return html`<h3>${students.length} students: ${exerciseId(exercise)} ${check}</h3>
<dl><dt>Call</dt><dd><pre>${call}</pre></dd>
<dt>Expected</dt><dd><pre>${expected}</pre></dd>
<dt>They gave</dt><dd><pre>${actual}</pre></dd>
<dt>Who</dt><dd>${links}${more > 0 && `, and ${more} more`}</dd></dl>`;
}

function clusterList(clusters: Cluster[], students: StudentFigures[]): Html {
  if (clusters.length === 0)
    return html`<p class="dim">No two students share a wrong answer that has no diagnosis.</p>`;
  const byKey = new Map(students.map((student) => [student.key, student]));
  function link(id: string): Content {
    const student = byKey.get(id);
    return student ? studentLink(student) : id;
  }
  const more = clusters.length - CLUSTERS_SHOWN;
  return html`<p>Each group gave the same wrong answer, and got no diagnosis. Add it to the exercise's <code>mistakes</code>
and run the batch again, and their feedback will name it.</p>
${clusters.slice(0, CLUSTERS_SHOWN).map((cluster) => clusterOf(cluster, link))}
${more > 0 && html`<p class="dim">And ${more} smaller groups.</p>`}`;
}

/** To hundredths, as in the gradebook. */
const rounded = (x: number): number => Math.round(100 * x) / 100;

const percent = (part: number, whole: number): number => (whole > 0 ? Math.round((100 * part) / whole) : 0);

/** A share as a bar, with its count beside it. */
const share = (part: number, whole: number): Html =>
  html`<span class="share"><span class="track"><span style="width:${percent(part, whole)}%"></span></span>${part} of ${whole}</span>`;

function table(headings: string[], rows: Content[][], whenEmpty = ""): Html {
  if (rows.length === 0) return html`<p class="dim">${whenEmpty}</p>`;
  const cell = (content: Content): Html => html`<td>${content}</td>`;
  return html`<div class="scroll"><table><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr>
${rows.map((row) => html`<tr>${row.map(cell)}</tr>\n`)}</table></div>`;
}

const exerciseId = (id: string): Html => html`<code class="id">${id}</code>`;

function studentLink({ id, name, feedback }: StudentFigures): Content {
  const label = nameAndId({ id, name });
  return feedback ? html`<a href="${feedback}">${label}</a>` : label;
}
