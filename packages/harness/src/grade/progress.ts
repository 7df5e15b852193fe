import { type Check, needsOf } from "../course/define.ts";

/** Which of an answer's checks have passed so far, and so which of the rest may run. */
export class Progress {
  private readonly passed = new Set<string>();
  /** The exports that each started check calls. One that is still here at the next check's turn met the watchdog. */
  private readonly unfinished = new Map<string, Set<string>>();
  private failures = 0;

  constructor(
    private readonly checks: Record<string, Check>,
    private readonly stopAtFirstFailure: boolean,
  ) {}

  /** The first needed check that has not passed. */
  blockerOf(name: string): string | undefined {
    return needsOf(this.checks[name]).find((needed) => !this.passed.has(needed) || this.blockerOf(needed));
  }

  /** The watchdog takes seconds each time, so an export that met it is not called again. */
  mayStart(name: string, exports: string[]): boolean {
    this.unfinished.delete(name);
    const stuck = [...this.unfinished.values()].some(
      (called) => called.size === 1 && exports.some((e) => called.has(e)),
    );
    if (stuck || this.blockerOf(name) || (this.stopAtFirstFailure && this.failures > 0)) return false;
    this.unfinished.set(name, new Set(exports));
    return true;
  }

  end(name: string, passed: boolean): void {
    this.unfinished.delete(name);
    if (passed) this.passed.add(name);
    else this.failures++;
  }
}
