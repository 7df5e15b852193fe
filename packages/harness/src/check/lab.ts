import type { Session } from "@vecgrade/sandbox";
import { type Step, shapeOf } from "../report/shapes.ts";
import { declaredDefault } from "./declared-default.ts";

export interface LibraryCall {
  name: string;
  args: unknown[];
  result: unknown;
  threw: boolean;
}

/** What became of a library function's result. */
export type LibraryUse = "never called" | "called on other arguments" | "called, but not used" | "used";

export const NOT_FROM_THE_LIBRARY =
  "numbers from a loop, a map or arithmetic of your own, and not from the library alone";

/** More pieces than this could be one for each row, put together by a loop. */
const MOST_STACKED = 3;

/** Values as text, and the numbers of rows that they have. */
class KnownValues {
  private readonly texts = new Set<string>();
  private readonly heights = new Set([1]);

  add(value: unknown): void {
    this.texts.add(String(value));
    if (Array.isArray(value)) this.heights.add(value.length);
  }

  /** Whether a value is a constant, is one of these, or is a few of those stacked, as `[...W, b]` is. */
  make(value: unknown, pieces = MOST_STACKED): boolean {
    if (this.texts.has(String(value)) || new Set([value].flat(3)).size === 1) return true;
    if (pieces === 1 || !Array.isArray(value) || !Array.isArray(value[0])) return false;
    // Trying every cut would take cubic time, which no fuel pays for.
    const first = String(value[0]);
    const cuts = new Set([...this.heights, value.findIndex((row) => String(row) !== first)]);
    return [...cuts].some(
      (cut) =>
        cut > 0 && cut < value.length && this.make(value.slice(0, cut), 1) && this.make(value.slice(cut), pieces - 1),
    );
  }
}

/** The tiny change passes an answer that checks itself against a loop, and the large one an answer that rounds. */
const NUDGES = [2 ** -42, 1];

const scaled = (value: unknown, factor: number): unknown =>
  Array.isArray(value) ? value.map((item) => scaled(item, factor)) : (value as number) * factor;

/** Lets a check judge technique by behaviour, and move the clock. What it sets up lasts for one case. */
export class Lab {
  /** @internal What `trace` saw, for an example to draw. */
  steps?: Step[];
  private readonly intercepted = new Set<string>();

  /** `onWait` hears of time that passes while a timer is set. */
  constructor(
    private readonly session: Session,
    private readonly onWait?: (ms: number) => void,
  ) {}

  /**
   * A list that grows with each call that the subject makes to these library functions.
   * @example
   * const calls = lab.watch("matmul");
   * s.predictAll(X, w, b);
   * return calls.length;
   */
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

  /**
   * Changes what a library function returns to the subject. It replaces an earlier `watch` or `alter` of that name.
   * @example
   * lab.alter("dotProduct", (dot: number) => 2 * dot);
   */
  alter<Value, Args extends unknown[]>(name: string, change: (result: Value, ...args: Args) => unknown): void {
    this.intercepted.add(name);
    this.session.intercept(name, (args, result, threw) => threw || change(result as Value, ...(args as Args)));
  }

  /**
   * Whether the numbers that `compute` returns come from one call of a library function: scaling that call's result
   * must scale them all alike. So an alias passes, and a decoy call fails. `isTheCall` picks out the calls that count.
   * @example
   * run: (s, _, lab) => lab.useOf("dotProduct", () => s.lossAll(X, y, w, b))
   */
  useOf<Args extends unknown[]>(
    name: string,
    compute: () => unknown,
    isTheCall?: (...args: Args) => boolean,
  ): LibraryUse {
    const numbers = (): number[] => [compute()].flat(3) as number[];
    const calls = this.watch(name);
    const plain = numbers();
    const wanted = calls.filter(({ args, threw }) => !threw && (isTheCall?.(...(args as Args)) ?? true));
    if (wanted.length === 0) return calls.length === 0 ? "never called" : "called on other arguments";
    const follows = (call: string, nudge: number): boolean => {
      this.alter(name, (result, ...args) => (String(args) === call ? scaled(result, 1 + nudge) : result));
      try {
        const moved = numbers();
        return plain.every((x, i) => Math.abs((moved[i] / x - 1) / nudge - 1) < 0.06);
      } catch {
        return false;
      }
    };
    const distinct = [...new Set(wanted.map(({ args }) => String(args)))];
    const isUsed = plain.length > 0 && distinct.some((call) => NUDGES.some((nudge) => follows(call, nudge)));
    this.session.intercept(name, undefined);
    return isUsed ? "used" : "called, but not used";
  }

  /**
   * Calls an export, and follows its inputs through a library, given as a namespace. It gives the result if the library
   * alone made it from the inputs and constants, and otherwise says so in words. A failure draws the shapes of the steps.
   * @example
   * run: (s, _, lab) => lab.trace(linalg, s.rowSums, [X])
   */
  trace(library: object, call: (...args: never[]) => unknown, inputs: unknown[]): unknown {
    const calls = this.watch(...Object.keys(library));
    try {
      const result = call(...(inputs as never[]));
      const known = new KnownValues();
      for (const input of inputs) known.add(input);
      for (const made of calls) {
        if (!made.threw && made.args.every((arg) => known.make(arg))) known.add(made.result);
      }
      return known.make(result) ? result : NOT_FROM_THE_LIBRARY;
    } finally {
      this.steps = calls.map(({ name, args, result, threw }) => ({
        name,
        args: args.map(shapeOf),
        result: threw ? undefined : shapeOf(result),
      }));
    }
  }

  /** Moves the virtual clock, as if this many milliseconds had passed. Timers that fall due fire. */
  advanceClock(ms: number): void {
    if (this.session.clock.timers.length > 0) this.onWait?.(ms);
    this.session.advanceClock(ms);
  }

  /**
   * A parameter's default, if the export gives it as a number and its code holds no other number that could limit a
   * loop. This spares a long run for plain code. When it is undefined, the check must call the export to find out.
   */
  declaredDefault(name: string, position: number): number | undefined {
    return declaredDefault(this.session, name, position);
  }

  /** @internal */
  close(): void {
    for (const name of this.intercepted) this.session.intercept(name, undefined);
  }
}
