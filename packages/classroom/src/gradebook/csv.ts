import { type Cell, writeSheet } from "../sheet/write.ts";
import { feedbackPath } from "../store/paths.ts";
import type { Entry } from "./entry.ts";

const AFTER_SCORES = ["total", "out_of", "late", "penalty", "status", "group", "notes", "feedback"];

function rowOf(entry: Entry, maxScore: number): Cell[] {
  const { id, name, scores, total, late, penalty, status, notes, submitter, enrolled } = entry;
  return [
    id,
    name,
    ...scores,
    total ?? (scores.includes("grader-error") ? "grader-error" : undefined),
    maxScore,
    late === undefined ? undefined : late ? "yes" : "no",
    penalty,
    status,
    submitter?.group?.join(" ") ?? enrolled?.group,
    notes.join(" | "),
    submitter && feedbackPath(submitter.file, "html"),
  ];
}

export const gradebookCsv = (entries: Entry[], ids: string[], maxScore: number): string =>
  writeSheet([["student", "name", ...ids, ...AFTER_SCORES], ...entries.map((entry) => rowOf(entry, maxScore))]);
