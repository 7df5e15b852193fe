import { type Content, html } from "../html/markup.ts";
import { page } from "../html/page.ts";
import { clusterList } from "./clusters.ts";
import { distribution } from "./distribution.ts";
import type { ClassFigures } from "./figures.ts";
import { exerciseId, rounded, share, studentLink, table } from "./parts.ts";

export type * from "./figures.ts";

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
${table(["Student", "Why"], rows, "")}`
  );
}

function people({ students, strays }: ClassFigures): Content {
  const noted = students.filter(({ notes }) => notes.length > 0);
  const folded = (summary: string, count: number, body: Content): Content =>
    count > 0 && html`<details><summary>${summary} (${count})</summary>${body}</details>`;
  const rowsOf = (some: typeof students): Content[][] =>
    some.map((student) => [studentLink(student), student.total, student.notes.join(" | ")]);
  const tableOf = (some: typeof students): Content => table(["Student", "Total", "Notes"], rowsOf(some), "");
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
${table(["Exercise", "Passed, of those who started", "Their mean"], exerciseRows, "")}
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
