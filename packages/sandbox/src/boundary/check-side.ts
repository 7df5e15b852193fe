// The side that holds the check. The subject can do just one thing here: call a function that it was given.
import type { VirtualClock } from "../clock.ts";
import { Fault, type Location } from "../fault.ts";
import { DATA_SIZE, TIMERS_FIRED, VALUE_SIZE, WRITTEN_SIZE } from "../limits.ts";
import type { CallResult, Listener, Printer, Session } from "../session.ts";
import { keepBuiltIns } from "./built-ins.ts";
import { decode, errorOf, mayBeHuge } from "./decode.ts";
import { encode, errorTexts, fieldsOf } from "./encode.ts";
import {
  type AnyFunction,
  Ask,
  CannotCross,
  Crossing,
  Kind,
  type Method,
  Opaque,
  PROTOTYPES,
  Reply,
} from "./protocol.ts";
import { describeCollection } from "./shared-data.ts";
import { Side } from "./side.ts";
import { type Owner, standIn } from "./stand-in.ts";

const PROTOCOLS: PropertyKey[] = [Symbol.iterator, Symbol.asyncIterator, Symbol.toPrimitive];

/** A function for each method of one of the check's objects, tied to that object. Its prototypes never cross. */
function methodsOf(object: object, withGetters: boolean, onCall: () => void): Method[] {
  const methods = new Map<PropertyKey, Method>();
  for (let holder = object; !PROTOTYPES.includes(holder); holder = Object.getPrototypeOf(holder)) {
    for (const key of Reflect.ownKeys(holder)) {
      const isMethod = typeof key === "symbol" ? PROTOCOLS.includes(key) : holder !== object && key !== "constructor";
      if (!isMethod || methods.has(key) || holder === Function.prototype) continue;
      const { value, get, set } = Reflect.getOwnPropertyDescriptor(holder, key) ?? {};
      const tied = (fn: unknown): AnyFunction | undefined => (fn as AnyFunction | undefined)?.bind(object);
      if (typeof value === "function")
        methods.set(key, [key, (...args) => onCall() ?? Reflect.get(object, key).apply(object, args)]);
      else if (get && withGetters) methods.set(key, [key, undefined, tied(get), tied(set)]);
    }
  }
  return [...methods.values()];
}

/** A class's prototype, or one of the engine's own functions, such as `Function`. */
function isMachinery(value: object): boolean {
  if (typeof value !== "function") return Object.getOwnPropertyDescriptor(value, "constructor")?.enumerable === false;
  return !value.name.startsWith("bound ") && Function.prototype.toString.call(value).endsWith("{ [native code] }");
}

const isNumeric = (value: unknown): boolean =>
  Array.isArray(value) ? value.every(isNumeric) : typeof value !== "string" && typeof value !== "object";

/** Whether a copy that has been to the subject and back holds what the original does. */
function isCopyOf(copy: unknown, original: unknown): boolean {
  if (Object.is(copy, original) || copy instanceof Opaque) return true;
  if (Object(copy) !== copy || Object(original) !== original) return false;
  if (copy instanceof Date) return Object.is(Number(copy), Number(original));
  const partsOf = (value: object): unknown[] =>
    Symbol.iterator in value
      ? [...(value as unknown[])]
      : fieldsOf(value).flatMap((key) => [key, Reflect.get(value, key)]);
  const [mine, theirs] = [partsOf(copy as object), partsOf(original as object)];
  return mine.length === theirs.length && mine.every((part, i) => isCopyOf(part, theirs[i]));
}

/** A matcher calls these on data, so the answer must not put one of the test's own functions there. */
const ASKED_OF_DATA = new Set<unknown>(["asymmetricMatch", "indexOf"]);

const RUN_IS_OVER = new Error("This run is over");

const { nextTick } = process;
/** A tick that is queued by a promise callback runs when no such callback is left, and before any real timer or I/O. */
const promiseCallbacksDone = (): Promise<void> => new Promise((resolve) => queueMicrotask(() => nextTick(resolve)));

