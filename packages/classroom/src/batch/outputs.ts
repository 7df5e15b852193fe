import { classPage, type Findings } from "@vecgrade/reports/class-page";
import { type Change, changesCsv } from "../gradebook/changes.ts";
import { gradebookCsv } from "../gradebook/csv.ts";
import type { Entry } from "../gradebook/entry.ts";
import type { Rules } from "../gradebook/rules.ts";
import { fillRoster } from "../roster/fill.ts";
import { feedbackPath, OUTPUTS } from "../store/paths.ts";
import type { Scope } from "./plan.ts";

export interface Graded {
  entries: Entry[];
  changes: Change[];
  strays: string[];
  findings: Findings;
}

const linkTo = (file: string): string => feedbackPath(encodeURIComponent(file), "html");

/** The text of each of the teacher's files, by name. */
export function outputsOf({ course, ids }: Scope, { maxScore, roster }: Rules, graded: Graded): Record<string, string> {
  const { entries, changes, strays, findings } = graded;
  const students = entries.map(({ id, name, total, notes, submitter }) => ({
    id,
    name,
    total,
    notes,
    submitter: submitter?.id,
    feedback: submitter && linkTo(submitter.file),
  }));
  const marks = new Map(
    entries.flatMap(({ enrolled, total }) => (enrolled && total !== undefined ? [[enrolled, total]] : [])),
  );
  return {
    [OUTPUTS.gradebook]: gradebookCsv(entries, ids, maxScore),
    ...(roster && { [OUTPUTS.roster]: fillRoster(roster, marks, maxScore) }),
    [OUTPUTS.changes]: changesCsv(changes),
    [OUTPUTS.page]: classPage({ course: course.title, maxScore, students, strays, ...findings }),
  };
}
