import { VALUE_DEPTH, VALUE_SIZE } from "../limits.ts";
import { type FunctionIds, Opaque, Refusal, Tag } from "./tape.ts";

const { defineProperty } = Object;
const { fromCharCode } = String;
const Tape = Float64Array;

/** The tape may be forged, so every count is checked before it is used. */
class Reader {
  private at = 0;

  constructor(
    private readonly tape: Float64Array,
    private readonly size: number,
    private readonly functions: FunctionIds,
  ) {}

  private count(operand: number): number {
    if (operand !== operand >>> 0 || operand > this.size - this.at) throw new Refusal("unreadable");
    return operand;
  }

  private text(length: number): string {
    const { tape, at } = this;
    let text = "";
    for (let i = 0; i < length; i++) text += fromCharCode(tape[at + i]);
    this.at += length;
    return text;
  }

  private numbers(length: number): number[] {
    const { tape } = this;
    let { at } = this;
    if (length !== length >>> 0 || length > this.size - at) throw new Refusal("unreadable");
    const numbers: number[] = [];
    for (let i = 0; i < length; i++) numbers[i] = tape[at++];
    this.at = at;
    return numbers;
  }

  private array(length: number, depth: number): unknown[] {
    const items: unknown[] = [];
    const { tape } = this;
    for (let i = 0; i < length; i++) {
      const { at } = this;
      if (tape[at] === Tag.Numbers) {
        this.at = at + 2;
        items[i] = this.numbers(tape[at + 1]);
      } else {
        items[i] = this.value(depth + 1);
      }
    }
    return items;
  }

  private object(size: number, depth: number): object {
    const object: { length?: unknown } = {};
    for (let i = 0; i < size; i++) {
      const key = `${this.value(depth + 1)}`;
      const value = this.value(depth + 1);
      defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
    }
    // Array.from({ length: 1e9 }) would exhaust the reader's memory.
    if (typeof object.length !== "object" && (object.length as number) > VALUE_SIZE) throw new Refusal("too-large");
    return object;
  }

  private error(depth: number): Error {
    const error = new Error();
    error.name = `${this.value(depth + 1)}`;
    error.message = `${this.value(depth + 1)}`;
    error.stack = `${this.value(depth + 1)}`;
    return error;
  }

  value(depth: number): unknown {
    const tag: Tag = this.tape[this.at++];
    const operand = this.tape[this.at++];
    if (depth > VALUE_DEPTH + 1) throw new Refusal("unreadable");
    switch (tag) {
      case Tag.Numbers:
        return this.numbers(operand);
      case Tag.Number:
        return operand;
      case Tag.Array:
        return this.array(this.count(operand), depth);
      case Tag.String:
        return this.text(this.count(operand));
      case Tag.Function:
        return this.functions.functionOf(operand);
      case Tag.Object:
        return this.object(this.count(operand), depth);
      case Tag.False:
      case Tag.True:
        return tag === Tag.True;
      case Tag.Undefined:
        return undefined;
      case Tag.Null:
        return null;
      case Tag.BigInt:
        return BigInt(this.text(this.count(operand)));
      case Tag.Error:
        return this.error(depth);
      case Tag.Map:
        return new Map(this.value(depth + 1) as [unknown, unknown][]);
      case Tag.Set:
        return new Set(this.value(depth + 1) as unknown[]);
      case Tag.Date:
        return new Date(operand);
      case Tag.Opaque:
        return new Opaque(this.text(this.count(operand)));
      default:
        throw new Refusal("unreadable");
    }
  }
}

export function decode(buffer: ArrayBuffer, functions: FunctionIds): unknown {
  if (buffer.byteLength > 8 * VALUE_SIZE) throw new Refusal("too-large");
  const tape = new Tape(buffer);
  return new Reader(tape, tape.length, functions).value(0);
}