export abstract class CheckSide extends Side implements Omit<Session, "intercept" | "exportNames">, Owner {
  override keepsObjects = true;
  listener?: Listener;
  distrustsThen = false;
  handedOver = 0;
  fault?: Error;
  abstract readonly fuel: Session["fuel"];
  /** How many requests are under way, one inside another. */
  protected depth = 0;
  /** Each stand-in, with the copy that it holds if it is an error. */
  private readonly standIns = new WeakMap<object, Error | undefined>();
  private readonly whenIdle: (() => void)[] = [];
  /** Each object of the check's that has crossed with its methods, and whether one has been called since. */
  private readonly lent = new WeakMap<object, boolean>();
  private restoreBuiltIns?: () => boolean;

  constructor(readonly clock: VirtualClock) {
    super(1);
  }

  protected abstract transmit(request: Float64Array): Float64Array;
  /** Runs a request, under whatever limits there are. */
  protected abstract inside<T>(job: () => T): T;
  protected locate?(thrown: unknown): Location | undefined;
  /** Comes before each request that may run the subject's code. */
  protected prepare?(printer: Printer | undefined): void;

  exported(name: string): unknown {
    const { handedOver } = this;
    const value = this.unwrap(this.request(Ask.Export, undefined, name));
    this.handedOver = handedOver;
    return value;
  }

  call(name: string, args: unknown[], printer?: Printer): CallResult {
    const fn = this.exportedFunction(name);
    if (this.depth === 0) this.fuel.renew();
    this.prepare?.(printer);
    return this.request(Ask.Apply, fn, undefined, args);
  }

  global(name: string): object {
    return this.unwrap(this.request(Ask.Global, undefined, name)) as object;
  }

  sourceOf(name: string): string {
    return String(this.request(Ask.Source, this.exportedFunction(name)).value);
  }

  cross(crossing: Crossing, startsTest = false): void {
    if (crossing === this.crossing && !startsTest) return;
    this.crossing = crossing;
    this.sizeLimit = crossing === Crossing.Shared ? DATA_SIZE : VALUE_SIZE;
    if (startsTest) this.shared.startTest();
    if (crossing === Crossing.Shared) this.restoreBuiltIns ??= keepBuiltIns();
    this.request(Ask.Configure, undefined, undefined, [crossing, this.sizeLimit, startsTest]);
  }

  isStandIn(value: unknown): boolean {
    return this.standIns.has(value as object) || (value instanceof Promise && this.isTheirs(value));
  }

  flattened(standIn: object): unknown {
    return this.standIns.get(standIn) ?? this.unwrap(this.request(Ask.Flatten, standIn));
  }

  echoOf(value: unknown): unknown {
    return decode(encode(value, this, DATA_SIZE), this, DATA_SIZE);
  }

  advanceClock(ms: number): void {
    if (this.depth > 0) this.clock.ms += ms;
    else this.clock.advance(ms);
  }

  async settled<T>(promise: Promise<T>): Promise<T> {
    let hasEnded = false;
    const end = (): boolean => (hasEnded = true);
    promise.then(end, end);
    for (let left = TIMERS_FIRED.inOneWait; ; ) {
      await promiseCallbacksDone();
      if (this.fault) throw this.fault;
      if (hasEnded) return promise;
      const waiting = this.whenIdle.shift();
      if (waiting) waiting();
      else if (left-- === 0 || this.clock.isFake || !this.fireUnheeded()) throw new Fault("never-settles");
    }
  }

  idle(): Promise<void> {
    return new Promise((resolve) => this.whenIdle.push(resolve));
  }

  guardBuiltIns(): void {
    if (!this.restoreBuiltIns?.()) return;
    this.fault ??= new Fault("unreadable");
    throw this.fault;
  }

  /** A stand-in that outlives its run must not reach the next one. */
  close(): void {
    this.restoreBuiltIns?.();
    this.fault ??= RUN_IS_OVER;
  }

  use(ask: Ask, target: object, operand?: unknown, args: unknown[] = []): unknown {
    const perform = (printer?: Printer): CallResult => {
      this.prepare?.(printer);
      const result = this.request(ask, target, operand, args);
      return operand === "then" && ask === Ask.Get ? { ...result, value: this.vetThen(target, result.value) } : result;
    };
    return this.listener ? this.listener.onUse({ ask, target, operand, args }, perform) : this.unwrap(perform());
  }

  list(ask: Ask, target: object, operand?: unknown): unknown[] {
    const result = this.request(ask, target, operand);
    this.unwrap(result);
    return result.args;
  }

