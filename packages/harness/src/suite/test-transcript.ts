// Keeps an answer from meddling with a test's assertions.
import { Ask, type CallResult, type Printer, type Session, type Use } from "@vecgrade/sandbox";
import type { Call } from "../check/observation.ts";
import { Transcript } from "../check/transcript.ts";
import type { Usage } from "../check/usage.ts";
import { unwrittenName } from "../report/example.ts";
import type { Matchers, Matching } from "./matchers.ts";

/** The methods through which a matcher asks a value whether it matches. */
const QUESTIONS = new Set<unknown>(["asymmetricMatch", "indexOf", "includes", "has", "test", "match"]);
/** What the language passes as it turns an object into a primitive. */
const HINTS = new Set<unknown>(["number", "string", "default"]);

export class TestTranscript extends Transcript {
  /** The first error that makes the test fail, whatever has become of it since. */
  decisive?: Error;
  hasOwnThen = false;

  constructor(
    session: Session,
    private readonly matchers: Matchers,
    options: { like?: Usage; output: boolean },
  ) {
    super(session, { ...options, isTest: true });
  }

  /** Forgets the last test. */
  restart(setUp: Call[]): void {
    this.script.calls = [...setUp];
    this.printed = [];
    this.fault = this.decisive = this.lastThrown = undefined;
  }

  protected override get isQuiet(): boolean {
    return !this.options.output || !!this.matchers.running;
  }

  override onUse(use: Use, perform: (printer?: Printer) => CallResult): unknown {
    const { running } = this.matchers;
    // A method such as `asymmetricMatch` would be told what is expected, and could say that it matches.
    if (running && use.ask === Ask.Apply && !use.args.every((arg) => HINTS.has(arg)) && !this.isLookUp(use, running))
      this.refuse();
    return super.onUse(use, (printer) => {
      const result = this.noteStub(perform(printer));
      // So could one of the test's own functions, if the answer put it there.
      const isBorrowed = typeof result.value === "function" && !this.session.isStandIn(result.value);
      if (running && isBorrowed && QUESTIONS.has(use.operand)) this.refuse();
      this.hasOwnThen ||= use.ask === Ask.Get && use.operand === "then" && typeof result.value === "function";
      return result;
    });
  }

  override onSettled(promise: unknown, result: CallResult): unknown {
    return super.onSettled(promise, this.noteStub(result));
  }

  /** An assertion that fails inside a callback would tell the answer what was expected, and could be swallowed. */
  onThrow(error: unknown): unknown {
    if (!this.matchers.isFailedAssertion(error)) return error;
    this.decisive ??= error;
    return new Error("An assertion failed");
  }

  private refuse(): never {
    throw new this.matchers.library.chai.AssertionError("a value tried to answer for itself whether it matches");
  }

  /** Comparing two of the answer's own maps or sets means looking up the keys of one in the other. */
  private isLookUp({ operand }: Use, { args }: Matching): boolean {
    return (operand instanceof Map || operand instanceof Set) && args.some((arg) => this.session.isStandIn(arg));
  }

  /** A stub throws, which must not pass for the error that a test asks for. */
  private noteStub(result: CallResult): CallResult {
    const { threw, value } = result;
    if (threw && value instanceof Error && unwrittenName(value.message)) this.decisive ??= value;
    return result;
  }
}
