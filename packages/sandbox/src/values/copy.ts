import { decode } from "./decode.ts";
import { encode } from "./encode.ts";
import type { AnyFunction, FunctionIds } from "./tape.ts";

/** A value as it would be after crossing the boundary, with each function in it replaced by `mapFunction`. */
export function copy<T>(value: T, mapFunction: (fn: AnyFunction) => unknown = (fn) => fn): T {
  const met: AnyFunction[] = [];
  const functions: FunctionIds = {
    idOf: (fn) => met.push(fn) - 1,
    functionOf: (id) => mapFunction(met[id]) as AnyFunction,
  };
  return decode(encode(value, functions), functions) as T;
}