  override handleOf(value: object | symbol): [number, unknown[]?] | undefined {
    // The common case is a plain list, which has a handle only if it is shared.
    if (this.crossing === Crossing.Copies && Array.isArray(value)) return undefined;
    const handle = super.handleOf(value);
    // Unless they are kept in step, the fields may have changed since it was last passed.
    const isStale = handle && !handle[1] && this.crossing !== Crossing.Shared && this.lent.has(value as object);
    if (!isStale) return handle;
    if (this.depth === 0) this.lent.set(value as object, false);
    return [handle[0], [Kind.Lent, undefined, this.fieldsIn(value as object)]];
  }

  /** If the subject has changed its copy of the fields, that copy comes back in place of the object. */
  protected describedAgain(object: object, [, , fields]: unknown[]): unknown {
    return this.lent.get(object) === false && !isCopyOf(fields, this.fieldsIn(object)) ? fields : object;
  }

  protected override unpack(tape: Float64Array, limit?: number): unknown[] {
    const message = super.unpack(tape, limit);
    const changes = message[0] as unknown[] | undefined;
    if (changes?.length && this.shared.writtenSize(changes) > WRITTEN_SIZE) throw new CannotCross("too-large");
    return message;
  }

  /** Fires the next timer. An error that it throws reaches only the listener. */
  protected fireUnheeded(): boolean {
    try {
      return this.clock.fireNext();
    } catch (error) {
      this.listener?.onThrow?.(error);
      return !this.fault;
    }
  }

  protected request(ask: Ask, target?: unknown, operand?: unknown, args: unknown[] = []): CallResult {
    if (this.fault) throw this.fault;
    const tape = this.pack([undefined, ask, target, operand, ...args], DATA_SIZE);
    const limit = this.sizeLimit + 2 * tape[0];
    return this.inside(() => this.resultOf(this.unpack(this.transmit(tape), limit)));
  }

  protected resultOf([, reply, value, ...args]: unknown[]): CallResult {
    if (reply === Reply.Refused) throw new Fault(value === "cyclic" ? "cyclic" : "too-large");
    const threw = reply !== Reply.Returned;
    return { value, threw, args, locate: () => (threw ? this.locate?.(value) : undefined) };
  }

  /** The reply to one of the subject's requests. */
  protected answer(request: Float64Array): Float64Array {
    try {
      const [, ask, target, operand, ...args] = this.unpack(request);
      return this.pack([undefined, Reply.Returned, this.serve(ask as Ask, target, operand, args)], DATA_SIZE);
    } catch (error) {
      return this.pack([undefined, Reply.Threw, this.listener?.onThrow?.(error) ?? error], DATA_SIZE);
    }
  }

  protected serve(ask: Ask, target: unknown, operand: unknown, args: unknown[]): unknown {
    if (ask === Ask.Get)
      return typeof target !== "function" ? undefined : operand === "name" ? target.name : target.length;
    // Numbers cannot name a built-in, and most callbacks get nothing else.
    if (ask <= Ask.Construct && !this.restoreBuiltIns && !args.every(isNumeric)) this.restoreBuiltIns = keepBuiltIns();
    if (ask === Ask.Apply) return Reflect.apply(target as AnyFunction, operand, args);
    if (ask === Ask.Construct) return Reflect.construct(target as AnyFunction, args);
    if (ask !== Ask.Settle || this.fault) return undefined;
    const result = this.resultOf([undefined, operand ? Reply.Returned : Reply.Threw, args[0]]);
    return this.settle(target, operand, this.listener?.onSettled ? this.listener.onSettled(target, result) : args[0]);
  }

  protected notify([, ask, promise, isKept, result]: unknown[]): void {
    try {
      this.request(ask as Ask, promise, isKept, [isKept ? result : (this.listener?.onThrow?.(result) ?? result)]);
    } catch (error) {
      // Whoever is waiting finds this.
      this.fault ??= error instanceof CannotCross ? new Fault(error.kind) : (error as Error);
    }
  }

