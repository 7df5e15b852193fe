// What the check's side and the subject's side of the boundary have in common: numbering what stays on one side,
// calling functions on the other, and passing on how a promise ends.
import { VALUE_SIZE } from "../limits.ts";
import { decode } from "./decode.ts";
import { encode } from "./encode.ts";
import { type AnyFunction, Ask, CannotCross, Crossing, type Handles, isWellKnown, Kind } from "./protocol.ts";
import { emptyCopy, SharedData } from "./shared-data.ts";

const { apply } = Reflect;
const { isArray } = Array;
const { then } = Promise.prototype;

const describeSymbol = (symbol: symbol): unknown[] => [
  Kind.Symbol,
  symbol.description ?? "",
  isWellKnown(symbol),
  Symbol.keyFor(symbol) !== undefined,
];

function symbolOf([, text, isBuiltIn, isRegistered]: unknown[]): symbol {
  const wellKnown = isBuiltIn && Reflect.get(Symbol, String(text).slice("Symbol.".length));
  if (typeof wellKnown === "symbol") return wellKnown;
  return isRegistered ? Symbol.for(String(text)) : Symbol(String(text));
}

export abstract class Side implements Handles {
  crossing = Crossing.Copies;
  keepsObjects = false;
  /** The most cells in a message from the subject. */
  protected sizeLimit = VALUE_SIZE;
  protected readonly shared = new SharedData();
  private readonly ids = new Map<unknown, number>();
  private readonly values: Record<number, unknown> = Object.create(null);
  private count = 0;
  /** The descriptions that the other side has not had, and the handles in the message being written. */
  private readonly unsent = new Map<number, unknown[]>();
  private sending: number[] = [];
  private readonly settlers = new Map<unknown, AnyFunction[]>();
  /** What the message being read may still allocate. */
  private room = 0;

  /** The two sides number their values with opposite signs. */
  constructor(private readonly sign: 1 | -1) {}

  /** What to make for an object that has behaviour, or for data if `isShared`. Nothing means that it is copied. */
  protected abstract describe(object: object, isShared: boolean): unknown[] | undefined;
  protected abstract standInFor(description: unknown[]): object;
  protected abstract standInFunction(): AnyFunction;
  /** What an object of the check's stands for when its fields cross once more. */
  protected abstract describedAgain(lent: object, description: unknown[]): unknown;
  /** Makes a request for which nobody waits. */
  protected abstract notify(request: unknown[]): void;
  protected vet?(record: object, contents: unknown[]): void;

  /** Whether this stands in for something of the other side's. */
  isTheirs(value: unknown): boolean {
    return (this.ids.get(value) ?? 0) * this.sign < 0;
  }

  idOf(fn: AnyFunction): number {
    return this.ids.get(fn) ?? this.remember(fn, this.sign * ++this.count);
  }

  functionOf(id: number): AnyFunction {
    if (!(id in this.values)) this.rememberTheirs(this.standInFunction(), id);
    return this.values[id] as AnyFunction;
  }

  handleOf(value: object | symbol): [number, unknown[]?] | undefined {
    const id = this.ids.get(value) ?? this.keep(value, false);
    if (id === undefined) return undefined;
    const description = this.unsent.get(id);
    if (description) this.sending.push(id);
    return [id, description];
  }

  receive(id: number, description: unknown): unknown {
    if (id in this.values)
      return description ? this.describedAgain(this.values[id] as object, description as unknown[]) : this.values[id];
    if (!isArray(description)) throw new CannotCross("unreadable");
    const kind = description[0];
    if (kind === Kind.TypedArray) this.room -= Math.abs(description[2]);
    if (!(this.room >= 0)) throw new CannotCross("too-large");
    const data = emptyCopy(description);
    const value =
      data ??
      (kind === Kind.Symbol
        ? symbolOf(description)
        : kind === Kind.Promise
          ? this.promise()
          : this.standInFor(description));
    if (data || (kind === Kind.Lent && this.crossing === Crossing.Shared)) this.shared.add(value as object, kind);
    this.rememberTheirs(value, id);
    this.keepsObjects = true;
    return value;
  }

  /** Gives a value a handle, if it is to have one. */
  protected keep(value: object | symbol, isShared: boolean, given?: unknown[]): number | undefined {
    const description = given ?? (typeof value === "symbol" ? describeSymbol(value) : this.describe(value, isShared));
    if (!description) return undefined;
    const kind = description[0] as Kind;
    if (isShared && (kind < Kind.Symbol || kind === Kind.Lent)) this.shared.add(value as object, kind);
    if (kind === Kind.Promise) {
      const passOn = (isKept: boolean) => (result: unknown) =>
        this.notify([undefined, Ask.Settle, value, isKept, result]);
      apply(then, value, [passOn(true), passOn(false)]);
    }
    const id = this.remember(value, this.sign * ++this.count);
    this.unsent.set(id, description);
    return id;
  }

  has(value: unknown): boolean {
    return this.ids.has(value);
  }

  protected settle(promise: unknown, isKept: unknown, result: unknown): void {
    this.settlers.get(promise)?.[isKept ? 0 : 1](result);
    this.settlers.delete(promise);
  }

  /** The message's first item is left empty for the changes to shared data. */
  protected pack(message: unknown[], limit = this.sizeLimit): Float64Array {
    if (this.crossing === Crossing.Shared) {
      message[0] = this.shared.changesIn(message, (object) => this.ids.has(object) || this.keep(object, true));
    }
    if (!this.keepsObjects) return encode(message, this, limit);
    const sending: number[] = [];
    const outer = this.sending;
    this.sending = sending;
    try {
      const tape = encode(message, this, limit);
      for (let i = 0; i < sending.length; i++) this.unsent.delete(sending[i]);
      return tape;
    } finally {
      this.sending = outer;
    }
  }

  protected unpack(tape: Float64Array, limit = this.sizeLimit): unknown[] {
    this.room = tape[0];
    const message = decode(tape, this, limit);
    if (!isArray(message)) throw new CannotCross("unreadable");
    if (message[0] !== undefined) this.shared.apply(message[0], this.vet?.bind(this));
    return message;
  }

  private promise(): Promise<unknown> {
    let settlers: AnyFunction[] = [];
    const promise = new Promise((resolve, reject) => {
      settlers = [resolve, reject];
    });
    this.settlers.set(promise, settlers);
    // A promise that nobody waits for must not end the process by failing.
    apply(then, promise, [undefined, () => {}]);
    return promise;
  }

  private remember(value: unknown, id: number): number {
    this.ids.set(value, id);
    this.values[id] = value;
    return id;
  }

  private rememberTheirs(value: unknown, id: number): void {
    if (!(id * this.sign < 0)) throw new CannotCross("unreadable");
    this.remember(value, id);
  }
}
