// The term's gradebook. Each assignment is derived again first, in order, since late days run from one to the next.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Course, CourseError, sumPoints } from "@vecgrade/harness";
import { oneLine, withoutCommands } from "@vecgrade/reports/inert";
import { counted } from "@vecgrade/reports/wording";
import { regrade } from "../batch/run-batch.ts";
import { list, movedTotals, type ProgressDisplay, who } from "../batch/terminal.ts";
import { sentences } from "../lists.ts";
import { inOrder } from "../person.ts";
import { type Cell, writeSheet } from "../sheet.ts";
import { digest, factsPath, putInPlace } from "../store/folder.ts";
import { readSheetInPlace } from "../store/publish.ts";
import { type AssignmentTotal, type AssignmentTotals, findResults, inTermOrder, loadTotals } from "./results.ts";
import { joinStudents } from "./students.ts";

export { runBatchInTerm } from "./late-days.ts";

const GRADEBOOK = "term.csv";
/** Tells whether someone has edited the gradebook since we wrote it. */
const GRADEBOOK_DIGEST = ".term.digest";

interface TermAssignment extends AssignmentTotals {
  out: string;
  weight: number;
  /** How many totals moved when it was derived again. */
  changed: number;
}

interface TermEntry {
  id: string;
  name: string;
  cells: Cell[];
  lateDaysUsed: number;
  /** The weighted mean of the assignments' percentages. Absent while any of them waits for staff. */
  percent?: number;
  waiting: string[];
  missing: string[];
  excused: string[];
}

export interface TermSummary {
  assignments: TermAssignment[];
  /** Those that the course declares, and that have no results yet. */
  ungraded: string[];
  entries: TermEntry[];
  path: string;
  /** Where an edited gradebook was moved to. */
  copy?: string;
}

function entryOf(rows: Map<string, AssignmentTotal>, assignments: TermAssignment[]): TermEntry {
  const all = assignments.map((one) => ({ ...one, row: rows.get(one.assignment) }));
  const due = all.filter(({ row }) => !row?.isExcused);
  const unscored = due.filter(({ row }) => row?.total === undefined);
  // Work that is not on the roster may be that of a student who seems to have handed in nothing.
  const waiting = due.flatMap(({ assignment, row }) =>
    row && (row.status === "unmatched" || (row.total === undefined && row.status !== "absent"))
      ? `${assignment}: ${row.status}`
      : [],
  );
  const weight = due.reduce((sum, one) => sum + one.weight, 0);
  const earned = due.reduce((sum, { row, outOf, weight }) => sum + (weight * (row?.total ?? 0)) / (outOf || 1), 0);
  const known = all.flatMap(({ row }) => row ?? []);
  return {
    id: (known.find(({ status }) => status !== "absent") ?? known[0]).id,
    name: (known.find(({ id, name }) => name !== id) ?? known[0]).name,
    cells: all.map(({ row }) => (row?.isExcused ? "EX" : row?.total)),
    lateDaysUsed: known.reduce((sum, row) => sum + row.lateDaysUsed, 0),
    percent: waiting.length === 0 && weight > 0 ? sumPoints([(100 * earned) / weight]) : undefined,
    waiting,
    missing: unscored.flatMap(({ assignment, row }) => (!row || row.status === "absent" ? assignment : [])),
    excused: all.flatMap(({ assignment, row }) => (row?.isExcused ? assignment : [])),
  };
}

function gradebookOf(assignments: TermAssignment[], entries: TermEntry[]): string {
  const headings = assignments.map(({ assignment }) => assignment);
  return writeSheet([
    ["student", "name", ...headings, "late_days_used", "percent", "notes"],
    ...entries.map(({ id, name, cells, lateDaysUsed, percent, waiting, missing, excused }) => {
      const notes = sentences(
        ...waiting,
        missing.length > 0 && `No submission, which counts as 0: ${missing.join(", ")}.`,
        excused.length > 0 && `Excused, and left out of the weights: ${excused.join(", ")}.`,
      );
      return [id, name, ...cells, lateDaysUsed, percent, notes.join(" | ")];
    }),
  ]);
}

