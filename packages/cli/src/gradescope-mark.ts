// What an assignment's rules make of one submission to Gradescope. Its metadata has the times, so a regrade agrees.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type AssignmentDefinition, type Course, sumPoints } from "@vecgrade/harness";
import { Deadline, latePercent } from "@vecgrade/harness/deadline";
import type { GradescopeMark } from "@vecgrade/reports/platforms";
import { counted } from "@vecgrade/reports/wording";

interface SubmissionFacts {
  submittedAt: number;
  /** The student's own, with any extension. Not a number if the metadata lacks it. */
  dueAt: number;
  /** Those of the earlier submissions, the latest last. */
  earlierScores: number[];
}

// biome-ignore lint/suspicious/noExplicitAny: Gradescope says that the shape may change, so every field is optional
const listOf = (value: unknown): any[] => (Array.isArray(value) ? value : []);

/** The metadata lies beside the folder of the results. */
function readMetadata(resultsFile: string): SubmissionFacts | undefined {
  try {
    const metadata = JSON.parse(readFileSync(join(dirname(resultsFile), "../submission_metadata.json"), "utf8"));
    const ownDates = listOf(metadata.users)
      .map((user) => Date.parse(user?.assignment?.due_date))
      .filter(Number.isFinite);
    const earlier = listOf(metadata.previous_submissions)
      .filter((one) => !one?.autograder_error)
      .sort((a, b) => Date.parse(a?.submission_time) - Date.parse(b?.submission_time));
    return {
      submittedAt: Date.parse(metadata.created_at),
      dueAt: ownDates.length > 0 ? Math.max(...ownDates) : Date.parse(metadata.assignment?.due_date),
      earlierScores: earlier.map((one) => Number.parseFloat(one?.score)).filter(Number.isFinite),
    };
  } catch {
    // The mark says that nothing was known of lateness.
    return undefined;
  }
}

const MINUTE = 60_000;

function deadlineOf(assignment: AssignmentDefinition, zone: string | undefined, dueAt: number): Deadline | undefined {
  const declared = Deadline.of(assignment, zone);
  if (Number.isNaN(dueAt)) return declared;
  // All of the deadline's minute is on time, as in the gradebook.
  const own = Deadline.at(dueAt - (dueAt % MINUTE) + MINUTE - 1, zone, assignment.late?.graceMinutes);
  return declared?.movedTo(own.due) ?? own;
}

function lateMark(
  points: number,
  { term }: Course,
  assignment: AssignmentDefinition,
  facts: SubmissionFacts | undefined,
): Pick<GradescopeMark, "score" | "lateness"> {
  const { late } = assignment;
  if (!late) return { score: points };
  const deadline = facts && deadlineOf(assignment, term.timeZone, facts.dueAt);
  if (!facts || !deadline || Number.isNaN(facts.submittedAt)) {
    return { score: points, lateness: "Gradescope did not say when this was handed in, so no penalty is taken here." };
  }
  if (deadline.isPastCutOff(facts.submittedAt)) {
    const score = facts.earlierScores.at(-1) ?? 0;
    return { score, lateness: "This came after the cut-off, and is not counted. Any earlier score stands." };
  }
  const days = deadline.daysLate(facts.submittedAt);
  if (days === 0) return { score: points };
  const percent = latePercent(late, days);
  const lateDays =
    term.lateDays && percent > 0 ? " Any late days that you have are applied in the course's gradebook." : "";
  return {
    score: sumPoints([points, -sumPoints([(points * percent) / 100])]),
    lateness: `Handed in ${counted(days, "day")} late. The penalty is ${percent}%.${lateDays}`,
  };
}

/** `points` are what the checks gave, and `resultsFile` is where the report goes. */
export function gradescopeMark(
  points: number,
  course: Course,
  assignment: AssignmentDefinition,
  resultsFile: string,
): GradescopeMark {
  const facts = readMetadata(resultsFile);
  const { score, lateness } = lateMark(points, course, assignment, facts);
  const best = assignment.attempt === "best" ? Math.max(score, ...(facts?.earlierScores ?? [])) : score;
  return { score: best, lateness, isEarlierBetter: best > score, isHeldBack: assignment.release === "after-deadline" };
}
