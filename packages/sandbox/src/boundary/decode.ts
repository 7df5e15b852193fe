import { VALUE_DEPTH, VALUE_SIZE } from "../limits.ts";
import { encode } from "./encode.ts";
import { type AnyFunction, type FunctionIds, Opaque, Refusal, Tag } from "./protocol.ts";

const { defineProperty } = Object;
const { fromCharCode } = String;

// The message being read. It may be forged, so every count is checked before it is used.
let tape: Float64Array;
let at = 0;
let size = 0;
let functions: FunctionIds;

function readText(length: number): string {
  const cells = tape;
  let text = "";
  for (let i = at, end = at + length; i < end; ) text += fromCharCode(cells[i++]);
  at += length;
  return text;
}

function readString(depth: number): string {
  const value = read(depth + 1);
  if (typeof value !== "string") throw new Refusal("unreadable");
  return value;
}

/** Whether this could turn into a huge number, found out without running any of the sender's functions. */
function mayBeHuge(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 1 && mayBeHuge(value[0]);
  if (typeof value !== "object" || value === null || value instanceof Date) return Number(value) > VALUE_SIZE;
  return Object.hasOwn(value, "valueOf") || Object.hasOwn(value, "toString");
}

function readObject(fields: number, depth: number): object {
  const object: { length?: unknown } = {};
  for (let i = 0; i < fields; i++) {
    const key = readString(depth);
    defineProperty(object, key, { value: read(depth + 1), enumerable: true, writable: true, configurable: true });
  }
  // Array.from({ length: 1e9 }) would exhaust the reader's memory.
  if (object.length !== undefined && mayBeHuge(object.length)) throw new Refusal("too-large");
  return object;
}

function readError(depth: number): Error {
  const name = readString(depth);
  const message = readString(depth);
  // Taking a stack trace is slow, and this one would only be replaced.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  const error = new Error(message);
  Error.stackTraceLimit = stackTraceLimit;
  error.name = name;
  error.stack = readString(depth);
  return error;
}

function readRare(tag: Tag, count: number, depth: number): unknown {
  switch (tag) {
    case Tag.Undefined:
      return undefined;
    case Tag.String:
      return readText(count);
    case Tag.False:
    case Tag.True:
      return tag === Tag.True;
    case Tag.Object:
      return readObject(count, depth);
    case Tag.Error:
      return readError(depth);
    case Tag.Null:
      return null;
    case Tag.BigInt:
      return BigInt(readText(count));
    case Tag.Map:
      return new Map(read(depth + 1) as [unknown, unknown][]);
    case Tag.Set:
      return new Set(read(depth + 1) as unknown[]);
    case Tag.Opaque:
      return new Opaque(readText(count));
    default:
      throw new Refusal("unreadable");
  }
}

function read(depth: number): unknown {
  const cells = tape;
  const tag: Tag = cells[at];
  const operand = cells[at + 1];
  at += 2;
  if (tag === Tag.Number) return operand;
  if (tag === Tag.Function) return functions.functionOf(operand);
  if (tag === Tag.Date) return new Date(operand);
  if (operand !== operand >>> 0 || operand > size - at || depth > VALUE_DEPTH + 1) throw new Refusal("unreadable");
  if (tag !== Tag.Numbers && tag !== Tag.Array) return readRare(tag, operand, depth);

  const items: unknown[] = [];
  if (tag === Tag.Array) {
    for (let i = 0; i < operand; i++) items[i] = read(depth + 1);
  } else {
    for (let i = 0, first = at; i < operand; i++) items[i] = cells[first + i];
    at += operand;
  }
  return items;
}

export function decode(message: Float64Array, ids: FunctionIds): unknown {
  tape = message;
  size = tape.length;
  at = 0;
  functions = ids;
  if (size > VALUE_SIZE) throw new Refusal("too-large");
  return read(0);
}

/** A value as it would be after crossing the boundary, with each function in it replaced by `mapFunction`. */
export function copy<T>(value: T, mapFunction: (fn: AnyFunction) => unknown = (fn) => fn): T {
  const met: AnyFunction[] = [];
  const functions: FunctionIds = {
    idOf: (fn) => met.push(fn) - 1,
    functionOf: (id) => mapFunction(met[id]) as AnyFunction,
  };
  return decode(encode(value, functions), functions) as T;
}
