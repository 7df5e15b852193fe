import type { AnyNode } from "acorn";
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

/** One use of a program, starting from its state just after loading. Methods throw a `Fault` when a limit is hit. */
export interface Session {
  /** Calls an export. `onPrint` hears the first few calls to `console`. */
  call(name: string, args: unknown[], onPrint?: (values: unknown[]) => void): CallResult;
  sourceOf(name: string): string;
  /** Each top-level piece that was kept, from all the student's files, as a list of its nodes. */
  loadedCode?(): AnyNode[][];
  /** Routes a library function's calls through `hook`, or stops doing so. */
  intercept(name: string, hook: Hook | undefined): void;
  advanceClock(ms: number): void;
  /** The most ticks that any one call has used, and those that all have. */
  readonly fuel: { peak: number; used: number };
}

export interface Program {
  /** Why some of the set-up failed, and was left out. */
  setUpFault?: Fault;
  /** Jobs run one at a time, in the order given. With no `allowance`, only each call is limited. */
  run<T>(job: (session: Session) => T, fuelPerCall?: number, allowance?: Allowance): Promise<T>;
}
