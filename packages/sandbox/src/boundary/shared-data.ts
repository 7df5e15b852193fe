// A test file expects the answer to hold the very objects that it was given, and the other way round. So each side has
// its own copy of such data, under one handle, and every message carries what has changed since the last.
import { KEPT_IN_STEP } from "../limits.ts";
import { CannotCross, Kind } from "./protocol.ts";

const { defineProperty, getOwnPropertyDescriptor, deleteProperty } = Reflect;
const { is, isFrozen, keys } = Object;
const { slice } = Array.prototype;

const TYPED_ARRAYS = [
  ...[Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array],
  ...[Float32Array, Float64Array, BigInt64Array, BigUint64Array],
];

/** How the other side makes an empty copy of a list, map, set, date or typed array. */
export function describeCollection(object: object): unknown[] | undefined {
  if (Array.isArray(object)) return [Kind.Array];
  if (object instanceof Map) return [Kind.Map];
  if (object instanceof Set) return [Kind.Set];
  if (object instanceof Date) return [Kind.Date];
  const type = ArrayBuffer.isView(object) ? TYPED_ARRAYS.findIndex((type) => object instanceof type) : -1;
  return type < 0 ? undefined : [Kind.TypedArray, type, (object as Uint8Array).length];
}

export function emptyCopy(description: unknown[]): object | undefined {
  const kind = description[0];
  if (kind === Kind.Array) return [];
  if (kind === Kind.Record) return description[1] === true ? Object.create(null) : {};
  if (kind === Kind.Map) return new Map();
  if (kind === Kind.Set) return new Set();
  if (kind === Kind.Date) return new Date(0);
  if (kind === Kind.TypedArray) return new TYPED_ARRAYS[description[1] as number](description[2] as number);
}

/** What an object holds, one level deep, as a list. */
function contentsOf(object: object, kind: Kind): unknown[] {
  if (kind === Kind.Array || kind === Kind.TypedArray) return slice.call(object);
  if (kind === Kind.Set) return [...(object as Set<unknown>)];
  if (kind === Kind.Date) return [(object as Date).getTime()];
  const contents: unknown[] = [];
  if (kind === Kind.Map) (object as Map<unknown, unknown>).forEach((value, key) => void contents.push(key, value));
  else for (const key of keys(object)) contents.push(key, Reflect.get(object, key));
  return contents;
}

function fillRecord(record: object, contents: unknown[]): void {
  const fields = new Map<string, unknown>();
  for (let i = 0; i < contents.length; i += 2) {
    if (typeof contents[i] !== "string") throw new CannotCross("unreadable");
    fields.set(contents[i] as string, contents[i + 1]);
  }
  // From the first key that is out of its place, they are all added again.
  const order = [...fields.keys()];
  let inOrder = 0;
  for (const key of keys(record)) {
    if (key === order[inOrder]) inOrder++;
    else deleteProperty(record, key);
  }
  for (const [key, value] of fields) {
    const old = getOwnPropertyDescriptor(record, key);
    if (!old) defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
    else if (old.enumerable && !is(Reflect.get(record, key), value)) Reflect.set(record, key, value);
  }
}

function fill(object: object, kind: Kind, contents: unknown[]): void {
  if (kind === Kind.Array) {
    const list = object as unknown[];
    for (let i = 0; i < contents.length; i++) list[i] = contents[i];
    list.length = contents.length;
  } else if (kind === Kind.TypedArray) (object as Float64Array).set(contents as number[]);
  else if (kind === Kind.Date) (object as Date).setTime(contents[0] as number);
  else if (kind === Kind.Set) {
    (object as Set<unknown>).clear();
    for (const item of contents) (object as Set<unknown>).add(item);
  } else if (kind === Kind.Map) {
    (object as Map<unknown, unknown>).clear();
    for (let i = 0; i < contents.length; i += 2) (object as Map<unknown, unknown>).set(contents[i], contents[i + 1]);
  } else fillRecord(object, contents);
}

/** Gives `target` the contents of `source`, one level deep, and returns the way to undo that. */
export function overwrite(target: object, source: object): () => void {
  const kindOf = (object: object): Kind => (describeCollection(object)?.[0] ?? Kind.Record) as Kind;
  const kind = kindOf(target);
  const before = contentsOf(target, kind);
  fill(target, kind, contentsOf(source, kindOf(source)));
  return () => fill(target, kind, before);
}

const FIRST_FEW = 8;

interface Entry {
  object: object;
  kind: Kind;
  /** What the other side last knew it to hold. */
  known?: unknown[];
  wasLocked?: boolean;
  /** The last search for changes that looked at it. */
  search?: number;
}

function areSame(a: unknown[], b: unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (!is(a[i], b[i])) return false;
  return true;
}

