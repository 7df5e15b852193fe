import { ERROR_TEXT_LENGTH, VALUE_DEPTH, VALUE_SIZE } from "../limits.ts";
import { type AnyFunction, CannotCross, type Handles, Opaque, STUDENT_MODULE, Tag } from "./protocol.ts";

const { isArray } = Array;
const { isView } = ArrayBuffer;
const {
  keys,
  getPrototypeOf,
  getOwnPropertyNames,
  getOwnPropertySymbols,
  getOwnPropertyDescriptor,
  prototype: plainPrototype,
} = Object;
const { apply } = Reflect;
const { min } = Math;
const Tape = Float64Array;
const Units = Uint16Array;
const SHALLOW = 8;
const LONG_TEXT = 1000;

/** Own fields, and the getters of the object's class, since a caller cannot tell the two apart. */
export function fieldsOf(object: object): string[] {
  const fields = keys(object);
  let prototype = getPrototypeOf(object);
  for (; prototype !== null && prototype !== plainPrototype; prototype = getPrototypeOf(prototype)) {
    const names = getOwnPropertyNames(prototype);
    for (let i = 0; i < names.length; i++) {
      // An iterator's constructor is a getter.
      if (names[i] !== "constructor" && getOwnPropertyDescriptor(prototype, names[i])?.get)
        fields[fields.length] = names[i];
    }
  }
  return fields;
}

/** The rest of a stack is of no use to the host, and the host's own stacks would name the checks' files. */
function studentFrame(stack: string): string {
  const start = stack.indexOf(STUDENT_MODULE);
  return start < 0 ? "" : stack.slice(start, stack.indexOf("\n", start)).slice(0, ERROR_TEXT_LENGTH);
}

// The message being written. An interpreter reads these several times faster than the fields of an object.
let isWriting = false;
let tape = new Tape(512);
let end = 0;
let size = 0;
let limit = 0;
let handles: Handles;
let keepsObjects: boolean | undefined;
let landmark: object | undefined;

function grow(room: number): void {
  if (end + room > limit) throw new CannotCross("too-large");
  size = min(2 * (end + room), limit);
  const larger = new Tape(size);
  larger.set(tape);
  tape = larger;
}

function writeHead(tag: Tag, operand: number): void {
  if (end + 2 > size) grow(2);
  tape[end] = tag;
  tape[end + 1] = operand;
  end += 2;
}

function writeLongText(text: string): void {
  const { length } = text;
  const cells = (length + 3) >>> 2;
  writeHead(Tag.LongString, length);
  if (end + cells > size) grow(cells);
  const units = new Units(tape.buffer, 8 * end, length);
  for (let i = 0; i < length; i++) units[i] = text.charCodeAt(i);
  end += cells;
}

function writeText(tag: Tag, text: string): void {
  const { length } = text;
  if (end + 2 + length > size) grow(2 + length);
  const cells = tape;
  let at = end;
  cells[at++] = tag;
  cells[at++] = length;
  for (let i = 0; i < length; ) cells[at++] = text.charCodeAt(i++);
  end = at;
}

function writeList(items: ArrayLike<unknown>, depth: number): void {
  const { length } = items;
  if (end + 2 + length > size) grow(2 + length);
  const cells = tape;
  const first = end + 2;
  let i = 0;
  for (let item = items[0]; i < length && typeof item === "number"; item = items[++i]) cells[first + i] = item;
  cells[end] = i === length ? Tag.Numbers : Tag.Array;
  cells[end + 1] = length;
  end = i === length ? first + length : first;
  if (i === length) return;

  for (i = 0; i < length; i++) {
    const item = items[i];
    // Every message is such a list, so its commonest items are written without a call.
    if ((item === undefined || typeof item === "number") && end + 2 <= size) {
      tape[end++] = item === undefined ? Tag.Undefined : Tag.Number;
      tape[end++] = item ?? 0;
    } else if (isArray(item) && depth < SHALLOW && !keepsObjects) writeList(item, depth + 1);
    else write(item, depth + 1);
  }
}

function writeFields(object: object, fields: string[], depth: number): void {
  const { length } = fields;
  writeHead(Tag.Object, length);
  for (let i = 0; i < length; i++) {
    writeText(Tag.String, fields[i]);
    write((object as Record<string, unknown>)[fields[i]], depth + 1);
  }
}

/** The sandbox's own getter, since guest/self-reading.ts would take our use of it for the subject's. Node has none. */
const stackOf = getOwnPropertyDescriptor(Error.prototype, "stack")?.get;

