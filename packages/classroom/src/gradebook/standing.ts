import type { Provenance } from "../batch/grade-class.ts";
import type { Scope } from "../batch/plan.ts";
import type { Mark, Result } from "../store/result.ts";
import type { Student } from "../student.ts";

export type Score = number | "grader-error" | undefined;

/** The little of a student's result that the gradebook needs, and that stays in memory. */
export interface Standing extends Student {
  file: string;
  provenance: Provenance;
  /** One for each of the gradebook's exercises. */
  scores: Score[];
  hasError: boolean;
  notes: string[];
}

function noteOn({ report, error }: Mark): string | undefined {
  if (error !== undefined) {
    return `grader error${report.status === "grader-error" ? "" : ", so the earlier score stands"}. ${error}`;
  }
  return report.kind === "unusable-file" || report.kind === "memory" ? report.message : undefined;
}

function notesOn(marks: Mark[], { asked, fingerprints }: Scope): string[] {
  const latest = marks.find(({ report, error }) => asked.includes(report.id) && error === undefined);
  const exercisesWith = new Map<string, string[]>();
  for (const mark of marks) {
    const { id } = mark.report;
    const isOld = mark.fingerprint !== fingerprints[id] || (latest && mark.submission !== latest.submission);
    const note = noteOn(mark) ?? (isOld ? "not regraded since the submission or the checks changed." : undefined);
    if (note) exercisesWith.set(note, [...(exercisesWith.get(note) ?? []), id]);
  }
  const notes = [...exercisesWith].map(([note, ids]) =>
    ids.length === marks.length && ids.length > 1 ? `All exercises: ${note}` : `${ids.join(", ")}: ${note}`,
  );
  const isEmpty = marks.every(({ report }) => report.status === "not-started" && !report.file);
  return isEmpty ? ["No file is named after an exercise.", ...notes] : notes;
}

export function standingOf({ student, file, marks }: Result, provenance: Provenance, scope: Scope): Standing {
  const shown = scope.ids.flatMap((id) => marks[id] ?? []);
  const scores = scope.ids.map((id) => {
    const report = marks[id]?.report;
    return report?.status === "grader-error" ? report.status : report?.score;
  });
  const hasError = shown.some(({ error }) => error !== undefined);
  return { ...student, file, provenance, scores, hasError, notes: notesOn(shown, scope) };
}
