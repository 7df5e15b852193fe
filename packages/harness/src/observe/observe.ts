import { Fault, type Session } from "@vecgrade/sandbox";
import { messageOf } from "../course/course-error.ts";
import type { RunCheck } from "../course/define.ts";
import { showThrown } from "../text/show.ts";
import { Lab } from "./lab.ts";
import { unawaited } from "./native.ts";
import type { Observation, Outcome } from "./observation.ts";
import type { Random } from "./random.ts";
import { Transcript, type Watching } from "./transcript.ts";

export const faultOutcome = ({ kind, detail, location }: Fault): Outcome => ({
  kind: "fault",
  fault: kind,
  detail,
  location,
});

function outcomeOfError(error: unknown, { lastThrown, notes }: Transcript): Outcome {
  if (error instanceof Fault) return faultOutcome(error);
  if (lastThrown && Object.is(error, lastThrown.value)) {
    return { kind: "threw", error: showThrown(error), location: lastThrown.locate?.() };
  }
  return { kind: "unusable", value: notes.calls.at(-1)?.ended?.value, error: messageOf(error) };
}

/** Runs one case of a check on a subject. */
export function observe(session: Session, run: RunCheck["run"], random: Random, watching: Watching = {}): Observation {
  const transcript = new Transcript(session, watching);
  const lab = new Lab(session);
  let outcome: Outcome;
  try {
    try {
      outcome = { kind: "observed", value: unawaited(run(transcript.subject, random, lab)) };
    } finally {
      lab.close();
    }
  } catch (error) {
    outcome = outcomeOfError(error, transcript);
  }
  return { ...transcript.notes, outcome: transcript.fault ? faultOutcome(transcript.fault) : outcome };
}
