// Values cross the boundary as one flat run of float64s, which is quick and keeps NaN, the infinities and -0.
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
}

export type AnyFunction = (...args: unknown[]) => unknown;

/** Functions stay on their own side, and travel as numbers. */
export interface FunctionIds {
  idOf(fn: AnyFunction): number;
  functionOf(id: number): AnyFunction;
}

/** Stands in for something that cannot be copied, such as a promise or a symbol. */
export class Opaque {
  constructor(readonly label: string) {}
}

/** Thrown for a value that cannot cross at all. */
export class Refusal extends Error {
  constructor(readonly kind: "too-large" | "cyclic" | "unreadable") {
    super(`This value cannot be passed to the grader (${kind})`);
  }
}

/** What the host asks of the runtime inside the sandbox. Each request is `[Ask, ...operands]`. */
export enum Ask {
  Provide,
  Load,
  Awaited,
  Call,
  Apply,
  Source,
}

/** How a request ended. Each reply, in either direction, is `[Reply, value, args?]`. */
export enum Reply {
  Returned,
  Threw,
  Pending,
  Missing,
  Refused,
}

/** The global through which generated code reaches the runtime. */
export const RUNTIME = "__vecgrade";

/** Inside the sandbox, each file of a submission is named by this and a number. */
export const STUDENT_MODULE = "student:";

/** Numbers this side's functions, and makes stand-ins for the other side's. The two sides use opposite signs. */
export function functionTable(sign: 1 | -1, callOtherSide: (id: number, args: unknown[]) => unknown): FunctionIds {
  const ids = new Map<AnyFunction, number>();
  const functions: Record<number, AnyFunction> = Object.create(null);
  let count = 0;

  function remember(fn: AnyFunction, id: number): number {
    ids.set(fn, id);
    functions[id] = fn;
    return id;
  }

  return {
    idOf: (fn) => ids.get(fn) ?? remember(fn, sign * ++count),
    functionOf: (id) => functions[id] ?? functions[remember((...args) => callOtherSide(id, args), id)],
  };
}
