import { isDeepStrictEqual } from "node:util";
import { type CallResult, copy, Fault, Opaque, Refusal, type Session } from "@vecgrade/sandbox";
import type { AnyExports } from "../course/define.ts";
import type { Call, Observation } from "./observation.ts";

/** Listening costs fuel, and an example has room for little output. */
const CALLS_HEARD = 20;
const PRINTS_HEARD = 40;

export interface Watching {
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
export class Transcript {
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
    private readonly watching: Watching,
  ) {}

  private callExport(name: string, args: unknown[]): CallResult {
    const { calls, printed } = this.notes;
    const listens = this.watching.output && calls.length <= CALLS_HEARD && printed.length < PRINTS_HEARD;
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
        if (this.watching.allowFunctions === false) return new Opaque("a function");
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
