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
