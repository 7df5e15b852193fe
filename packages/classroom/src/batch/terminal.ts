// What a batch says in a terminal or a log, while it runs and when it has finished.

import { join } from "node:path";
import { sumPoints } from "@vecgrade/harness";
import { oneLine, withoutCommands } from "@vecgrade/reports/inert";
import { counted } from "@vecgrade/reports/wording";
import { Presets, SingleBar } from "cli-progress";
import { type EntryStatus, isAheadOfDownload } from "../gradebook/entry.ts";
import type { NotedEntry } from "../gradebook/notes.ts";
import { sentences } from "../lists.ts";
import { PLATFORM_NAMES } from "../person.ts";
import type { MarkChange } from "../store/publish.ts";
import type { WrittenOutputs } from "./outputs.ts";
import type { RecordedRun } from "./record.ts";
import { rulesInForce } from "./rules-in-force.ts";

const LOG_EVERY_MS = 10_000;

export interface ProgressDisplay {
  start(total: number, task: string): void;
  advance(): void;
  say(text: string): void;
  stop(): void;
}

/** A bar on a terminal, and a line now and then in a log. */
export function progressOn(stream: NodeJS.WriteStream): ProgressDisplay {
  const format = "{task} {bar} {value}/{total}, {duration_formatted}";
  // Wrapping is left on, since a run that is killed could not turn it on again.
  const bar = new SingleBar(
    { stream, format, barsize: 30, linewrap: true, clearOnComplete: true },
    Presets.shades_classic,
  );
  let done = 0;
  let log: NodeJS.Timeout | undefined;
  return {
    start(total, task) {
      done = 0;
      if (stream.isTTY) bar.start(total, 0, { task });
      else log = setInterval(() => stream.write(`${task}: ${done} of ${total}.\n`), LOG_EVERY_MS);
    },
    advance: () => bar.update(++done),
    say: (text) => stream.write(`${stream.isTTY ? "\r\x1b[K" : ""}${text}\n`),
    stop() {
      bar.stop();
      clearInterval(log);
    },
  };
}

export interface BatchSummary extends RecordedRun, WrittenOutputs {
  entries: NotedEntry[];
  /** The exercises that this run named. */
  named: string[];
  /** The students whose work was new, or was graded again. */
  gradedCount: number;
  /** The exercises that no student has started. */
  unstarted: string[];
}

/** What a run did to the results of the term's other assignments. */
export interface OtherResults {
  /** How many totals moved in each folder that was derived again. */
  moved: { out: string; changed: number }[];
  /** Why one that is out of date could not be. */
  failures: string[];
}

const LISTED = 20;

const HEADINGS: [EntryStatus, string][] = [
  ["unmatched", "Unmatched: graded, but not found on the roster for certain"],
  ["needs-marking", "Waiting for rubric marks in grade review, so with no total yet"],
  ["absent", "Absent: on the roster with no submission, and left blank"],
  ["not-in-download", "Not in this download, so their earlier work counts"],
];

export const who = ({ id, name }: { id: string; name: string }): string =>
  name && name !== id ? `${id} (${name})` : id;

export function list(heading: string, items: string[], restIn: string, advice?: string | false): string[] {
  const rest = items.length > LISTED ? [`and ${items.length - LISTED} more in ${restIn}`] : [];
  const lines = [...items.slice(0, LISTED), ...rest].map((item) => `  ${item}`);
  return items.length > 0 ? sentences("", `${heading} (${items.length}):`, ...lines, advice) : [];
}

export const movedTotals = (moved: OtherResults["moved"]): string[] =>
  list(
    "Totals have moved in these results, so import their marks again",
    moved.flatMap(({ out, changed }) =>
      changed > 0 ? `${counted(changed, "student")}, in ${join(out, "changes.csv")}` : [],
    ),
    "each changes.csv",
  );

function headline({ facts, entries, members, gradedCount, outOf }: BatchSummary): string[] {
  const unchanged = members.filter(({ attempts }) => attempts.length > 0).length - gradedCount;
  const totals = entries.flatMap(({ total }) => total ?? []);
  const isGit = facts.platform === "folders" && facts.downloads.at(-1)?.commitsFor;
  const from = isGit ? "a set of repositories" : PLATFORM_NAMES[facts.platform ?? "folders"];
  return sentences(
    `${counted(entries.length, "student")}, from ${from}: ${gradedCount} graded, ${unchanged} unchanged.`,
    totals.length > 0 &&
      !entries.some(({ unmarked }) => unmarked.length > 0) &&
      `The mean is ${sumPoints([sumPoints(totals) / totals.length])} of ${outOf}.`,
  );
}

