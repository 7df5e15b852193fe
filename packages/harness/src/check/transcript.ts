// Stands between a check and its subject: it notes each use, and decides what the check is given.
import { isDeepStrictEqual } from "node:util";
import {
  Ask,
  type CallResult,
  CannotCross,
  Crossing,
  Fault,
  type Listener,
  Opaque,
  overwrite,
  type Printer,
  type Session,
  type Use,
} from "@vecgrade/sandbox";
import type { AnyExports } from "../course/definition.ts";
import type { Call, CaseResult } from "./observation.ts";
import { hasStandIn, labelOf, Script, withoutStandIns } from "./script.ts";
import type { Usage } from "./usage.ts";

/** Listening costs fuel, and an example has room for little output. */
const CALLS_HEARD = 20;
const PRINTS_HEARD = 40;

export interface TranscriptOptions {
  /** Keep what the subject prints. */
  output?: boolean;
  /** How the reference was used. Absent when this is the reference. */
  like?: Usage;
  changesArguments?: boolean;
  /** Whether the check is async. If not, the subject's promise callbacks run after each call. */
  waits?: boolean;
  /** For a test file, whose data is shared with the subject, and whose tests each have one budget. */
  isTest?: boolean;
}

const isTextOrList = (value: unknown, depth = 0): boolean =>
  Array.isArray(value)
    ? depth < 3 && value.every((item) => Object(item) !== item || isTextOrList(item, depth + 1))
    : typeof value === "string";

export class Transcript implements Listener {
  readonly script: Script;
  printed: unknown[][] = [];
  changed: CaseResult["changed"];
  /** Kept here so that a check which catches errors cannot hide it. */
  fault?: Fault;
  lastThrown?: Pick<CallResult, "value" | "locate">;
  private readonly called = new Set<string>();
  private readonly read = new Set<string>();
  /** Whether all that each export or member has given was text or lists. */
  private readonly wasPlain = new Map<string, boolean>();
  private usedBehaviour = false;
  private readonly handedOverBefore: number;
  /** The export or member that each function or promise came from. */
  private readonly origins = new Map<unknown, { key: PropertyKey; kind: "export" | "member" | "result" }>();
  private readonly undoings: (() => void)[] = [];
  private depth = 0;
  private defaultName?: string;

  readonly subject: AnyExports = new Proxy({}, { get: (_, name) => typeof name === "string" && this.exported(name) });

  constructor(
    readonly session: Session,
    protected readonly options: TranscriptOptions,
  ) {
    this.script = new Script(session, !!(options.isTest || options.changesArguments));
    this.handedOverBefore = session.handedOver;
    session.listener = this;
  }

  /** Must be called first, where a fault is expected. */
  open(): void {
    const { like, isTest } = this.options;
    this.session.cross(isTest ? Crossing.Shared : like && !like.copied ? Crossing.Copies : Crossing.Handles);
  }

  /** A check's own data outlives the case, so the subject's changes to it must not. */
  close(): void {
    for (const undo of this.undoings.reverse()) undo();
    this.session.listener = undefined;
    this.session.clock.timers.splice(0);
  }

  /** Whether uses get no line in the script for now. */
  protected get isQuiet(): boolean {
    return false;
  }

  get usage(): Usage {
    if (this.options.like) return this.options.like;
    const isLive = this.usedBehaviour || this.options.isTest || this.session.handedOver > this.handedOverBefore;
    const copied = [...this.wasPlain].flatMap(([name, isPlain]) => (isPlain ? name : []));
    return { called: [...this.called], read: [...this.read], ...(isLive && { copied }) };
  }

  /** A value with no behaviour left in it, so that it can be compared and kept. The check's own functions go too. */
  dataOf(value: unknown): unknown {
    const { session } = this;
    const token = (standIn: object): Opaque => new Opaque(labelOf(standIn));
    const contents = (standIn: object): unknown =>
      labelOf(standIn) === "an object"
        ? withoutStandIns(session.flattened(standIn), session, token, true)
        : token(standIn);
    const mustCopy = this.undoings.length > 0 || hasStandIn(value, session, true);
    return mustCopy ? this.keepingFault(() => withoutStandIns(value, session, contents, true)) : value;
  }

  exported(name: string): unknown {
    const { like, isTest } = this.options;
    const value = this.keepingFault(() => this.session.exported(name));
    const isMissing =
      value === undefined
        ? !this.session.exportNames.includes(name)
        : typeof value !== "function" && like?.called.includes(name);
    if (isMissing) {
      const refuse = function (this: Transcript): never {
        this.fault ??= new Fault("missing-export", name);
        throw this.fault;
      }.bind(this);
      if (like?.called.includes(name) || like?.read.includes(name)) refuse();
      // A check may take an export that this case never uses.
      return isTest ? undefined : refuse;
    }
    if (typeof value === "function") this.origins.set(value, { key: name, kind: "export" });
    if (this.session.isStandIn(value)) this.script.name(value, name === "default" ? this.nameOfDefault(value) : name);
    if (typeof value === "function") return value;
    this.read.add(name);
    const result = { value: this.admitted(name, value), threw: false, args: [] };
    if (!this.isQuiet && !this.session.isStandIn(value)) this.script.end(this.script.add(name, [], "read"), result);
    return result.value;
  }

