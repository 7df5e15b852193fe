import { hasGraderError, type Report } from "@vecgrade/harness";
import { oneLine, withoutCommands } from "../inert.ts";
import { type Outcome, outcomesToShow, verdictOf } from "./outcomes.ts";
import { placeOf, type Sources } from "./place.ts";

/** GitHub's limits: for each level in one step, and for one message. */
const [MOST_ANNOTATIONS, MESSAGE_LENGTH] = [10, 4096];

const escaped = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);

function command(level: string, properties: Record<string, string | number | undefined>, message: string): string {
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  const list = given.map(([key, value]) => `${key}=${escaped(withoutCommands(oneLine(`${value}`)), /[%:,]/g)}`);
  return `::${level} ${list.join(",")}::${escaped(message, /[%\r\n]/g)}\n`;
}

/** Workflow commands for the log. Each exercise's first failure comes before any exercise's second. */
export function githubAnnotations(report: Report, sources: Sources): string {
  const isFault = hasGraderError(report);
  const ranked = report.exercises
    .flatMap((exercise) => outcomesToShow(exercise, MESSAGE_LENGTH).map((outcome, rank) => ({ outcome, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ outcome }) => outcome);
  const isUnstarted = ({ exercise }: Outcome): boolean => exercise.status === "not-started";
  const errors = ranked.filter((outcome) => !isUnstarted(outcome)).slice(0, MOST_ANNOTATIONS - (isFault ? 1 : 0));
  const warnings = ranked.filter(isUnstarted).slice(0, MOST_ANNOTATIONS);

  const annotations = [...errors, ...warnings].map((outcome) => {
    const { file, line, column } = placeOf(outcome, sources) ?? {};
    return command(
      isUnstarted(outcome) ? "warning" : "error",
      { file, line, col: column, title: outcome.name },
      outcome.details,
    );
  });
  const omitted = ranked.length - annotations.length;
  const verdict = verdictOf(report) + (omitted > 0 ? `\nThe summary lists ${omitted} more to fix.` : "");
  return (
    command(isFault ? "error" : "notice", { title: isFault ? "Grader error" : "Score" }, verdict) + annotations.join("")
  );
}
