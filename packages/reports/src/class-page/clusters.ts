import { type Content, type Html, html } from "../html/markup.ts";
import type { Cluster, StudentFigures } from "./figures.ts";
import { exerciseId, studentLink } from "./parts.ts";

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

export function clusterList(clusters: Cluster[], students: StudentFigures[]): Html {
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
