import type { Session } from "@vecgrade/sandbox";
import { declaredDefault } from "./declared-default.ts";

export interface LibraryCall {
  name: string;
  args: unknown[];
  result: unknown;
  threw: boolean;
}

/** A check's hold on the world around the subject. What it sets up lasts for one case. */
export class Lab {
  private readonly intercepted = new Set<string>();

  constructor(private readonly session: Session) {}

  /** A list that grows with each call that the subject makes to these library functions. */
  watch(...names: string[]): LibraryCall[] {
    const calls: LibraryCall[] = [];
    for (const name of names) {
      this.intercepted.add(name);
      this.session.intercept(name, (args, result, threw) => {
        calls.push({ name, args, result, threw });
        return result;
      });
    }
    return calls;
  }

  /** Changes what a library function returns to the subject, to see whether the subject's result follows. */
  alter<Result, Args extends unknown[]>(name: string, change: (result: Result, ...args: Args) => unknown): void {
    this.intercepted.add(name);
    this.session.intercept(name, (args, result, threw) => threw || change(result as Result, ...(args as Args)));
  }

  /** Moves the virtual clock, as if this many milliseconds of work had been done. */
  advanceClock(ms: number): void {
    this.session.advanceClock(ms);
  }

  /**
   * A parameter's default, if the export gives it as a number and its code holds no other number that could limit a
   * loop. This spares a long run for plain code. When it is undefined, the check must call the export to find out.
   */
  declaredDefault(name: string, position: number): number | undefined {
    return declaredDefault(this.session, name, position);
  }

  close(): void {
    for (const name of this.intercepted) this.session.intercept(name, undefined);
  }
}