  onUse(use: Use, perform: (printer?: Printer) => CallResult): unknown {
    const { ask, target, operand, args } = use;
    const { output, isTest } = this.options;
    const origin = this.origins.get(target);
    const isCall = ask === Ask.Apply || ask === Ask.Construct;
    const key = isCall ? (origin?.key ?? "") : (operand as PropertyKey);
    const isExportCall = origin?.kind === "export" && ask === Ask.Apply;
    if (origin?.kind === "export") this.called.add(String(origin.key));
    this.usedBehaviour ||= !isExportCall;
    if (isCall && origin?.kind !== "member" && this.depth === 0 && !isTest) this.session.fuel.renew();

    const isShown = !this.isQuiet && (this.depth === 0 || isExportCall);
    const call = isShown ? this.script.begin(use, origin?.kind === "member" ? key : undefined) : undefined;
    const listens = output && this.script.calls.length <= CALLS_HEARD && this.printed.length < PRINTS_HEARD;
    this.depth++;
    try {
      const result = this.keepingFault(() => perform(listens ? (values) => this.printed.push(values) : undefined));
      if (this.depth === 1 && !isTest && !this.options.waits) this.session.catchUp?.();
      if (isCall && !isTest && origin?.kind !== "result") this.noteChanges(String(key), args, result.args);
      return this.deliver(key, isCall ? "result" : "member", result, call);
    } finally {
      this.depth--;
    }
  }

  onSettled(promise: unknown, result: CallResult): unknown {
    const value = this.admitted(`await ${String(this.origins.get(promise)?.key)}`, result.value, result.threw);
    if (result.threw) this.lastThrown = { value, locate: result.locate };
    if (!this.isQuiet) this.script.settle(promise, { ...result, value });
    return value;
  }

  /** What the answer's own file calls its default export. */
  private nameOfDefault(value: unknown): string {
    const declaration = /^(?:async\s+)?(?:class\s+(?!extends\b)|function[\s*]+)([\w$]{1,60})/;
    this.defaultName ??=
      typeof value === "function" ? declaration.exec(this.session.sourceOf("default"))?.[1] : undefined;
    this.defaultName ??= "defaultExport";
    return this.defaultName;
  }

  private deliver(key: PropertyKey, kind: "member" | "result", result: CallResult, call?: Call): unknown {
    // What is known under a method's name is about its results, and not about the method.
    const isMethod = kind === "member" && typeof result.value === "function" && !this.copiesAll;
    const value = isMethod ? result.value : this.admitted(String(key), result.value, result.threw);
    const isCallable = typeof value === "function" || (this.session.isStandIn(value) && value instanceof Promise);
    if (isCallable && this.origins.get(value)?.kind !== "export") {
      this.origins.set(value, { key: kind === "result" ? `${String(key)}()` : key, kind });
    }
    if (call) this.script.end(call, { ...result, value });
    if (!result.threw) return value;
    this.lastThrown = { value, locate: result.locate };
    throw value;
  }

  private get copiesAll(): boolean {
    return !!this.options.like && !this.options.like.copied;
  }

  /** What the check is given for a result. On the reference, this notes what kind of result it is. */
  private admitted(name: string, value: unknown, threw = false): unknown {
    const { like } = this.options;
    if (like) return this.copiesAll || (!threw && like.copied?.includes(name)) ? this.dataOf(value) : value;
    const isError = this.session.isStandIn(value) && value instanceof Error;
    const isLive = !isError && hasStandIn(value, this.session, true);
    this.usedBehaviour ||= isLive;
    if (!threw && value != null)
      this.wasPlain.set(name, !isLive && isTextOrList(value) && this.wasPlain.get(name) !== false);
    return value;
  }

  private noteChanges(name: string, given: unknown[], after: unknown[]): void {
    for (const [position, arg] of given.entries()) {
      if (this.isUnchanged(arg, after[position])) continue;
      if (!this.options.changesArguments) this.changed ??= { name, position };
      else if (typeof arg === "object" && arg !== null) {
        const now = this.admitted(`${name} ${position}`, after[position]);
        this.undoings.push(overwrite(arg, Object(now)));
      }
    }
  }

  private isUnchanged(before: unknown, after: unknown): boolean {
    if (Object.is(before, after)) return true;
    if (this.session.isStandIn(before) || this.session.isStandIn(after)) return false;
    if (Array.isArray(before) && Array.isArray(after)) {
      return (
        before.length === after.length &&
        after.every((item, i) => Object.is(before[i], item) || this.isUnchanged(before[i], item))
      );
    }
    return isDeepStrictEqual(this.session.echoOf(before), after);
  }

  private keepingFault<T>(job: () => T): T {
    try {
      return job();
    } catch (error) {
      if (error instanceof CannotCross) this.fault ??= new Fault(error.kind);
      if (error instanceof Fault) this.fault ??= error;
      throw error;
    }
  }
}
