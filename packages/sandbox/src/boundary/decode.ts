import { VALUE_DEPTH, VALUE_SIZE } from "../limits.ts";
import { CannotCross, ERROR_TYPES, type Handles, Opaque, Tag } from "./protocol.ts";

const { defineProperty } = Object;
const { fromCharCode } = String;
const { apply } = Reflect;

// The message being read. It may be forged, so every count is checked before it is used.
let tape: Float64Array;
let at = 0;
let size = 0;
let handles: Handles;
let limit = 0;

function readText(length: number): string {
  const cells = tape;
  let text = "";
  for (let i = at, end = at + length; i < end; ) text += fromCharCode(cells[i++]);
  at += length;
  return text;
}

const UNITS_AT_ONCE = 4096;

function readLongText(length: number): string {
  if (length !== length >>> 0 || length > 4 * (size - at)) throw new CannotCross("unreadable");
  const units = new Uint16Array(tape.buffer, tape.byteOffset + 8 * at, length);
  let text = "";
  for (let i = 0; i < length; i += UNITS_AT_ONCE)
    text += apply(fromCharCode, null, units.subarray(i, i + UNITS_AT_ONCE));
  at += (length + 3) >>> 2;
  return text;
}

function readString(depth: number): string {
  const value = read(depth + 1);
  if (typeof value !== "string") throw new CannotCross("unreadable");
  return value;
}

/** Whether this could turn into a huge number, found out without running any of the sender's functions. */
export function mayBeHuge(value: unknown, most: number): boolean {
  if (Array.isArray(value)) return value.length === 1 && mayBeHuge(value[0], most);
  if (typeof value !== "object" || value === null || value instanceof Date) return Number(value) > most;
  return Object.hasOwn(value, "valueOf") || Object.hasOwn(value, "toString");
}

function readObject(fields: number, depth: number): object {
  const object: { length?: unknown } = {};
  for (let i = 0; i < fields; i++) {
    const key = readString(depth);
    defineProperty(object, key, { value: read(depth + 1), enumerable: true, writable: true, configurable: true });
  }
  // Array.from({ length: 1e9 }) would exhaust the reader's memory.
  if (object.length !== undefined && mayBeHuge(object.length, limit)) throw new CannotCross("too-large");
  return object;
}

/** The error that `errorTexts` stands for. */
export function errorOf(texts: unknown): Error {
  const textAt = (i: number): string => {
    if (!Array.isArray(texts) || typeof texts[i] !== "string") throw new CannotCross("unreadable");
    return texts[i];
  };
  const name = textAt(0);
  const message = textAt(1);
  // Taking a stack trace is slow, and this one would only be replaced.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  const error = new (ERROR_TYPES.find((type) => type.name === name) ?? Error)(message);
  Error.stackTraceLimit = stackTraceLimit;
  if (error.name !== name) defineProperty(error, "name", { value: name, writable: true, configurable: true });
  error.stack = textAt(2);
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
      return errorOf(read(depth + 1));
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
      throw new CannotCross("unreadable");
  }
}

function read(depth: number): unknown {
  const cells = tape;
  const tag: Tag = cells[at];
  const operand = cells[at + 1];
  at += 2;
  if (tag === Tag.Number) return operand;
  if (tag === Tag.Function) return handles.functionOf(operand);
  if (tag === Tag.LongString) return readLongText(operand);
  if (tag === Tag.Handle && handles.receive && depth <= VALUE_DEPTH) return handles.receive(operand, read(depth + 1));
  if (tag === Tag.Date) return new Date(operand);
  if (operand !== operand >>> 0 || operand > size - at || depth > VALUE_DEPTH + 1) throw new CannotCross("unreadable");
  if (tag !== Tag.Numbers && tag !== Tag.Array) return readRare(tag, operand, depth);

  const items: unknown[] = [];
  if (tag === Tag.Array) {
    for (let i = 0; i < operand; i++) {
      const next = cells[at];
      if (next === Tag.Number || next === Tag.Undefined) {
        items[i] = next === Tag.Number ? cells[at + 1] : undefined;
        at += 2;
      } else items[i] = read(depth + 1);
    }
  } else {
    for (let i = 0, first = at; i < operand; i++) items[i] = cells[first + i];
    at += operand;
  }
  return items;
}

export function decode(message: Float64Array, ids: Handles, sizeLimit = VALUE_SIZE): unknown {
  tape = message;
  size = tape[0];
  at = 1;
  handles = ids;
  limit = sizeLimit;
  if (!(size <= tape.length)) throw new CannotCross("unreadable");
  if (size > limit) throw new CannotCross("too-large");
  return read(0);
}
