// Lets code in one sandbox use a module in another, through the module's public names alone. Both ends are inside
// sandboxes, and the host only passes copies of plain data from one to the other.
import type { AnyFunction } from "../../boundary/protocol.ts";

export interface Member {
  name: string;
  kind: "method" | "field" | "accessor";
  isStatic: boolean;
}

/** All of a module that the other side can reach. A class's members include those that it inherits. */
export interface ModuleShape {
  functions: string[];
  constants: string[];
  classes: { name: string; base?: string; isError: boolean; members: Member[] }[];
}

export interface Request {
  action: "call" | "new" | "get" | "set";
  /** An export, and perhaps a member of it or of the instance `self`. */
  name: string;
  member?: string;
  self?: number;
  args: unknown[];
}

export interface Response {
  value: unknown;
  threw: boolean;
  /** The arguments as the call left them. */
  args: unknown[];
}

export const keyOf = (member: string): PropertyKey => (member === "[Symbol.iterator]" ? Symbol.iterator : member);

/** The field that holds what is not plain data, as `[kind, ...details]`. */
const SPECIAL = "__vecgradeRemote";

type Packed =
  | [kind: "instance", className: string, id: number]
  | [kind: "error", className: string, name: string, message: string, fields: unknown]
  | [kind: "function", id: number, isSenders: boolean]
  | [kind: "promise" | "iterator", next: unknown];

/** Calls a function that the other end has sent, by its number. */
export type CallBack = (id: number, args: unknown[]) => Response;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function mapContents(value: object, change: (item: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  if (value instanceof Set) return new Set([...value].map(change));
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [change(key), change(item)]));
  if (![Object.prototype, null].includes(Object.getPrototypeOf(value))) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, change(item)]));
}

/** One end. Instances and functions cross as numbers, and nothing of an error's stack crosses at all. */
export abstract class Wire {
  /** The functions that have crossed: this end's, and stand-ins for the other's. */
  private readonly ours: AnyFunction[] = [];
  private readonly theirs = new Map<number, AnyFunction>();
  private readonly packed = new Map<unknown, Packed>();

  constructor(private readonly callOther: CallBack) {}

  /** The exported class that this is an instance of, if any. */
  protected abstract classOf(object: object): string | undefined;
  protected abstract idOf(instance: object): number;
  protected abstract instanceOf(id: number, className: string): unknown;
  protected abstract errorClass(className: string): ErrorConstructor | undefined;

  protected messageOf(error: Error): string {
    return error.message;
  }

  readonly pack = (value: unknown): unknown => {
    if (typeof value === "function") return { [SPECIAL]: this.packFunction(value as AnyFunction) };
    if (!isObject(value)) return value;
    const special = Array.isArray(value) ? undefined : this.specialOf(value);
    return special ? { [SPECIAL]: special } : mapContents(value, this.pack);
  };

  readonly unpack = (value: unknown): unknown => {
    if (!isObject(value)) return value;
    return Object.hasOwn(value, SPECIAL) ? this.revive(value[SPECIAL] as Packed) : mapContents(value, this.unpack);
  };

  readonly callOwn: CallBack = (id, args) =>
    this.respond(args, (given) => (this.ownFunction(id) as AnyFunction)(...given));

  protected respond(packedArgs: unknown[], perform: (args: unknown[]) => unknown): Response {
    const args = this.unpack(packedArgs) as unknown[];
    let [value, threw] = [undefined as unknown, false];
    try {
      value = perform(args);
    } catch (error) {
      [value, threw] = [error, true];
    }
    return { value: this.pack(value), threw, args: this.pack(args) as unknown[] };
  }

  protected resultOf({ value, threw }: Response): unknown {
    if (threw) throw this.unpack(value);
    return this.unpack(value);
  }

  private ownFunction(id: number): AnyFunction | undefined {
    return Number.isInteger(id) ? this.ours[id] : undefined;
  }

  private packFunction(fn: AnyFunction): Packed | undefined {
    if (!this.packed.has(fn)) this.packed.set(fn, ["function", this.ours.push(fn) - 1, true]);
    return this.packed.get(fn);
  }

  private standInFor(id: number): AnyFunction | undefined {
    if (!this.theirs.has(id)) {
      const standIn: AnyFunction = (...args) => this.resultOf(this.callOther(id, this.pack(args) as unknown[]));
      this.theirs.set(id, standIn);
      this.packed.set(standIn, ["function", id, false]);
    }
    return this.theirs.get(id);
  }

  private specialOf(value: object): Packed | undefined {
    const className = this.classOf(value);
    if (value instanceof Error) {
      const builtIn = [TypeError, RangeError, SyntaxError, ReferenceError].find((type) => value instanceof type);
      return [
        "error",
        className ?? builtIn?.name ?? "Error",
        value.name,
        this.messageOf(value),
        this.pack({ ...value }),
      ];
    }
    if (className) return ["instance", className, this.idOf(value)];
    const carried = (fn: AnyFunction): unknown => this.pack(fn);
    if (value instanceof Promise) return ["promise", carried((...ends) => void value.then(...(ends as [])))];
    if (Symbol.iterator in value && "next" in value)
      return ["iterator", carried((...args) => (value as Iterator<unknown>).next(...(args as [])))];
  }

  private revive(packed: Packed): unknown {
    if (packed[0] === "function") return packed[2] ? this.standInFor(packed[1]) : this.ownFunction(packed[1]);
    if (packed[0] === "instance") return this.instanceOf(packed[2], packed[1]);
    if (packed[0] === "error") {
      const [, className, name, message, fields] = packed;
      const builtIn = [TypeError, RangeError, SyntaxError, ReferenceError].find((type) => type.name === className);
      const error = Reflect.construct(builtIn ?? Error, [message], this.errorClass(className) ?? builtIn ?? Error);
      return Object.assign(error, this.unpack(fields), error.name === name ? {} : { name });
    }
    const next = this.unpack(packed[1]) as AnyFunction;
    return packed[0] === "promise" ? new Promise(next) : Iterator.from({ next } as Iterator<unknown>);
  }
}
