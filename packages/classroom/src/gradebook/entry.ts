import { sumPoints } from "@vecgrade/harness";
import type { Settings } from "../batch/settings.ts";
import type { Member } from "./members.ts";
import type { Override } from "./overrides.ts";
import type { Score, Standing } from "./standing.ts";

export type Status = "graded" | "grader-error" | "absent" | "unmatched" | "not-in-download";

/** One row of the gradebook. */
export interface Entry extends Member<Standing> {
  scores: Score[];
  late?: boolean;
  penalty?: number;
  /** Absent for a student who has no score, which is not a score of 0. */
  total?: number;
  status: Status;
  notes: string[];
}

function statusOf({ submitter, enrolled }: Member<Standing>, { roster }: Settings): Status {
  if (!submitter) return "absent";
  if (submitter.hasError) return "grader-error";
  if (roster && !enrolled) return "unmatched";
  return submitter.provenance === "earlier" ? "not-in-download" : "graded";
}

function isLate({ submitter, enrolled }: Member<Standing>, { due }: Settings): boolean | undefined {
  if (due && submitter?.submittedAt) return Date.parse(submitter.submittedAt) > Date.parse(due);
  return submitter && (submitter.late ?? enrolled?.late);
}

function notesOn({ submitter, enrolled }: Member<Standing>, { roster }: Settings): string[] {
  return [
    !submitter && "No submission.",
    roster && !enrolled && "Not found on the roster for certain.",
    submitter?.provenance === "earlier" && "Not in this download, so the earlier scores stand.",
    enrolled?.isExcused && "Excused on the roster.",
    ...(submitter?.notes ?? []),
  ].filter((note) => typeof note === "string");
}

export function entryOf(
  member: Member<Standing>,
  ids: string[],
  settings: Settings,
  overrides: Map<string, Override> = new Map(),
): Entry {
  const manual = (column: string): number | undefined => overrides.get(column)?.score;
  const scores = ids.map((id, i) => manual(id) ?? member.submitter?.scores[i]);
  const points = scores.filter((score) => typeof score === "number");
  const earned = points.length > 0 && !scores.includes("grader-error") ? sumPoints(points) : undefined;

  const late = isLate(member, settings);
  const share = late ? (settings.latePenalty ?? 0) / 100 : 0;
  const penalty = earned === undefined ? undefined : Math.min(earned, manual("penalty") ?? sumPoints([share * earned]));
  const total = manual("total") ?? (earned === undefined ? undefined : sumPoints([earned, -(penalty ?? 0)]));

  const reasons = [...overrides].map(([column, { score, reason }]) => `${column} set to ${score}: ${reason}`);
  const notes = [...notesOn(member, settings), ...reasons];
  return { ...member, scores, late, penalty, total, status: statusOf(member, settings), notes };
}
