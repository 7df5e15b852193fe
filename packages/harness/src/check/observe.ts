import { isDeepStrictEqual } from "node:util";
import { type CallResult, copy, Fault, Opaque, Refusal, type Session } from "@vecgrade/sandbox";
import { messageOf } from "../course/course-error.ts";
import type { AnyExports, RunCheck } from "../course/definition.ts";
import { showThrown } from "../report/show.ts";
import { Lab } from "./lab.ts";
import { unawaited } from "./native.ts";
import type { Call, Observation, Outcome } from "./observation.ts";
import type { Random } from "./random.ts";

/** Listening costs fuel, and an example has room for little output. */
const CALLS_HEARD = 20;
const PRINTS_HEARD = 40;

interface ObserveOptions {
  /** Keep what the subject prints. */
  output?: boolean;
  /** False where the reference returns no functions, so that `{ every: () => true }` cannot pose as a list. */
  allowFunctions?: boolean;
}

function unchanged(before: unknown, after: unknown): boolean {
  if (Object.is(before, after)) return true;
  if (Array.isArray(before) && Array.isArray(after)) {
    return before.length === after.length && after.every((item, i) => unchanged(before[i], item));
  }
  return isDeepStrictEqual(copy(before), after);
}

/** Stands between a check and its subject, and notes each call. */
class Transcript {
  readonly notes: Omit<Observation, "outcome"> = { calls: [], printed: [], returnedFunctions: false };
  /** Kept here so that a check which catches errors cannot hide it. */
  fault?: Fault;
  lastThrown?: Pick<CallResult, "value" | "locate">;

  readonly subject: AnyExports = new Proxy(
    {},
    {
      get:
        (_, name: string) =>
        (...args: unknown[]) =>
          this.note({ callee: name, args }, () => this.callExport(name, args)),
    },
  );

  constructor(
    private readonly session: Session,
    private readonly options: ObserveOptions,
  ) {}

  private callExport(name: string, args: unknown[]): CallResult {
    const { calls, printed } = this.notes;
    const listens = this.options.output && calls.length <= CALLS_HEARD && printed.length < PRINTS_HEARD;
    const result = this.session.call(name, args, listens ? (values) => printed.push(values) : undefined);
    const position = args.findIndex((arg, i) => !unchanged(arg, result.args[i]));
    if (position >= 0) this.notes.changed ??= { name, position };
    return result;
  }

  private callReturned(fn: (...args: unknown[]) => unknown, args: unknown[]): CallResult {
    try {
      return { value: fn(...args), threw: false, args };
    } catch (value) {
      if (value instanceof Fault) throw value;
      return { value, threw: true, args };
    }
  }

  private note(call: Call, make: () => CallResult): unknown {
    this.notes.calls.push(call);
    let result: CallResult;
    let value: unknown;
    try {
      result = make();
      value = copy(result.value, (fn) => {
        this.notes.returnedFunctions = true;
        if (this.options.allowFunctions === false) return new Opaque("a function");
        return (...args: unknown[]) => this.note({ callee: call, args }, () => this.callReturned(fn, args));
      });
    } catch (error) {
      if (error instanceof Refusal) this.fault ??= new Fault(error.kind);
      if (error instanceof Fault) this.fault ??= error;
      throw error;
    }
    call.ended = { value, threw: result.threw };
    if (!result.threw) return value;
    this.lastThrown = { value, locate: result.locate };
    throw value;
  }
}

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
export function observe(
  session: Session,
  run: RunCheck["run"],
  random: Random,
  options: ObserveOptions = {},
): Observation {
  const transcript = new Transcript(session, options);
  const lab = new Lab(session);
  let outcome: Outcome;
  try {
    outcome = { kind: "observed", value: unawaited(run(transcript.subject, random, lab)) };
  } catch (error) {
    outcome = outcomeOfError(error, transcript);
  }
  lab.close();
  return { ...transcript.notes, outcome: transcript.fault ? faultOutcome(transcript.fault) : outcome };
}
