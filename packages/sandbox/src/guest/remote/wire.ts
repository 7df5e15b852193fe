// Lets code in one sandbox use a module in another, through the module's public names alone. Both ends are inside
// sandboxes, and the host only passes copies of plain data from one to the other.
import type { AnyFunction } from "../../boundary/protocol.ts";
import type { Twins, Update } from "./twins.ts";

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

// Each character of a field's name would be copied by an interpreter at both ends, so all that crosses is lists.

/** Some values, and what is new in the data that the two ends share. */
export type Message = [tokens: unknown[], updates: Update[]];

/** `name` is an export, and `member` one of its members, or of the instance `self`. */
export type Target = [action: "call" | "new" | "get" | "set", name: string, member?: string, self?: number];

/**
 * The message holds the surroundings, if they have changed, and then the arguments.
 * `forgets` says to empty the tables of twins first.
 */
export type Request = [target: Target, message: Message, startsTest: boolean, forgets: boolean];

/** The message holds what was returned or thrown. */
export type Response = [message: Message, threw: boolean];

/** Calls a function that the other end has sent, by its number. The message holds `this`, and then the arguments. */
export type CallBack = (id: number, message: Message) => Response;

const WELL_KNOWN = new Map([
  ["[Symbol.iterator]", Symbol.iterator as symbol],
  ["[Symbol.asyncIterator]", Symbol.asyncIterator],
]);
export const keyOf = (member: string): PropertyKey => WELL_KNOWN.get(member) ?? member;

/** Anything but a primitive crosses as one of these. */
type Token =
  | [twin: number]
  | [kind: "copy", value: object]
  | [kind: "instance", className: string, id: number]
  | [kind: "function", id: number, isSenders: boolean]
  | [kind: "promise" | "iterator" | "async iterator", next: unknown];

/** A method or an accessor that an object has from its class. */
export type Inherited = [key: string, value: unknown, get: unknown, set: unknown];

type Form =
  | [kind: "built-in", name: string]
  | [kind: "object", inherited: Inherited[]]
  | [kind: "error", className: string, name: string, message: string];

const ERRORS = [TypeError, RangeError, SyntaxError, ReferenceError];
const COLLECTION = /^(?:Map|Set|Date|\w*Array)$/;
const tagOf = (object: object): string => Object.prototype.toString.call(object).slice(8, -1);

/** One end. Instances and functions cross as numbers, and nothing of an error's stack crosses at all. */
export abstract class Wire {
  /** The functions that have crossed: this end's, and stand-ins for the other's. */
  private readonly ours: AnyFunction[] = [];
  private readonly theirs = new Map<number, AnyFunction>();
  private readonly functionTokens = new Map<unknown, Token>();

  constructor(
    private readonly callOther: CallBack,
    protected readonly twins: Twins,
  ) {}

  /** The exported class that this is an instance of, if any. */
  protected abstract classOf(object: object): string | undefined;
  protected abstract idOf(instance: object): number;
  protected abstract instanceOf(id: number, className: string): unknown;
  protected errorClass?(className: string): ErrorConstructor | undefined;
  /** What the other end may use of an object of any other class, beside its fields. */
  protected inheritedBy?(object: object): Inherited[];

  protected messageOf(error: Error): string {
    return error.message;
  }

  readonly callOwn: CallBack = (id, message) =>
    this.respond(message, ([self, ...args]) => (this.ownFunction(id) as AnyFunction).apply(self, args));

  /** Sends values, and returns or throws what comes back. */
  protected exchange(values: unknown[], send: (message: Message) => Response): unknown {
    const [message, threw] = send(this.write(values));
    const [value] = this.read(message);
    if (threw) throw value;
    return value;
  }

  protected respond(message: Message, perform: (values: unknown[]) => unknown): Response {
    const values = this.read(message);
    let [value, threw] = [undefined as unknown, false];
    try {
      value = perform(values);
    } catch (error) {
      [value, threw] = [error, true];
    }
    // The call may have changed any part of its arguments.
    for (const given of values) if (this.twins.has(given as object)) this.twins.mention(given as object);
    return [this.write([value]), threw];
  }

  private write(values: unknown[]): Message {
    const tokens = values.map(this.pack);
    return [tokens, this.twins.updates(this.pack, (object) => this.formOf(object))];
  }

  private read([tokens, updates]: Message): unknown[] {
    this.twins.apply(updates, this.unpack, (form, size) => this.make(form as Form | undefined, size));
    return tokens.map(this.unpack);
  }

