import type { Session } from "@vecgrade/sandbox";
import { show } from "../report/show.ts";
import { declaredDefault } from "./declared-default.ts";

export interface LibraryCall {
  name: string;
  args: unknown[];
  result: unknown;
  threw: boolean;
}

/** What became of a library function's result. */
export type LibraryUse = "never called" | "called on other arguments" | "called, but not used" | "used";

/** How a result was put together from a library's operations. */
export interface LibraryTrace {
  result: unknown;
  /** The result's lengths, such as `"3×2"` for a matrix or `"3"` for a flat list. For any other value, its type. */
  shape: string;
  /** Each call of the library in shapes, such as `"matmul(3×2, 2×1) → 3×1"`. */
  steps: string[];
  /** Whether the library alone took the inputs to the result. Constants may join in, and lists may be wrapped or unwrapped. */
  isFromLibrary: boolean;
}

function shapeOf(value: unknown): string {
  if (!Array.isArray(value)) return typeof value;
  return Array.isArray(value[0]) ? `${value.length}×${shapeOf(value[0])}` : `${value.length}`;
}

const entriesOf = (value: unknown): unknown[] => [value].flat(3);

/** The tiny change passes an answer that checks itself against a loop, and the large one an answer that rounds. */
const NUDGES = [2 ** -42, 1];

const scaled = (value: unknown, factor: number): unknown =>
  Array.isArray(value) ? value.map((item) => scaled(item, factor)) : (value as number) * factor;

/** Lets a check judge technique by behaviour, and move the clock. What it sets up lasts for one case. */
export class Lab {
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
   * Calls an export, and follows its inputs through a library, given as a namespace. So the same numbers from a loop or a
   * `map` can be told apart.
   * @example
   * const { result, isFromLibrary } = lab.trace(linalg, s.rowSums, [X]);
   * return isFromLibrary ? result : "numbers that the library did not work out";
   */
  trace(library: object, call: (...args: never[]) => unknown, inputs: unknown[]): LibraryTrace {
    const calls = this.watch(...Object.keys(library));
    const result = call(...(inputs as never[]));
    const derived = new Set(inputs.map(String));
    const isDerived = (value: unknown): boolean => derived.has(String(value)) || new Set(entriesOf(value)).size === 1;
    for (const made of calls) if (!made.threw && made.args.every(isDerived)) derived.add(String(made.result));
    const sized = (value: unknown): string => (typeof value === "number" ? show(value) : shapeOf(value));
    const steps = calls.map(({ name, args, result }) => `${name}(${args.map(sized).join(", ")}) → ${shapeOf(result)}`);
    return { result, shape: shapeOf(result), steps, isFromLibrary: isDerived(result) };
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
