import { ERROR_TEXT_LENGTH, VALUE_DEPTH, VALUE_SIZE } from "../limits.ts";
import { type AnyFunction, type FunctionIds, Opaque, Refusal, Tag } from "./tape.ts";

const { isArray } = Array;
const { isView } = ArrayBuffer;
const { keys, getPrototypeOf, getOwnPropertyNames, getOwnPropertyDescriptor, prototype: plainPrototype } = Object;
const { min } = Math;
const Tape = Float64Array;

/** Own fields, and the getters of the object's class, since a caller cannot tell the two apart. */
function fieldsOf(object: object): string[] {
  const fields = keys(object);
  let prototype = getPrototypeOf(object);
  for (; prototype !== null && prototype !== plainPrototype; prototype = getPrototypeOf(prototype)) {
    const names = getOwnPropertyNames(prototype);
    for (let i = 0; i < names.length; i++) {
      if (getOwnPropertyDescriptor(prototype, names[i])?.get) fields[fields.length] = names[i];
    }
  }
  return fields;
}

class Writer {
  tape = new Tape(128);
  end = 0;
  private readonly ancestors: object[] = [];

  constructor(
    private readonly functions: FunctionIds,
    private readonly limit: number,
  ) {}

  private head(tag: Tag, operand: number, room: number): void {
    const needed = this.end + 2 + room;
    if (needed > this.tape.length) {
      if (needed > this.limit) throw new Refusal("too-large");
      const larger = new Tape(min(2 * needed, this.limit));
      larger.set(this.tape);
      this.tape = larger;
    }
    this.tape[this.end++] = tag;
    this.tape[this.end++] = operand;
  }

  private text(tag: Tag, text: string): void {
    const { length } = text;
    this.head(tag, length, length);
    const { tape, end } = this;
    for (let i = 0; i < length; i++) tape[end + i] = text.charCodeAt(i);
    this.end += length;
  }

  private list(items: ArrayLike<unknown>, depth: number): void {
    const { length } = items;
    this.head(Tag.Numbers, length, length);
    const { tape, end } = this;
    for (let i = 0; i < length; i++) {
      const item = items[i];
      if (typeof item !== "number") {
        tape[end - 2] = Tag.Array;
        for (let k = 0; k < length; k++) this.value(items[k], depth + 1);
        return;
      }
      tape[end + i] = item;
    }
    this.end += length;
  }

  private object(object: object, depth: number): void {
    if (isArray(object) || isView(object)) {
      this.list(object as ArrayLike<unknown>, depth);
    } else if (object instanceof Error) {
      this.head(Tag.Error, 0, 0);
      this.text(Tag.String, `${object.name}`.slice(0, ERROR_TEXT_LENGTH));
      this.text(Tag.String, `${object.message}`.slice(0, ERROR_TEXT_LENGTH));
      this.text(Tag.String, `${object.stack}`.slice(0, ERROR_TEXT_LENGTH));
    } else if (object instanceof Map || object instanceof Set) {
      this.head(object instanceof Map ? Tag.Map : Tag.Set, 0, 0);
      this.value([...object], depth + 1);
    } else if (object instanceof Date) {
      this.head(Tag.Date, object.getTime(), 0);
    } else if (object instanceof Promise || object instanceof Opaque) {
      this.text(Tag.Opaque, object instanceof Opaque ? object.label : "a promise");
    } else {
      const fields = fieldsOf(object);
      this.head(Tag.Object, fields.length, 0);
      for (let i = 0; i < fields.length; i++) {
        this.text(Tag.String, fields[i]);
        this.value((object as Record<string, unknown>)[fields[i]], depth + 1);
      }
    }
  }

  value(value: unknown, depth: number): void {
    if (typeof value === "object" && value !== null) {
      // Only a cycle or absurd nesting gets this deep, so ordinary values pay nothing to tell which.
      if (depth > VALUE_DEPTH) throw new Refusal(this.ancestors.includes(value) ? "cyclic" : "too-large");
      this.ancestors[depth] = value;
      this.object(value, depth);
    } else if (typeof value === "number") this.head(Tag.Number, value, 0);
    else if (typeof value === "string") this.text(Tag.String, value);
    else if (typeof value === "boolean") this.head(value ? Tag.True : Tag.False, 0, 0);
    else if (typeof value === "function") this.head(Tag.Function, this.functions.idOf(value as AnyFunction), 0);
    else if (typeof value === "bigint") this.text(Tag.BigInt, `${value}`);
    else if (typeof value === "symbol") this.text(Tag.Opaque, "a symbol");
    else this.head(value === null ? Tag.Null : Tag.Undefined, 0, 0);
  }
}

/** Typed arrays become plain lists, and instances of classes become plain objects. */
export function encode(value: unknown, functions: FunctionIds, limit = VALUE_SIZE): ArrayBuffer {
  const writer = new Writer(functions, limit);
  writer.value(value, 0);
  return writer.tape.buffer;
}