/** All that crosses of an error that is copied. */
export const errorTexts = (error: Error): string[] => [
  `${error.name}`.slice(0, ERROR_TEXT_LENGTH),
  `${error.message}`.slice(0, ERROR_TEXT_LENGTH),
  studentFrame(`${stackOf && !getOwnPropertyDescriptor(error, "stack") ? apply(stackOf, error, []) : error.stack}`),
];

function writeInstance(object: object, depth: number): void {
  if (object instanceof Error) {
    writeHead(Tag.Error, 0);
    writeList(errorTexts(object), depth);
  } else if (isView(object) && "length" in object) {
    writeList(object as unknown as ArrayLike<unknown>, depth);
  } else if (object instanceof Map || object instanceof Set) {
    writeHead(object instanceof Map ? Tag.Map : Tag.Set, 0);
    write([...object], depth + 1);
  } else if (object instanceof Date) {
    writeHead(Tag.Date, object.getTime());
  } else {
    writeObject(object, fieldsOf(object), depth);
  }
}

function writeObject(object: object, fields: string[], depth: number): void {
  const label = opaqueLabel(object, fields);
  if (label) writeText(Tag.Opaque, label);
  else writeFields(object, fields, depth);
}

/** What to call an object whose contents are not in its fields, so that it cannot pass for `{}`. */
export function opaqueLabel(object: object, fields = fieldsOf(object)): string | undefined {
  const prototype = getPrototypeOf(object);
  if (prototype === plainPrototype || prototype === null) {
    return fields.length === 0 && getOwnPropertySymbols(object).length > 0 ? "an object keyed by symbols" : undefined;
  }
  if (object instanceof Opaque) return object.label;
  if (object instanceof Promise) return "a promise";
  if (object instanceof ArrayBuffer || isView(object)) return "a buffer";
  if (fields.length > 0) return undefined;
  return "next" in object ? "an iterator" : "an object with no visible fields";
}

/** Only a cycle or absurd nesting gets deep, so ordinary values pay nothing to tell which. */
function checkDepth(object: object, depth: number): void {
  if (depth > VALUE_DEPTH / 2 && object === landmark) throw new CannotCross("cyclic");
  if (depth === VALUE_DEPTH / 2) landmark = object;
  if (depth > VALUE_DEPTH) throw new CannotCross("too-large");
}

function writeHandle(value: object | symbol, depth: number): boolean {
  const handle = handles.handleOf?.(value);
  if (!handle) return false;
  writeHead(Tag.Handle, handle[0]);
  write(handle[1], depth + 1);
  return true;
}

function write(value: unknown, depth: number): void {
  if (typeof value === "number") writeHead(Tag.Number, value);
  else if (typeof value === "function") writeHead(Tag.Function, handles.idOf(value as AnyFunction));
  else if (typeof value === "string") value.length > LONG_TEXT ? writeLongText(value) : writeText(Tag.String, value);
  else if (typeof value === "boolean") writeHead(value ? Tag.True : Tag.False, 0);
  else if (value === undefined || value === null) writeHead(value === null ? Tag.Null : Tag.Undefined, 0);
  else if (typeof value === "object") {
    if (depth > SHALLOW) checkDepth(value, depth);
    if (keepsObjects && writeHandle(value, depth)) return;
    if (isArray(value)) writeList(value, depth);
    else if (getPrototypeOf(value) === plainPrototype) writeObject(value, keys(value), depth);
    else writeInstance(value, depth);
  } else if (typeof value === "bigint") writeText(Tag.BigInt, `${value}`);
  else if (!keepsObjects || !writeHandle(value as symbol, depth)) writeText(Tag.Opaque, "a symbol");
}

/**
 * Unless they have handles, typed arrays become plain lists, and instances of classes become plain objects.
 * The message is overwritten by the next one, so it must be sent or read first.
 */
export function encode(value: unknown, ids: Handles, sizeLimit = VALUE_SIZE): Float64Array {
  if (isWriting) return encodeInside(value, ids, sizeLimit);
  isWriting = true;
  end = 1;
  size = min(tape.length, sizeLimit);
  limit = sizeLimit;
  handles = ids;
  keepsObjects = ids.keepsObjects;
  try {
    write(value, 0);
    tape[0] = end;
    return tape;
  } finally {
    isWriting = false;
  }
}

/** A getter in a value may print, and so write a message of its own in the middle of another. */
function encodeInside(value: unknown, ids: Handles, sizeLimit: number): Float64Array {
  const outer = { tape, end, size, limit, handles, keepsObjects };
  tape = new Tape(0);
  isWriting = false;
  try {
    return encode(value, ids, sizeLimit);
  } finally {
    ({ tape, end, size, limit, handles, keepsObjects } = outer);
    isWriting = true;
  }
}