  private readonly pack = (value: unknown): unknown => {
    if (typeof value === "function") return this.packFunction(value as AnyFunction);
    return typeof value === "object" && value !== null ? this.packObject(value) : value;
  };

  private packFunction(fn: AnyFunction): Token | undefined {
    if (!this.functionTokens.has(fn)) this.functionTokens.set(fn, ["function", this.ours.push(fn) - 1, true]);
    return this.functionTokens.get(fn);
  }

  private packObject(value: object): Token {
    if (Array.isArray(value) || value instanceof Error || this.twins.has(value)) return [this.twins.mention(value)];
    const className = this.classOf(value);
    if (className) return ["instance", className, this.idOf(value)];
    if (value instanceof Promise) return ["promise", this.pack((...ends: []) => void value.then(...ends))];
    if ("next" in value && (Symbol.iterator in value || Symbol.asyncIterator in value)) {
      const next = this.pack((...args: []) => (value as Iterator<unknown>).next(...args));
      return [Symbol.iterator in value ? "iterator" : "async iterator", next];
    }
    const tag = tagOf(value);
    return tag === "Object" || COLLECTION.test(tag) ? [this.twins.mention(value)] : ["copy", value];
  }

  private readonly unpack = (value: unknown): unknown => {
    if (!Array.isArray(value)) return value;
    const token = value as Token;
    if (token.length === 1) return this.twins.objectOf(token[0]);
    if (token[0] === "copy") return token[1];
    if (token[0] === "function") return token[2] ? this.standInFor(token[1]) : this.ownFunction(token[1]);
    if (token[0] === "instance") return this.instanceOf(token[2], token[1]);
    const next = this.unpack(token[1]) as AnyFunction;
    if (token[0] === "promise") return new Promise(next);
    const iterator = { next: (...args: unknown[]) => next(...args) };
    if (token[0] === "iterator") return Iterator.from(iterator as Iterator<unknown>);
    return Object.assign(iterator, { [Symbol.asyncIterator]: () => iterator });
  };

  /** A plain list, which most data is, needs none. */
  private formOf(object: object): Form | undefined {
    if (Array.isArray(object)) return undefined;
    if (object instanceof Error) {
      const className = this.classOf(object) ?? ERRORS.find((type) => object instanceof type)?.name ?? "Error";
      return ["error", className, object.name, this.messageOf(object)];
    }
    if (COLLECTION.test(tagOf(object))) return ["built-in", tagOf(object)];
    const inherited = this.inheritedBy?.(object) ?? [];
    return ["object", inherited.map(([key, ...parts]) => [key, ...parts.map(this.pack)] as Inherited)];
  }

  private make(form: Form | undefined, size: number): object {
    if (!form) return [];
    if (form[0] === "error") {
      const [, className, name, message] = form;
      const builtIn = ERRORS.find((type) => type.name === className) ?? Error;
      const error = Reflect.construct(builtIn, [message], this.errorClass?.(className) ?? builtIn);
      return Object.defineProperty(error, "name", { value: name, writable: true, configurable: true });
    }
    if (form[0] === "built-in") {
      const name = `${form[1]}`;
      if (!COLLECTION.test(name)) throw new TypeError("This is not data");
      return Reflect.construct(Reflect.get(globalThis, name), /.Array$/.test(name) ? [size] : []);
    }
    const members = form[1].map(([key, ...parts]) => {
      const [value, get, set] = parts.map(this.unpack);
      return [keyOf(key), value ? { value, writable: true } : { get, set }];
    });
    return members.length > 0 ? Object.create(Object.defineProperties({}, Object.fromEntries(members))) : {};
  }

  private ownFunction(id: number): AnyFunction | undefined {
    return Number.isInteger(id) ? this.ours[id] : undefined;
  }

  private standInFor(id: number): AnyFunction | undefined {
    if (!this.theirs.has(id)) {
      const wire = this;
      function standIn(this: unknown, ...args: unknown[]): unknown {
        return wire.exchange([wire.receiverOf(this), ...args], (message) => wire.callOther(id, message));
      }
      this.theirs.set(id, standIn);
      this.functionTokens.set(standIn, ["function", id, false]);
    }
    return this.theirs.get(id);
  }

  /** A callback's `this` crosses only if it has crossed already. It may be a private part of the caller. */
  private receiverOf(self: unknown): unknown {
    return this.twins.has(self as object) ? self : undefined;
  }
}
