// An exercise with hidden data is graded twice. The run on public data gives all that the student reads, and the run
// on hidden data gives the hidden checks' marks and nothing else.
import type { Exercise } from "../course/course.ts";
import { needsOf } from "../course/define.ts";
import type { CheckReport } from "../report/schema.ts";
import { FAILURES } from "../report/wording.ts";

/** An exercise cut down to its public or its hidden checks, none of which waits for those that are `met`. */
function partOf(exercise: Exercise, isPublic: boolean, met: string[]): Exercise {
  const checks = Object.entries(exercise.definition.checks)
    .filter(([, check]) => !!check.public === isPublic)
    .map(([name, check]) => [name, { ...check, needs: needsOf(check).filter((needed) => !met.includes(needed)) }]);
  return { ...exercise, definition: { ...exercise.definition, curve: undefined, checks: Object.fromEntries(checks) } };
}

/** The hidden checks on hidden data. `open` has the verdicts on public data. */
export function hiddenPart(onHiddenData: Exercise, open: CheckReport[]): Exercise {
  const met = open.filter(
    ({ visibility, status, score }) => visibility === "public" && (status === "passed" || score > 0),
  );
  return partOf(
    onHiddenData,
    false,
    met.map(({ name }) => name),
  );
}

/** The parts of an exercise, each on its own data. An answer gets full marks if it passes them all. */
export function markedParts(exercise: Exercise): Exercise[] {
  if (!exercise.onHiddenData) return [exercise];
  const open = partOf(exercise, true, []);
  return [open, partOf(exercise.onHiddenData, false, Object.keys(open.definition.checks))];
}

function withoutData(hidden: CheckReport, open: CheckReport): CheckReport {
  if (hidden.status !== "failed") return hidden;
  const { name, visibility, status, score, maxScore, kind } = hidden;
  if (open.status === "failed") return { ...open, score };
  const cause = kind && kind !== "watchdog" ? ` ${FAILURES[kind]}` : "";
  return { name, visibility, status, score, maxScore, kind, message: `This fails on the hidden data.${cause}` };
}

/** The public checks' reports, and the hidden checks' marks from `hidden`. */
export function withHiddenMarks(open: CheckReport[], hidden: CheckReport[], reveal = false): CheckReport[] {
  return open.map((report) => {
    const marked = hidden.find(({ name }) => name === report.name);
    return marked ? (reveal ? marked : withoutData(marked, report)) : report;
  });
}
