import { ERROR_TEXT_LENGTH, VALUE_DEPTH, VALUE_SIZE } from "../limits.ts";
import { STUDENT_MODULE } from "../protocol.ts";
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

/** The rest of a stack is of no use to the host, and the host's own stacks would name the checks' files. */
function studentFrame(stack: string): string {
  const start = stack.indexOf(STUDENT_MODULE);
  return start < 0 ? "" : stack.slice(start, stack.indexOf("\n", start)).slice(0, ERROR_TEXT_LENGTH);
}

class Writer {
  private size = 128;
  private end = 0;
  tape = new Tape(this.size);
  private readonly ancestors: object[] = [];

  constructor(
    private readonly functions: FunctionIds,
    private readonly limit: number,
  ) {}

  private grow(needed: number): void {
    if (needed > this.limit) throw new Refusal("too-large");
    this.size = min(2 * needed, this.limit);
    const larger = new Tape(this.size);
    larger.set(this.tape);
    this.tape = larger;
  }

  private head(tag: Tag, operand: number, room: number): void {
    const { end } = this;
    if (end + 2 + room > this.size) this.grow(end + 2 + room);
    this.tape[end] = tag;
    this.tape[end + 1] = operand;
    this.end = end + 2;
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
    if (typeof items[0] === "number" && this.numbers(items)) return;
    if (length > this.limit) throw new Refusal("too-large");
    this.head(Tag.Array, length, 0);
    for (let i = 0; i < length; i++) {
      const item = items[i];
      // Rows of numbers are most of what crosses, and each call is dear in an interpreter.
      if (!(isArray(item) && typeof item[0] === "number" && this.numbers(item))) this.value(item, depth + 1);
    }
  }

  /** Writes nothing and returns false unless every item is a number. */
  private numbers(items: ArrayLike<unknown>): boolean {
    const { length } = items;
    let at = this.end;
    if (at + 2 + length > this.size) this.grow(at + 2 + length);
    const { tape } = this;
    tape[at++] = Tag.Numbers;
    tape[at++] = length;
    for (let i = 0; i < length; i++) {
      const item = items[i];
      if (typeof item !== "number") return false;
      tape[at++] = item;
    }
    this.end = at;
    return true;
  }

  private object(object: object, depth: number): void {
    if (isView(object)) {
      this.list(object as unknown as ArrayLike<unknown>, depth);
    } else if (object instanceof Error) {
      this.head(Tag.Error, 0, 0);
      this.text(Tag.String, `${object.name}`.slice(0, ERROR_TEXT_LENGTH));
      this.text(Tag.String, `${object.message}`.slice(0, ERROR_TEXT_LENGTH));
      this.text(Tag.String, studentFrame(`${object.stack}`));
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
      if (isArray(value)) this.list(value, depth);
      else this.object(value, depth);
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
