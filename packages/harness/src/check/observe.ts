// Runs one case of a check on a subject.
import { Fault, type Session } from "@vecgrade/sandbox";
import { messageOf } from "../course/course-error.ts";
import type { RunCheck } from "../course/definition.ts";
import { showThrown } from "../report/show.ts";
import { Lab } from "./lab.ts";
import type { Observation, Outcome } from "./observation.ts";
import type { Random } from "./random.ts";
import { Transcript, type TranscriptOptions } from "./transcript.ts";
import type { Usage } from "./usage.ts";
import { inVirtualTime } from "./virtual-time.ts";

type Observed = Observation & { usage: Usage };
type Runnable = Pick<RunCheck, "run" | "changesArguments">;
type ObserveOptions = Pick<TranscriptOptions, "output" | "like">;

export const faultOutcome = ({ kind, detail, location }: Fault): Outcome => ({
  kind: "fault",
  fault: kind,
  detail,
  location,
});

/** How a case or a test ended, given that it threw. */
export function outcomeOfError(error: unknown, transcript: Transcript): Outcome {
  const { lastThrown, script, session } = transcript;
  const fault = transcript.fault ?? session.fault ?? error;
  if (!session.isStandIn(fault) && fault instanceof Fault) return faultOutcome(fault);
  if (session.fault) throw session.fault;
  try {
    const isTheirs = session.isStandIn(error) || (lastThrown && Object.is(error, lastThrown.value));
    if (!isTheirs) return { kind: "unusable", value: script.calls.at(-1)?.ended?.value, error: messageOf(error) };
    return { kind: "threw", error: showThrown(transcript.dataOf(error)), location: lastThrown?.locate?.() };
  } catch (later) {
    if (later instanceof Fault) return faultOutcome(later);
    throw later;
  }
}

class CaseRun {
  private readonly transcript: Transcript;
  private readonly lab: Lab;

  constructor(session: Session, { changesArguments }: Runnable, { output, like }: ObserveOptions, waits = false) {
    const transcript = new Transcript(session, { output, like, changesArguments, waits });
    this.transcript = transcript;
    this.lab = new Lab(session, (ms) =>
      transcript.script.add(`await new Promise((done) => setTimeout(done, ${ms}))`, [], "read"),
    );
  }

  start({ run }: Runnable, random: Random): unknown {
    this.transcript.open();
    return run(this.transcript.subject, random, this.lab);
  }

  finish(ending: () => unknown): Observed {
    const { transcript } = this;
    let outcome: Outcome;
    try {
      const value = ending();
      // Nothing waits for this promise, so its failure must not end the process.
      if (!transcript.session.isStandIn(value) && value instanceof Promise) value.catch(() => {});
      outcome = { kind: "observed", value: transcript.dataOf(value) };
      transcript.session.guardBuiltIns();
      const fault = transcript.fault ?? transcript.session.fault;
      if (fault) throw fault;
    } catch (error) {
      outcome = outcomeOfError(error, transcript);
    } finally {
      this.lab.close();
      transcript.close();
    }
    const { script, printed, changed, usage } = transcript;
    return { outcome, changed, calls: script.calls, printed, steps: this.lab.steps, usage };
  }
}

export function observe(session: Session, check: Runnable, random: Random, options: ObserveOptions = {}): Observed {
  const run = new CaseRun(session, check, options);
  return run.finish(() => run.start(check, random));
}

/** The same for a check that is `async`. Whenever it and its subject are both waiting, time moves to the next timer. */
export function observeAsync(
  session: Session,
  check: Runnable,
  random: Random,
  options: ObserveOptions = {},
): Promise<Observed> {
  return inVirtualTime(session.clock, async () => {
    const run = new CaseRun(session, check, options, true);
    const [ending] = await Promise.allSettled([session.settled((async () => run.start(check, random))())]);
    return run.finish(() => {
      if (ending.status === "rejected") throw ending.reason;
      return ending.value;
    });
  });
}
