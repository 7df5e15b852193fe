// The side that holds the code being checked: inside the sandbox for a submission, and in Node for trusted code.
import { DATA_SIZE } from "../limits.ts";
import { errorOf } from "./decode.ts";
import { encode, errorTexts, fieldsOf } from "./encode.ts";
import {
  type AnyFunction,
  Ask,
  Attribute,
  CannotCross,
  Crossing,
  Kind,
  type Method,
  PROTOTYPES,
  Reply,
} from "./protocol.ts";
import { describeCollection } from "./shared-data.ts";
import { Side } from "./side.ts";

const { apply, construct, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;
const { toString: functionSource } = Function.prototype;
const { slice, concat } = Array.prototype;
const plainPrototype = Object.prototype;

function describeProperty(target: object, key: PropertyKey): unknown[] {
  const found = getOwnPropertyDescriptor(target, key);
  if (!found) return [];
  const attributes =
    (found.enumerable ? Attribute.Enumerable : 0) |
    (found.configurable ? Attribute.Configurable : 0) |
    (found.writable ? Attribute.Writable : 0) |
    ("value" in found ? 0 : Attribute.Accessor);
  return [attributes, "value" in found ? found.value : found.get, found.set];
}

/** A promise that crosses as a copy is waited for by nobody, and in Node its failure would end the process. */
function unawaited(value: unknown): unknown {
  if (value instanceof Promise) value.catch(() => {});
  return value;
}

/** Fields of an object, given as `[key, value, …]`. */
function fromPairs(pairs: unknown[]): Record<string, unknown> {
  const fields: Record<string, unknown> = Object.create(null);
  for (let i = 0; i < pairs.length; i += 2) fields[pairs[i] as string] = pairs[i + 1];
  return fields;
}

function withMethods<T extends object>(object: T, methods: unknown): T {
  for (const [key, value, get, set] of methods as Method[]) {
    defineProperty(object, key, { ...(value ? { value, writable: true } : { get, set }), configurable: true });
  }
  return object;
}

/** A class that a check derives from one of the subject's. Its methods run in the check. */
function subclassOf(base: AnyFunction, methods: unknown): AnyFunction {
  function Subclass(): void {}
  Subclass.prototype = withMethods(Object.create(base.prototype), methods);
  return Subclass;
}

export class SubjectSide extends Side {
  exports: Record<string, unknown> = {};
  private readonly borrowed = new WeakSet<object>();
  /** Called just before and just after the subject's own code runs. */
  protected markWork?: () => void;

  /** `send` carries a request to the check's side, and returns the reply. */
  constructor(
    private readonly send: (request: Float64Array) => Float64Array,
    private readonly isProxy: (object: object) => boolean,
  ) {
    super(-1);
  }

  /** The reply to a request from the check's side. */
  answer(tape: Float64Array): Float64Array {
    const limit = this.sizeLimit + 2 * tape[0];
    const request = this.unpack(tape, DATA_SIZE);
    const args = apply(slice, request, [4]);
    const ask = request[1] as Ask;
    let reply: unknown[];
    this.markWork?.();
    try {
      // Calls are the common case, and each frame here is one fewer for recursion through a callback.
      reply =
        ask === Ask.Apply
          ? [undefined, Reply.Returned, unawaited(apply(request[2] as AnyFunction, request[3], args))]
          : this.perform(ask, request[2] as never, request[3] as never, args);
    } catch (error) {
      reply = [undefined, Reply.Threw, error];
    }
    this.markWork?.();
    // The check looks at what a call has made of its arguments.
    if (ask <= Ask.Construct) for (let i = 0; i < args.length; i++) reply[3 + i] = args[i];
    try {
      return ask === Ask.Flatten ? this.asCopies(() => this.pack(reply)) : this.pack(reply, limit);
    } catch (error) {
      // A getter in the result may throw.
      const failure =
        error instanceof CannotCross ? [undefined, Reply.Refused, error.kind] : [undefined, Reply.Threw, error];
      return this.asCopies(() => this.pack(failure));
    }
  }

  /** Makes a request of the check's side, and returns or throws what that does. */
  ask(request: unknown[]): unknown {
    return this.exchange(this.pack(request));
  }

  /** The same, for values that are only to be shown. */
  askWithCopies(request: unknown[], limit: number): unknown {
    return this.exchange(this.asCopies(() => this.pack(request, limit)));
  }

  protected perform(ask: Ask, target: AnyFunction, operand: string, args: unknown[]): unknown[] {
    const value = this.resultOf(ask, target, operand, args);
    const isList = ask === Ask.Keys || ask === Ask.Describe;
    return isList ? apply(concat, [undefined, Reply.Returned, undefined], [value]) : [undefined, Reply.Returned, value];
  }

  private resultOf(ask: Ask, target: AnyFunction, operand: string, args: unknown[]): unknown {
    switch (ask) {
      case Ask.Construct:
        return construct(target, args, operand ? subclassOf(target, operand) : target);
      case Ask.Get:
        return Reflect.get(target, operand, args[0] ?? target);
      case Ask.Set:
        return Reflect.set(target, operand, args[0], args[1] ?? target);
      case Ask.Has:
        return operand in target;
      case Ask.Delete:
        return Reflect.deleteProperty(target, operand);
      case Ask.Keys:
        return [...new Set([...ownKeys(target), ...this.gettersOf(target)])];
      case Ask.Describe:
        if (!this.gettersOf(target).includes(operand)) return describeProperty(target, operand);
        return [Attribute.Enumerable | Attribute.Configurable, Reflect.get(target, operand)];
      case Ask.Define:
        return defineProperty(target, operand, fromPairs(args));
      case Ask.IsExtensible:
        return Reflect.isExtensible(target);
      case Ask.PreventExtensions:
        return Reflect.preventExtensions(target);
      case Ask.Settle:
        return this.settle(target, operand, args[0]);
      case Ask.Flatten:
        return target;
      case Ask.Source:
        return apply(functionSource, target, []);
      case Ask.Export:
        return this.exports[operand];
      case Ask.Global:
        return this.keepInstance(Reflect.get(globalThis, operand));
      default:
        return this.configure(args[0] as Crossing, args[1] as number, args[2] as boolean);
    }
  }

  /** In a check, a class's getters count as fields, as they do in a copy. */
  private gettersOf(object: object): string[] {
    const isInstance =
      this.crossing !== Crossing.Shared && typeof object === "object" && !Object.hasOwn(object, "constructor");
    return isInstance ? fieldsOf(object).filter((key) => !Object.hasOwn(object, key)) : [];
  }

  private configure(crossing: Crossing, sizeLimit: number, startsTest: boolean): void {
    this.crossing = crossing;
    this.keepsObjects ||= crossing !== Crossing.Copies;
    this.sizeLimit = sizeLimit;
    if (startsTest) this.shared.startTest();
  }

  private exchange(request: Float64Array): unknown {
    const reply = this.unpack(this.send(request), DATA_SIZE);
    if (reply[1] !== Reply.Returned) throw reply[2];
    return reply[2];
  }

  private asCopies<T>(job: () => T): T {
    const { crossing, keepsObjects } = this;
    this.crossing = Crossing.Copies;
    this.keepsObjects = false;
    try {
      return job();
    } finally {
      this.crossing = crossing;
      this.keepsObjects = keepsObjects;
    }
  }

  /** Whether a plain object has a method or a getter of the subject's, and so cannot be copied. */
  private hasBehaviour(object: object): boolean {
    const keys = ownKeys(object);
    for (let i = 0; i < keys.length; i++) {
      const { value, get } = getOwnPropertyDescriptor(object, keys[i]) ?? {};
      if (get || typeof keys[i] === "symbol" || (typeof value === "function" && !this.isTheirs(value))) return true;
    }
    return false;
  }

  private keepInstance(object: object): object {
    if (!this.has(object)) this.keep(object, false, this.describeInstance(object));
    return object;
  }

  private describeInstance(object: object): unknown[] {
    const prototype = getPrototypeOf(object);
    const builtIn = PROTOTYPES.indexOf(prototype);
    const isError = object instanceof Error && !Object.hasOwn(object, "constructor");
    const extra = isError ? errorTexts(object) : Array.isArray(object);
    return [Kind.Instance, builtIn < 0 ? this.keepInstance(prototype as object) : builtIn, extra];
  }

  protected describe(object: object, isShared: boolean): unknown[] | undefined {
    if (this.crossing === Crossing.Copies) return undefined;
    if (this.isProxy(object)) return this.describeInstance(object);
    const prototype = getPrototypeOf(object);
    if (prototype === plainPrototype || prototype === null) {
      if (this.hasBehaviour(object)) return this.describeInstance(object);
      return isShared ? [Kind.Record, prototype === null] : undefined;
    }
    // A class's prototype is not an instance, whatever it extends.
    if (Object.hasOwn(object, "constructor")) return this.describeInstance(object);
    if (object instanceof Promise) return [Kind.Promise];
    const collection = describeCollection(object);
    const isData = collection && (PROTOTYPES.includes(prototype) || collection[0] === Kind.TypedArray);
    return isData ? (isShared ? collection : undefined) : this.describeInstance(object);
  }

  protected standInFor(description: unknown[]): object {
    if (description[0] === Kind.RegExp) return new RegExp(`${description[1]}`, `${description[2]}`);
    const [, methods, , error] = description;
    const object = withMethods(error ? errorOf(error) : {}, methods);
    if (!error) this.borrowed.add(object);
    return this.describedAgain(object, description);
  }

  protected describedAgain(lent: object, [kind, , fields]: unknown[]): object {
    return kind === Kind.Lent ? Object.defineProperties(lent, Object.getOwnPropertyDescriptors(fields ?? {})) : lent;
  }

  /** An object of the check's goes back with its fields, so that a change to one shows. */
  override handleOf(value: object | symbol): [number, unknown[]?] | undefined {
    const handle = super.handleOf(value);
    if (!handle || this.crossing === Crossing.Shared || !this.borrowed.has(value as object)) return handle;
    return [handle[0], [Kind.Lent, undefined, Object.fromEntries(Object.entries(value))]];
  }

  protected standInFunction(): AnyFunction {
    const side = this;
    function callback(this: unknown, ...args: unknown[]): unknown {
      // A copy of `this` would cost much, and be of no use.
      const receiver = !new.target && this && (side.crossing === Crossing.Shared || side.has(this)) ? this : undefined;
      const request: unknown[] = [undefined, new.target ? Ask.Construct : Ask.Apply, callback, receiver];
      for (let i = 0; i < args.length; i++) request[4 + i] = args[i];
      return side.exchange(side.keepsObjects ? side.pack(request) : encode(request, side, side.sizeLimit));
    }
    if (this.crossing === Crossing.Copies) return callback;
    const asked = (key: string): PropertyDescriptor => ({ get: () => this.ask([undefined, Ask.Get, callback, key]) });
    return Object.defineProperties(callback, { length: asked("length"), name: asked("name") });
  }

  protected notify(request: unknown[]): void {
    try {
      this.ask(request);
    } catch (error) {
      // The result cannot cross, so whoever waits for it gets the reason.
      this.ask([undefined, Ask.Settle, request[2], false, error]);
    }
  }
}