function writeGradebook(folder: string, text: string): Pick<TermSummary, "path" | "copy"> {
  const [path, digestPath] = [join(folder, GRADEBOOK), join(folder, GRADEBOOK_DIGEST)];
  const bytes = readSheetInPlace(path);
  const found = bytes && digest(bytes);
  const ours = [digest(text), existsSync(digestPath) && readFileSync(digestPath, "utf8")];
  const copy = found && !ours.includes(found) ? path.replace(/csv$/, `edited-${found.slice(0, 8)}.csv`) : undefined;
  writeFileSync(`${path}.draft`, text, { flush: true });
  if (bytes && copy) writeFileSync(copy, bytes, { flush: true });
  putInPlace(`${path}.draft`, path);
  writeFileSync(digestPath, digest(text));
  return { path, copy };
}

/** `folder` holds a folder of results for each assignment. */
export async function runTerm(
  course: Course,
  folder: string,
  jobs: number,
  progress: ProgressDisplay,
): Promise<TermSummary> {
  const declared = inTermOrder(course);
  if (declared.length === 0) throw new CourseError("The course declares no assignments. See term.md in the manual.");
  const found = findResults(
    folder,
    declared.map(({ id }) => id),
  );
  if (found.size === 0 && existsSync(factsPath(folder))) {
    throw new CourseError(`${folder} holds one assignment's results. Name the folder that is around it.`);
  }
  if (found.size === 0) {
    const { id } = declared[0];
    throw new CourseError(
      `No folder in ${folder} holds the results of a declared assignment. Start with:\n` +
        `  grade batch SOURCE ${id} --out ${join(folder, id)}`,
    );
  }
  // If a spreadsheet has it open, that is found before any assignment's files are replaced.
  readSheetInPlace(join(folder, GRADEBOOK));
  const assignments: TermAssignment[] = [];
  for (const { id, weight } of declared) {
    const out = found.get(id);
    if (out === undefined) continue;
    const { changes, outOf } = await regrade(course, { out, jobs }, progress);
    const totals = loadTotals(out) as AssignmentTotals;
    assignments.push({ ...totals, out, weight: weight ?? outOf, changed: changes.length });
  }
  const students = joinStudents(new Map(assignments.map(({ assignment, rows }) => [assignment, rows])));
  const entries = students.map((rows) => entryOf(rows, assignments)).sort((a, b) => inOrder(a.id, b.id));
  const ungraded = declared.flatMap(({ id }) => (found.has(id) ? [] : id));
  return { assignments, ungraded, entries, ...writeGradebook(folder, gradebookOf(assignments, entries)) };
}

export function termText({ assignments, ungraded, entries, path, copy }: TermSummary): string {
  const weight = assignments.reduce((sum, one) => sum + one.weight, 0) || 1;
  const percents = entries.flatMap(({ percent }) => percent ?? []);
  const width = Math.max(...assignments.map(({ assignment }) => assignment.length));
  const having = (field: "waiting" | "missing"): string[] =>
    entries.flatMap((entry) => (entry[field].length > 0 ? `${who(entry)}  ${entry[field].join(", ")}` : []));
  const lines = sentences(
    `${counted(entries.length, "student")}, in ${counted(assignments.length, "assignment")}:`,
    ...assignments.map(
      (one) =>
        `  ${one.assignment.padEnd(width)}  out of ${one.outOf}, and ${sumPoints([(100 * one.weight) / weight])}% of the total`,
    ),
    percents.length > 0 && `The mean is ${sumPoints([sumPoints(percents) / percents.length])}%.`,
    ungraded.length > 0 && `These have no results yet, and are left out of the weights: ${ungraded.join(", ")}.`,
    ...movedTotals(assignments),
    ...list("For you to settle, before they have a percentage", having("waiting"), GRADEBOOK),
    ...list("No submission, which counts as 0", having("missing"), GRADEBOOK),
    "",
    copy && `Someone had edited ${GRADEBOOK}, so it is kept as ${copy}`,
    `Wrote ${path}`,
  );
  return withoutCommands(`${lines.map(oneLine).join("\n")}\n`);
}
