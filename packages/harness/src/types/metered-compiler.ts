// Types can be written that keep the compiler busy for hours. It offers no way to count its work, but it can do little
// without reading the flags of a type or a symbol, so those readings are charged. They are the same on every machine.
import { Fault, loadCompiler, metered } from "@vecgrade/sandbox";
import type { ts } from "ts-morph";
import { natively } from "../check/native.ts";
import { CourseError } from "../course/course-error.ts";

/** Parsing and binding a character take about as long as this many readings, and copying one far less. */
const [SOURCE_CHARACTER, COPIED_CHARACTER] = [20, 1 / 4];
/** For work that the count misses, if there is any. Time depends on the machine, so this never decides a mark. */
const LIMIT_MS = 60_000;

let left = Number.POSITIVE_INFINITY;

function pay(readings: number): void {
  left -= readings;
  if (left < 0) throw new Fault("fuel");
}

type Constructor = new (...args: unknown[]) => object;

/** Makes a field charge for each reading. It is kept under another name. */
function charge(prototype: object, field: string, price: (value: never) => number): void {
  const kept = Symbol(field);
  Object.defineProperty(prototype, field, {
    get() {
      pay(price(this[kept] as never));
      return this[kept];
    },
    set(value) {
      this[kept] = value;
    },
  });
}

const copying = (text: unknown): number => (typeof text === "string" ? text.length * COPIED_CHARACTER : 0);

/** The compiler makes its objects through these. Its declarations leave them out. */
interface Allocator {
  getTypeConstructor(): Constructor;
  getSymbolConstructor(): Constructor;
}

const allocator: Allocator = Reflect.get(loadCompiler(), "objectAllocator");
class MeteredType extends allocator.getTypeConstructor() {}
class MeteredSymbol extends allocator.getSymbolConstructor() {}
charge(MeteredType.prototype, "flags", () => 1);
charge(MeteredSymbol.prototype, "flags", () => 1);
// A string type can double in length at each step.
charge(MeteredType.prototype, "value", copying);
charge(MeteredType.prototype, "texts", (texts?: string[]) => copying(texts?.join("")));

/** Runs `job` with the compiler's work counted, and throws a `Fault` once that is more than `budget`. */
export function underBudget<T>(budget: number, job: () => T, limitMs = LIMIT_MS): { value: T; work: number } {
  const plain = { ...allocator };
  Object.assign(allocator, { getTypeConstructor: () => MeteredType, getSymbolConstructor: () => MeteredSymbol });
  left = budget;
  try {
    return { value: natively(job, limitMs), work: Math.ceil(budget - left) };
  } catch (error) {
    if (error instanceof Fault && left >= 0) {
      throw new CourseError(
        `The compiler did not finish in ${error.detail}. Grade this again when the machine is less busy.`,
      );
    }
    throw error instanceof RangeError ? new Fault("fuel") : error;
  } finally {
    left = Number.POSITIVE_INFINITY;
    Object.assign(allocator, plain);
  }
}

/** Work that is done once for many answers, and so must not be charged to the first. */
export function freeOfCharge<T>(job: () => T): T {
  const before = left;
  left = Number.POSITIVE_INFINITY;
  try {
    return job();
  } finally {
    left = before;
  }
}

/** Parses a student's file. */
export function parseUnderBudget(name: string, text: string, options: ts.CreateSourceFileOptions): ts.SourceFile {
  pay(text.length * SOURCE_CHARACTER);
  const source = loadCompiler().createSourceFile(name, metered(text, pay), options, true);
  source.text = text;
  return source;
}