  protected describe(object: object, isShared: boolean): unknown[] | undefined {
    if (isMachinery(object)) return undefined;
    const collection = describeCollection(object);
    if (collection) return isShared ? collection : undefined;
    if (object instanceof Promise) return [Kind.Promise];
    if (object instanceof RegExp) return [Kind.RegExp, object.source, object.flags];
    const prototype = Object.getPrototypeOf(object);
    const isPlain = (prototype === Object.prototype || !prototype) && !PROTOCOLS.some((key) => key in object);
    if (isPlain) return isShared ? [Kind.Record, !prototype] : undefined;
    const methods = methodsOf(object, isShared, () => void this.lent.set(object, true));
    if (methods.length === 0 && !isShared && !(object instanceof Error)) return undefined;
    this.lent.set(object, false);
    return [
      Kind.Lent,
      methods,
      isShared ? undefined : this.fieldsIn(object),
      object instanceof Error && errorTexts(object),
    ];
  }

  protected standInFor([kind, prototype, extra]: unknown[]): object {
    const parent = typeof prototype === "number" ? PROTOTYPES[prototype] : (prototype as object);
    const isKnown = typeof prototype === "number" ? parent !== undefined : this.standIns.has(prototype as object);
    if (kind !== Kind.Instance || !isKnown) throw new CannotCross("unreadable");
    if (!Array.isArray(extra)) {
      // A prototype is counted with its instance, if that is no error.
      if (!(parent instanceof Error || parent === Error.prototype)) this.handedOver++;
      return this.noted(standIn(Object.setPrototypeOf(extra === true ? [] : {}, parent), this));
    }
    const copy = errorOf(extra);
    const local = Object.create(parent);
    for (const key of ["name", "message", "stack"] as const) {
      Object.defineProperty(local, key, { value: copy[key], configurable: true, writable: true });
    }
    return this.noted(standIn(local, this, true), copy);
  }

  protected standInFunction(): AnyFunction {
    // A bound function can be called with `new`, and has no fixed property that the real one might lack.
    return this.noted(standIn(function target(): void {}.bind(undefined), this));
  }

  override idOf(fn: AnyFunction): number {
    // Given a callback such as `(object, key) => object[key]`, the subject could ask for a constructor, and go on from there.
    if (this.depth > 0 && !this.has(fn) && isMachinery(fn)) throw new CannotCross("unreadable");
    return super.idOf(fn);
  }

  override functionOf(id: number): AnyFunction {
    if (id < 0 && this.depth > 0) this.handedOver++;
    return super.functionOf(id);
  }

  override receive(id: number, description: unknown): unknown {
    if (Array.isArray(description) && description[0] === Kind.Promise) this.handedOver++;
    return super.receive(id, description);
  }

  protected override vet(record: object, contents: unknown[]): void {
    for (let i = 0; i < contents.length; i += 2) {
      const isNew =
        typeof contents[i + 1] === "function" && Reflect.get(record, contents[i] as string) !== contents[i + 1];
      if (isNew && ASKED_OF_DATA.has(contents[i]) && !this.isTheirs(contents[i + 1]))
        contents[i + 1] = new Opaque("a function");
      if (isNew && contents[i] === "then") contents[i + 1] = this.vetThen(record, contents[i + 1]);
      // Array.from({ length: 1e9 }) would exhaust our memory.
      const isOdd = contents[i] === "length" && !this.isStandIn(contents[i + 1]);
      if (isOdd && mayBeHuge(contents[i + 1], DATA_SIZE)) throw new CannotCross("too-large");
    }
  }

  private vetThen(owner: object, then: unknown): unknown {
    if (!this.distrustsThen || typeof then !== "function") return then;
    return (onKept: AnyFunction, onBroken: AnyFunction) =>
      new Promise((resolve, reject) => Reflect.apply(then, owner, [resolve, reject])).then(onKept, onBroken);
  }

  private fieldsIn(object: object): object {
    return Object.fromEntries(fieldsOf(object).map((key) => [key, Reflect.get(object, key)]));
  }

  private noted<T extends object>(standIn: T, error?: Error): T {
    this.standIns.set(standIn, error);
    return standIn;
  }

  private exportedFunction(name: string): unknown {
    const fn = this.exported(name);
    if (typeof fn !== "function") throw new Fault("missing-export", name);
    return fn;
  }

  private unwrap({ value, threw }: CallResult): unknown {
    if (threw) throw value;
    return value;
  }
}
