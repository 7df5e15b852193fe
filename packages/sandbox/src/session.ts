import type { AnyNode } from "acorn";
import type { Ask, Crossing } from "./boundary/protocol.ts";
import type { VirtualClock } from "./clock.ts";
import type { Fault, Location } from "./fault.ts";
import type { Hook } from "./library.ts";
import type { Allowance } from "./meter.ts";

export interface CallResult {
  /** What was returned, or else thrown. */
  value: unknown;
  threw: boolean;
  /** The arguments as the call left them. */
  args: unknown[];
  /** Where it was thrown. Finding that is slow, and most errors are expected ones. */
  locate?(): Location | undefined;
}

/** Hears the first few calls to `console`. */
export type Printer = (values: unknown[]) => void;

/** One thing that a check does to a stand-in. `operand` is a property's key, or a call's `this`. */
export interface Use {
  ask: Ask;
  target: object;
  operand: unknown;
  args: unknown[];
}

/** Stands between a check and its subject. Each method gives what the other party is to see. */
export interface Listener {
  onUse(use: Use, perform: (printer?: Printer) => CallResult): unknown;
  /** One of the subject's promises has ended. */
  onSettled?(promise: unknown, result: CallResult): unknown;
  /** One of the check's functions, promises or timers has failed. */
  onThrow?(error: unknown): unknown;
}

/** One use of a program, starting from its state just after loading. Methods throw a `Fault` when a limit is hit. */
export interface Session {
  readonly exportNames: string[];
  /** An export, or its stand-in. */
  exported(name: string): unknown;
  /** Calls an export, on a budget of its own and unheard by the listener. */
  call(name: string, args: unknown[], printer?: Printer): CallResult;
  /** The stand-in for one of the subject's globals. */
  global(name: string): object;
  sourceOf(name: string): string;
  /** Each top-level piece that was kept, from all the student's files, as a list of its nodes. */
  loadedCode?(): AnyNode[][];
  /** Routes a library function's calls through `hook`, or stops doing so. */
  intercept(name: string, hook: Hook | undefined): void;

  listener?: Listener;
  /** Sets how objects cross from now on. The default is as copies. */
  cross(crossing: Crossing, startsTest?: boolean): void;
  /** When set, the subject's own `then` is never given the check's callbacks, which it could leave uncalled. */
  distrustsThen: boolean;
  /** How many functions and objects with behaviour the subject has handed over. Errors and exports are not counted. */
  readonly handedOver: number;
  /** Whether this stands in for a function, promise or object with behaviour of the subject's. */
  isStandIn(value: unknown): boolean;
  /** The plain data that a stand-in would have crossed as. */
  flattened(standIn: object): unknown;
  /** A value of the check's, as it comes back from a subject that leaves it alone. */
  echoOf(value: unknown): unknown;

  /** Runs the subject's promise callbacks now, for a check that never waits. */
  catchUp?(): void;
  /** Puts back any of our built-ins that the subject has got the check's code to change, and then ends the session. */
  guardBuiltIns(): void;

  readonly clock: VirtualClock;
  /** Lets time pass. Timers fire, unless the subject is in the middle of a call. */
  advanceClock(ms: number): void;
  /** Waits for a promise on the virtual clock. With nothing left that could settle it, that is a fault. */
  settled<T>(promise: Promise<T>): Promise<T>;
  /** For use inside `settled`: ends when no promise callback is left to run, before any time passes. */
  idle(): Promise<void>;
  /** The limit that ended the session, even if the code that met it caught the error. */
  readonly fault?: Error;
  /** The most ticks that any one budget has used, and those that all have. */
  readonly fuel: { peak: number; used: number; own?: number; renew(ticks?: number, callName?: string): void };
  /** From now on, `fuel.own` counts the ticks that the subject's code uses, apart from the copying of values. */
  measureOwnWork?(): void;
}

/** The files that a program has loaded, for telling whether two programs are alike. */
export interface LoadedCode {
  text(): string;
  /** The same for files that differ only in layout, comments and types. */
  syntax(): string;
  /** What else the runs so far have depended on: the text as it was written, or files that were imported later. */
  dependsOn?: "its text" | "other files";
}

export interface Program {
  code?: LoadedCode;
  /** Why some of the set-up failed, and was left out. */
  setUpFault?: Fault;
  /** Jobs run one at a time, in the order given. With no `allowance`, only each call is limited. */
  run<T>(job: (session: Session) => T | Promise<T>, fuelPerCall?: number, allowance?: Allowance): Promise<T>;
}
