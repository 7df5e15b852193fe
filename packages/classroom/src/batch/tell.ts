import { sumPoints } from "@vecgrade/harness";
import { oneLine, withoutCommands } from "@vecgrade/reports/inert";
import { counted } from "@vecgrade/reports/wording";
import type { Change } from "../gradebook/changes.ts";
import type { Entry, Status } from "../gradebook/entry.ts";
import { describePlatform } from "../store/state.ts";
import type { Summary } from "./summary.ts";

const LISTED = 20;

const HEADINGS: Record<Exclude<Status, "graded">, string> = {
  "grader-error": "Grader errors, which the next run tries again",
  unmatched: "Unmatched: graded, but not found on the roster for certain",
  absent: "Absent: on the roster with no submission, and left blank",
  "not-in-download": "Not in this download, so their earlier scores stand",
};

const who = ({ id, name }: Pick<Entry, "id" | "name">): string => (name && name !== id ? `${id} (${name})` : id);
const withNotes = (entry: Entry): string => `${who(entry)}  ${entry.submitter?.notes.join(" | ")}`;
const moved = (change: Change): string => `${who(change)}  ${change.before} → ${change.after}`;

function list(heading: string, items: string[], restIn: string): string[] {
  const rest = items.length > LISTED ? [`and ${items.length - LISTED} more in ${restIn}`] : [];
  const lines = [...items.slice(0, LISTED), ...rest].map((item) => `  ${item}`);
  return items.length > 0 ? ["", `${heading} (${items.length}):`, ...lines] : [];
}

function headline({ platform, entries, rules }: Summary): string[] {
  const submitters = [...new Set(entries.flatMap(({ submitter }) => submitter ?? []))];
  const having = (provenance: string): number => submitters.filter((one) => one.provenance === provenance).length;
  const totals = entries.flatMap(({ total }) => total ?? []);
  const mean = sumPoints([sumPoints(totals) / totals.length]);
  return [
    `${counted(entries.length, "student")}, from ${describePlatform(platform)}: ${having("graded")} graded, ${having("unchanged")} unchanged.`,
    ...(totals.length > 0 ? [`The mean is ${mean} of ${rules.maxScore}.`] : []),
  ];
}

/** With no names the whole course is graded, so an assignment's totals would be out of too many points. */
function nobodyStarted({ unstartedIds }: Summary): string[] {
  const advice = "If they are not part of this assignment, run again with its ids or unit.";
  const lines = ["", `Nobody has started these, but they count in every total: ${unstartedIds.join(", ")}.`, advice];
  return unstartedIds.length > 0 ? lines : [];
}

/** Settings last from run to run, so every run says which are in force. */
function inForce({ entries, keptIds, settings, rules: { roster, overrides, maxScore } }: Summary): string[] {
  const late = entries.filter((entry) => entry.late).length;
  const isLatenessKnown = entries.some((entry) => entry.late !== undefined);
  const hasTimes = entries.some(({ submitter }) => submitter?.submittedAt);
  const penalty = settings.latePenalty ? `a penalty of ${settings.latePenalty}%` : "no penalty";
  const scale =
    roster?.outOf && roster.outOf !== maxScore ? `scaled from ${maxScore} to ${roster.outOf}` : `out of ${maxScore}`;
  return [
    keptIds.length > 0 && `Kept from earlier runs, and counted in the total: ${keptIds.join(", ")}.`,
    settings.seed?.isDrawn &&
      "The course's seed is a published one, so the hidden inputs come from a secret seed, kept with the results.",
    late > 0 && `Late: ${counted(late, "student")}, with ${penalty}.`,
    !isLatenessKnown && settings.latePenalty && "No penalty applies: nothing here says who was late.",
    settings.due && (hasTimes ? `Due at ${settings.due}.` : "--due is not used: this download holds no times."),
    settings.overrides && `Overrides for ${counted(overrides.size, "student")}, from ${settings.overrides.path}.`,
    roster &&
      `Filled in "${roster.table.header[roster.column]}", ${scale} points, in a copy of ${settings.roster?.path}.`,
  ].filter((line) => typeof line === "string");
}

/** The summary for a terminal or a log. */
export function tell(summary: Summary): string {
  const { entries, changes, strays, written, copies } = summary;
  const flagged = entries.filter(({ submitter }) => submitter?.notes.length && !submitter.hasError);
  const lines = [
    ...headline(summary),
    ...inForce(summary),
    ...nobodyStarted(summary),
    ...list("Rose", changes.filter(({ before, after }) => after > before).map(moved), "changes.csv"),
    ...list("Fell", changes.filter(({ before, after }) => after < before).map(moved), "changes.csv"),
    ...list("Worth a look", flagged.map(withNotes), "the gradebook"),
    ...Object.entries(HEADINGS).flatMap(([status, heading]) => {
      const listed = entries.filter((entry) => entry.status === status);
      return list(heading, listed.map(status === "grader-error" ? withNotes : who), "the gradebook");
    }),
    ...list("Files that belong to no student, and were not graded", strays, "the class page"),
    ...list("Edited since the last run, so saved before being replaced", copies, "the same folder"),
    "",
    ...written.map((path) => `Wrote ${path}`),
  ];
  return withoutCommands(`${lines.map(oneLine).join("\n")}\n`);
}
