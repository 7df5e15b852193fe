// The columns of gradebook.csv.
import { type Cell, writeSheet } from "../sheet.ts";
import type { ClassRecord } from "./entry.ts";
import type { NotedEntry } from "./notes.ts";

type GradebookColumn = [heading: string, cellOf: (entry: NotedEntry) => Cell];

/** `feedbackOf` gives the path of a student's page. Columns that only some classes need come last. */
export function gradebookSheet(
  { points, rules, members, outOf }: Pick<ClassRecord, "points" | "rules" | "members"> & { outOf: number },
  entries: NotedEntry[],
  feedbackOf: (entry: NotedEntry) => Cell,
): string {
  const columns: GradebookColumn[] = [
    ["student", ({ member }) => member.id],
    ["name", ({ member }) => member.name],
    ...[...points.keys()].map((id, i): GradebookColumn => [id, ({ scores }) => scores[i]]),
    ...rules.rubric.map(({ id }, i): GradebookColumn => [id, ({ rubricScores }) => rubricScores[i]]),
    ["total", ({ total, scores }) => total ?? (scores.includes("grader-error") ? "grader-error" : undefined)],
    ["out_of", () => outOf],
    ["late", ({ late }) => (late === undefined ? undefined : late ? "yes" : "no")],
    ["penalty", ({ penalty }) => penalty],
    ["status", ({ status }) => status],
    ["group", ({ member }) => member.attempts.at(-1)?.group?.join(" ") ?? member.enrolled?.group],
    ["notes", ({ notes }) => notes.forStaff.join(" | ")],
    ["feedback", feedbackOf],
  ];
  if (rules.declared) columns.push(["days_late", ({ daysLate }) => daysLate]);
  if (rules.lateDays > 0) columns.push(["late_days_used", ({ lateDaysUsed }) => lateDaysUsed]);
  if (members.some(({ attempts }) => attempts.some(({ commit }) => commit))) {
    columns.push(["commit", ({ commits }) => commits.join(" ")]);
  }
  const rows = entries.map((entry) => columns.map(([, cellOf]) => cellOf(entry)));
  return writeSheet([columns.map(([heading]) => heading), ...rows]);
}