/** The assignment lasts from run to run, so every run says what is in force. */
function inForce(summary: BatchSummary): string[] {
  const { facts, roster, outOf, last } = summary;
  const { seed, overrides, roster: sheet } = facts.assignment;
  const overridden = new Set(facts.staffMarks.map(({ student }) => student)).size;
  const scale = roster?.outOf && roster.outOf !== outOf ? `scaled from ${outOf} to ${roster.outOf}` : `out of ${outOf}`;
  const wasVersion1 = last.totals.length > 0 && last.outOf === undefined;
  return sentences(
    seed?.isDrawn &&
      "The course's seed was the published one, so the hidden inputs come from a secret seed, kept with the results.",
    seed?.isDrawn === false && "The hidden inputs come from the --seed that was given, which is kept with the results.",
    wasVersion1 &&
      seed?.isDrawn !== false &&
      "The first release wrote these results, and kept no --seed. If you gave one, give it once more.",
    ...rulesInForce(summary, summary.entries),
    overrides && `Overrides for ${counted(overridden, "student")}, from ${overrides.path}.`,
    roster && `Filled in "${roster.table.header[roster.column]}", ${scale} points, for the roster ${sheet?.path}.`,
  );
}

function aboutExercises({ exercises, last, named, unstarted, outOf, rules: { declared } }: BatchSummary): string[] {
  const added = exercises.filter((id) => !last.exercises.includes(id));
  const removed = last.exercises.filter((id) => !exercises.includes(id));
  const kept = exercises.filter((id) => !named.includes(id));
  const isChanged = last.exercises.length > 0 && added.length + removed.length > 0;
  const lines = sentences(
    isChanged && `The assignment's exercises have changed, and totals are now out of ${outOf}.`,
    isChanged && added.length > 0 && `  Added: ${added.join(", ")}.`,
    isChanged && removed.length > 0 && `  Removed: ${removed.join(", ")}.`,
    isChanged && !declared && `  To undo this, run again with: ${last.exercises.join(" ")}`,
    !declared &&
      named.length > 0 &&
      kept.length > 0 &&
      `Kept from earlier runs, and counted in the total: ${kept.join(", ")}. To leave them out, add --only.`,
    unstarted.length > 0 && `Nobody has started these, but they count in every total: ${unstarted.join(", ")}.`,
    !declared && unstarted.length > 0 && "If they are not part of this assignment, run again with its ids or unit.",
  );
  return lines.length > 0 ? ["", ...lines] : [];
}

function movements({ changes, outOf, last }: BatchSummary): string[] {
  const outOfBefore = last.outOf ?? outOf;
  const [was, is] = outOfBefore === outOf ? ["", ""] : [`/${outOfBefore}`, `/${outOf}`];
  const gain = ({ before = Number.NaN, after = Number.NaN }: MarkChange): number =>
    sumPoints([after * outOfBefore, -before * outOf]);
  const moved = (change: MarkChange): string => `${who(change)}  ${change.before}${was} → ${change.after}${is}`;
  return [
    ...list("Rose", changes.filter((change) => gain(change) > 0).map(moved), "changes.csv"),
    ...list("Fell", changes.filter((change) => gain(change) < 0).map(moved), "changes.csv"),
    ...list(
      "No longer have a total, so a mark that you imported is out of date",
      changes.filter(({ after }) => after === undefined).map((change) => `${who(change)}  was ${change.before}${was}`),
      "changes.csv",
    ),
  ];
}

export function summaryText(summary: BatchSummary & OtherResults): string {
  const { facts, entries, strays, ambiguous, names, copies, out } = summary;
  const warned = (some: NotedEntry[]): string[] =>
    some.flatMap(({ member, notes: { warnings } }) =>
      warnings.length > 0 ? `${who(member)}  ${warnings.join(" | ")}` : [],
    );
  // One file often leaves several exercises in doubt, each with much the same reason.
  const undecided = entries.flatMap(({ member, notes }) => {
    const [first, ...more] = notes.decisions;
    return first
      ? `${who(member)}  ${first}${more.length > 0 ? ` The class page lists ${more.length} more.` : ""}`
      : [];
  });
  const having = (wanted: EntryStatus): NotedEntry[] => entries.filter(({ status }) => status === wanted);
  const holdsOlderWork = summary.members.some((member) => isAheadOfDownload(member, facts));

  const lines = [
    ...headline(summary),
    ...inForce(summary),
    ...list(
      "For you to decide: work that could not be read, and has no total yet",
      undecided,
      "the class page",
      "Give each a score with --overrides, or put the files right and run again.",
    ),
    ...list("For you to decide: files whose owner is not certain", ambiguous, "the class page"),
    ...aboutExercises(summary),
    ...movements(summary),
    ...movedTotals(summary.moved),
    ...list("Late days may be counted wrongly until these results are up to date", summary.failures, "the next run"),
    ...list(
      "Worth a look",
      warned(entries.filter(({ status }) => status !== "grader-error")),
      "the gradebook",
      holdsOlderWork && "To count the work in this download as the latest, add --newest.",
    ),
    ...list("Grader errors, which the next run tries again", warned(having("grader-error")), "the gradebook"),
    ...HEADINGS.flatMap(([status, heading]) =>
      list(
        heading,
        having(status).map(({ member }) => who(member)),
        "the gradebook",
      ),
    ),
    ...list("Files that belong to no student, and were not graded", strays, "the class page"),
    ...list("Edited since the last run, so saved before being replaced", copies, "the same folder"),
    "",
    ...names.map((name) => `Wrote ${join(out, name)}`),
  ];
  return withoutCommands(`${lines.map(oneLine).join("\n")}\n`);
}
