// Values cross the boundary as one flat run of float64s, which is quick and keeps NaN, the infinities and -0.
// The first holds the message's length, so that one array can carry message after message.
// This folder also runs inside the sandbox, so it avoids iterators and built-ins that a submission could replace.

export enum Tag {
  Undefined,
  Null,
  False,
  True,
  Number,
  String,
  BigInt,
  Numbers,
  Array,
  Object,
  Function,
  Error,
  Map,
  Set,
  Date,
  Opaque,
  /** Text with four characters to a cell. */
  LongString,
  Handle,
}

export type AnyFunction = (...args: unknown[]) => unknown;

/** What stays on its own side travels as a number. */
export interface Handles {
  idOf(fn: AnyFunction): number;
  functionOf(id: number): AnyFunction;
  /** False when no object can have a handle, so that plain data is not looked up. */
  keepsObjects?: boolean;
  /** Nothing for a value that is copied. The description says what to make for it, and is sent until it arrives. */
  handleOf?(value: object | symbol): [id: number, description?: unknown[]] | undefined;
  receive?(id: number, description: unknown): unknown;
}

/** How the subject's objects cross. */
export enum Crossing {
  /** All as copies. An instance becomes a plain object. */
  Copies,
  /** Data as copies. Whatever has behaviour stays, and is used through a stand-in. */
  Handles,
  /** Data keeps its identity too, and a change on either side reaches the other, as if there were no boundary. */
  Shared,
}

/** The first item of a handle's description. */
export enum Kind {
  Array,
  Record,
  Map,
  Set,
  Date,
  TypedArray,
  Symbol,
  Promise,
  /** The subject's, with its prototype. */
  Instance,
  /** The check's, with its methods. */
  Lent,
  RegExp,
}

/** A method of the check's, or else a getter and a setter. */
export type Method = [key: PropertyKey, call?: AnyFunction, get?: AnyFunction, set?: AnyFunction];

export const isWellKnown = (symbol: symbol): boolean =>
  Reflect.get(Symbol, symbol.description?.slice("Symbol.".length) ?? "") === symbol;

export const ERROR_TYPES = [Error, TypeError, RangeError, SyntaxError, ReferenceError, URIError, EvalError];

/** The prototypes that both sides have, which cross as their place here. Nothing leads from them to `Function`. */
export const PROTOTYPES: (object | null)[] = [
  null,
  ...[Object, Array, Map, Set, Date, RegExp, Promise, AggregateError, ...ERROR_TYPES].map((type) => type.prototype),
];

/** What `console.table` prints before its arguments. The host draws the table, so that it costs no fuel. */
export const TABLE_MARK = "\0table";

/** Stands in for something that cannot be copied, such as a promise or a symbol. */
export class Opaque {
  constructor(readonly label: string) {}
}

/** Thrown for a value that cannot cross at all. */
export class CannotCross extends Error {
  constructor(readonly kind: "too-large" | "cyclic" | "unreadable") {
    super(`This value cannot be passed to the grader (${kind})`);
  }
}

/** What one side asks of the other. A request is `[changes, Ask, target, operand, ...args]`. */
export enum Ask {
  // Either side asks these.
  Apply,
  Construct,
  Settle,
  // The check asks these of an object. The subject may only get a function's name and length.
  Get,
  Set,
  Has,
  Delete,
  Keys,
  Describe,
  Define,
  IsExtensible,
  PreventExtensions,
  Flatten,
  Source,
  // The check asks these of the subject as a whole.
  Export,
  Global,
  Configure,
  // Only the sandbox's runtime answers these.
  Provide,
  Load,
  Loaded,
  Hook,
  Unmute,
  MarkWork,
  Fire,
  // The sandbox's runtime asks these. No other request can reach into the check's side.
  Print,
  Trying,
  SetTimer,
  ClearTimer,
}

/** How a request ended. A reply is `[changes, Reply, value, ...more]`, where `more` is a call's arguments. */
export enum Reply {
  Returned,
  Threw,
  Refused,
}

/** The bits in which a property's attributes cross. */
export enum Attribute {
  Enumerable = 1,
  Configurable = 2,
  Writable = 4,
  Accessor = 8,
}

/** The global through which generated code reaches the runtime. */
export const RUNTIME = "__vecgrade";

/** Inside the sandbox, each file of a submission is named by this and a number. */
export const STUDENT_MODULE = "student:";
