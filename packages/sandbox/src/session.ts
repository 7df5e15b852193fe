import type { Location } from "./fault.ts";
import type { Hook } from "./intercept.ts";

export interface CallResult {
  /** What was returned, or else thrown. */
  value: unknown;
  threw: boolean;
  /** The arguments as the call left them. */
  args: unknown[];
  location?: Location;
}

/** One use of a program, starting from its state just after loading. Methods throw a `Fault` when a limit is hit. */
export interface Session {
  /** Calls an export. `onPrint` hears the first few calls to `console`. */
  call(name: string, args: unknown[], onPrint?: (values: unknown[]) => void): CallResult;
  sourceOf(name: string): string;
  /** The value of a name such as `a.b` at the top level of the entry file, exported or not. */
  lookUp(name: string): unknown;
  /** Routes a library function's calls through `hook`, or stops doing so. */
  intercept(name: string, hook: Hook | undefined): void;
  advanceClock(ms: number): void;
  /** The most fuel that any one call has used. */
  readonly peakFuel: number;
}

export interface Program {
  /**
   * Jobs run in the order given, and those given together share the cost of the watchdog. A job is started again if
   * a slow machine makes it outlast the watchdog, so it must be safe to repeat.
   */
  run<T>(job: (session: Session) => T, fuelPerCall?: number): Promise<T>;
}