const isLocked = ({ object, kind }: Entry): boolean =>
  (kind === Kind.Array || kind === Kind.Record) && isFrozen(object);

/** One side's copies of the shared data. */
export class SharedData {
  private readonly entries = new Map<unknown, Entry>();
  /** What has crossed outside any test, and what has crossed in this one. */
  private readonly fixtures = new Set<Entry>();
  private recent = this.fixtures;
  private compared = 0;
  private searches = 0;

  /** Comparing all that has ever crossed would make each test slower than the last. */
  startTest(): void {
    this.recent = new Set();
    this.compared = 0;
  }

  private remember(entry: Entry): void {
    if (!this.fixtures.has(entry)) this.recent.add(entry);
  }

  /** A long test makes much data that it drops at once. What it holds on to usually comes first. */
  private watched(): object[] {
    const most =
      this.compared < KEPT_IN_STEP.all ? Number.POSITIVE_INFINITY : this.compared < KEPT_IN_STEP.first ? FIRST_FEW : 0;
    const objects: object[] = [];
    for (const entries of [this.fixtures, this.recent]) {
      let left = most;
      for (const { object } of entries) {
        if (left-- === 0) break;
        objects.push(object);
      }
    }
    return objects;
  }

  add(object: object, kind: Kind): void {
    this.entries.set(object, { object, kind });
  }

  /**
   * What has changed in these values, and in data that crossed earlier, as `[object, isFrozen, contents, …]`.
   * `meet` is called with each object that is found, and adds it if it is data.
   */
  changesIn(values: unknown[], meet: (object: object) => void): unknown[] {
    const changes: unknown[] = [];
    const found: Entry[] = [];
    const search = ++this.searches;
    const look = (items: unknown[]): void => {
      for (let i = 0; i < items.length; i++) {
        const item = items[i];
        if (typeof item !== "object" || item === null) continue;
        if (!this.entries.has(item)) meet(item);
        const entry = this.entries.get(item);
        if (!entry || entry.search === search) continue;
        entry.search = search;
        found.push(entry);
      }
    };
    const compare = (): number => {
      let compared = 0;
      for (let entry = found.pop(); entry; entry = found.pop()) {
        const contents = contentsOf(entry.object, entry.kind);
        const locked = isLocked(entry);
        if (!entry.known || locked !== entry.wasLocked || !areSame(entry.known, contents))
          changes.push(entry.object, locked, contents);
        entry.known = contents;
        entry.wasLocked = locked;
        compared += 10 + contents.length;
        this.remember(entry);
        look(contents);
      }
      return compared;
    };
    look(values);
    compare();
    look(this.watched());
    this.compared += compare();
    return changes;
  }

  /**
   * How many values the largest of these would be if it were written out, with a part counted each time that it is reached.
   * Twenty lists that each hold the last twenty times are few to send, and would take for ever to print.
   */
  writtenSize(values: unknown[]): number {
    const sizes = new Map<unknown, number>();
    const stack: [object: unknown, parts: unknown[], isOpen?: boolean][] = [[values, values]];
    while (stack.length > 0) {
      const top = stack[stack.length - 1];
      const [object, parts, isOpen] = top;
      if (isOpen)
        sizes.set(
          object,
          parts.reduce((sum: number, part) => sum + (sizes.get(part) ?? 1), 1),
        );
      if (isOpen || sizes.has(object)) {
        stack.pop();
        continue;
      }
      top[2] = true;
      sizes.set(object, 1);
      for (const part of parts) {
        const known = !sizes.has(part) && this.entries.get(part)?.known;
        if (known) stack.push([part, known]);
      }
    }
    return values.reduce((most: number, value) => Math.max(most, sizes.get(value) ?? 1), 0);
  }

  /** Takes in the other side's changes. `vet` may replace a record's fields. */
  apply(changes: unknown[], vet?: (record: object, contents: unknown[]) => void): void {
    for (let i = 0; i < changes.length; i += 3) {
      const [entry, contents] = [this.entries.get(changes[i]), changes[i + 2]];
      if (!entry || !Array.isArray(contents)) throw new CannotCross("unreadable");
      const { object, kind } = entry;
      // `Math` and its like have a tag, and outlive the test.
      if (isLocked(entry) || Object.hasOwn(object, Symbol.toStringTag)) continue;
      if (kind === Kind.Record || kind === Kind.Lent) vet?.(object, contents);
      fill(object, kind, contents);
      entry.known = contentsOf(object, kind);
      this.remember(entry);
      if (changes[i + 1] === true && kind !== Kind.TypedArray) Object.freeze(object);
      entry.wasLocked = isLocked(entry);
    }
  }
}
