// Data that crosses has a twin at the other end, and the two are kept in step. So `toBe` works, and each end sees what
// the other does to an argument or a result.

type Data = Record<string, unknown>;

/** What has become of one object. `form` says how to make its twin, and is sent the first time only. */
export type Update = [id: number, contents: unknown[], isFrozen?: boolean, form?: unknown];

/** Each message checks its own values for changes. It checks the test's earlier ones too, until this many have been. */
const COMPARISONS_IN_A_TEST = 20_000;
/** Past this many values the tables are emptied, so that a long run does not fill the memory. */
const KEPT_VALUES = 100_000;

const isList = (object: object): object is unknown[] => Array.isArray(object) || ArrayBuffer.isView(object);

/** One level of an object, as a flat list. */
function contentsOf(object: object): unknown[] {
  if (Array.isArray(object)) return [...object];
  if (isList(object) || object instanceof Set) return Array.from(object);
  if (object instanceof Date) return [object.getTime()];
  return (object instanceof Map ? [...object] : Object.entries(object)).flat();
}

function fill(object: object, contents: unknown[]): void {
  if (isList(object)) {
    if (Array.isArray(object)) object.length = contents.length;
    for (let i = 0; i < contents.length; i++) object[i] = contents[i];
  } else if (object instanceof Date) object.setTime(contents[0] as number);
  else if (object instanceof Set) {
    object.clear();
    for (const item of contents) object.add(item);
  } else {
    if (object instanceof Map) object.clear();
    const left = new Set(Object.keys(object));
    for (let i = 0; i < contents.length; i += 2) {
      const [key, value] = [contents[i] as string, contents[i + 1]];
      left.delete(key);
      if (object instanceof Map) object.set(key, value);
      else if (Object.hasOwn(object, key)) Reflect.set(object, key, value);
      else Reflect.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
    }
    for (const key of left) delete (object as Data)[key];
  }
}

function isSame(a: unknown[], b: unknown[]): boolean {
  for (let i = 0; i < a.length; i++) if (!Object.is(a[i], b[i])) return false;
  return a.length === b.length;
}

interface Twin {
  id: number;
  object: object;
  /** Its contents when the two ends last agreed. */
  agreed?: unknown[];
}

/** One end's half. The ends number their own objects with opposite signs. */
export class Twins {
  private readonly byId = new Map<number, Twin>();
  private readonly byObject = new Map<object, Twin>();
  /** Those that have crossed in this test. */
  private readonly watched = new Set<Twin>();
  private comparisonsLeft = COMPARISONS_IN_A_TEST;
  private kept = 0;
  /** Those that the message being written must check. */
  private reached = new Set<Twin>();

  constructor(private readonly sign: 1 | -1) {}

  get isFull(): boolean {
    return this.kept > KEPT_VALUES;
  }

  /** Both ends must do this at the same point. */
  forget(): void {
    for (const table of [this.byId, this.byObject, this.watched]) table.clear();
    this.kept = 0;
  }

  startTest(): void {
    this.watched.clear();
    this.comparisonsLeft = COMPARISONS_IN_A_TEST;
  }

  has(object: object): boolean {
    return this.byObject.has(object);
  }

  objectOf(id: number): object | undefined {
    return this.byId.get(id)?.object;
  }

  /** The number under which an object goes in the message being written. */
  mention(object: object): number {
    const twin = this.byObject.get(object) ?? this.add(this.sign * (this.byId.size + 1), object);
    this.reached.add(twin);
    return twin.id;
  }

  /** Ends a message, with the objects that are new or changed. `pack` mentions those that it meets. */
  updates(pack: (value: unknown) => unknown, formOf: (object: object) => unknown): Update[] {
    const updates: Update[] = [];
    const check = (twin: Twin, isDeep: boolean): void => {
      const { id, object, agreed } = twin;
      const contents = contentsOf(object);
      if (agreed && isSame(agreed, contents)) return void (isDeep && contents.forEach(pack));
      this.agree(twin, contents);
      const update: Update = [id, contents.map(pack)];
      const form = agreed ? undefined : formOf(object);
      if (form || Object.isFrozen(object)) update.push(Object.isFrozen(object), form);
      updates.push(update);
    };
    const { reached } = this;
    for (const twin of this.comparisonsLeft > 0 ? this.watched : []) {
      if (reached.has(twin)) continue;
      this.comparisonsLeft -= 1 + (twin.agreed?.length ?? 0);
      check(twin, false);
    }
    for (const twin of reached) {
      check(twin, true);
      this.watched.add(twin);
    }
    this.reached = new Set();
    return updates;
  }

  /** Every twin is made before any is filled, since they can hold each other. */
  apply(updates: Update[], unpack: (token: unknown) => unknown, make: (form: unknown, size: number) => object): void {
    const twins = updates.map(
      (update) => this.byId.get(update[0]) ?? this.add(update[0], make(update[3], update[1].length)),
    );
    for (let i = 0; i < twins.length; i++) {
      const twin = twins[i];
      // An interpreter takes a list apart by index far faster than by a pattern.
      const { 1: tokens, 2: isFrozen } = updates[i];
      if (!Object.isFrozen(twin.object)) fill(twin.object, tokens.map(unpack));
      if (isFrozen) Object.freeze(twin.object);
      this.agree(twin, contentsOf(twin.object));
      this.watched.add(twin);
    }
  }

  private add(id: number, object: object): Twin {
    const twin = { id, object };
    this.byId.set(id, twin);
    this.byObject.set(object, twin);
    return twin;
  }

  private agree(twin: Twin, contents: unknown[]): void {
    if (!twin.agreed) this.kept += 1 + contents.length;
    twin.agreed = contents;
  }
}
