// What a check did to its subject, as lines of code that can be pasted. Nothing in them leads back into the sandbox.
import { Ask, type CallResult, Opaque, type Session, type Use } from "@vecgrade/sandbox";
import { printAs, printsAsCode } from "../report/show.ts";
import type { Call } from "./observation.ts";

/** Shared data may be cyclic, or reach one part by very many paths. */
const [PARTS_COPIED, DEPTH_COPIED] = [200_000, 200];

const isContainer = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !(value instanceof Opaque) && !(value instanceof Error);

/** A getter is not run, since a test may count its calls. */
const fieldsOf = (record: object): [string, unknown][] =>
  Object.keys(record).map((key) => {
    const { value, get } = Object.getOwnPropertyDescriptor(record, key) as PropertyDescriptor;
    return [key, get ? new Opaque("a getter") : value];
  });

const partsOf = (container: object): unknown[] =>
  container instanceof Map || container instanceof Set ? [...container] : fieldsOf(container).map(([, value]) => value);

/** Whether the value, or any part of it, is a stand-in, or else with `orFunction` any function. */
export function hasStandIn(value: unknown, session: Session, orFunction = false): boolean {
  if (Object(value) !== value) return false;
  const found = new Set([value]);
  for (const part of found) {
    if ((orFunction && typeof part === "function") || session.isStandIn(part)) return true;
    if (!isContainer(part)) continue;
    for (const item of Array.isArray(part) ? part : partsOf(part)) if (typeof item !== "number") found.add(item);
  }
  return false;
}

function memberOf(owner: string, key: PropertyKey): string {
  if (typeof key === "symbol") return `${owner}[${key.description}]`;
  if (/^[a-z_$][\w$]*$/i.test(`${key}`)) return `${owner}.${key}`;
  return `${owner}[${/^\d+$/.test(`${key}`) ? key : JSON.stringify(key)}]`;
}

/** A copy in which each stand-in is replaced, or else with `orFunction` any function. `path` leads to it from the whole, as in `[0].next`. */
export function withoutStandIns(
  whole: unknown,
  session: Session,
  replace: (standIn: object, path: string) => unknown,
  orFunction = false,
): unknown {
  let left = PARTS_COPIED;
  const around = new Set<object>();
  function copy(value: unknown, path: string): unknown {
    if (session.isStandIn(value) || (orFunction && typeof value === "function")) return replace(value as object, path);
    if (!isContainer(value) || printsAsCode(value)) return value;
    if (around.has(value)) return new Opaque("a cycle");
    if (left-- < 0 || around.size > DEPTH_COPIED) return new Opaque("too much to show");
    around.add(value);
    const copied = copyParts(value, path);
    around.delete(value);
    return copied;
  }
  function copyParts(container: object, path: string): unknown {
    const copyAt = (item: unknown, key: PropertyKey): unknown =>
      Object(item) === item ? copy(item, memberOf(path, key)) : item;
    if (Array.isArray(container)) {
      left -= container.length;
      return container.map(copyAt);
    }
    if (container instanceof Set)
      return new Set([...container].map((item, i) => copy(item, `${path}.values().toArray()[${i}]`)));
    if (container instanceof Map) {
      return new Map(
        [...container].map((pair, i) => copy(pair, `${path}.entries().toArray()[${i}]`) as [unknown, unknown]),
      );
    }
    if (Object.getPrototypeOf(container) !== Object.prototype) return container;
    return Object.fromEntries(fieldsOf(container).map(([key, item]) => [key, copyAt(item, key)]));
  }
  return copy(whole, "");
}

export const labelOf = (standIn: object): string =>
  typeof standIn === "function" ? "a function" : standIn instanceof Promise ? "a promise" : "an object";

/** The language and libraries read these of their own accord. */
const UNSHOWN = new Set<unknown>(["then", "constructor", "prototype", "toJSON"]);

export class Script {
  calls: Call[] = [];
  /** The code that gives each stand-in. */
  private readonly names = new Map<unknown, string>();
  private readonly counts = new Map<string, number>();

  /** With `keepsCopies`, the script is safe from later changes to the data in it. */
  constructor(
    private readonly session: Session,
    private readonly keepsCopies: boolean,
  ) {}

  name(standIn: unknown, code: string): void {
    this.names.set(standIn, code);
  }

  /** Adds the line for a use, unless it is not worth one. `method` is the key by which a function was got. */
  begin({ ask, target, operand, args }: Use, method?: PropertyKey): Call | undefined {
    const name = this.names.get(target);
    const receiver = this.names.get(operand);
    const isField = name && typeof operand === "string" && !UNSHOWN.has(operand);
    if (ask === Ask.Apply && method !== undefined && receiver) return this.add(memberOf(receiver, method), args);
    if (ask === Ask.Apply && name) return this.add(name, args);
    if (ask === Ask.Construct && name) return this.add(`new ${name}`, args);
    if (ask === Ask.Get && isField) return this.add(memberOf(name, operand), [], "read");
    if (ask === Ask.Set && isField) return this.add(memberOf(name, operand), args.slice(0, 1), "write");
  }

  add(callee: string, args: unknown[], form?: Call["form"]): Call {
    const call: Call = { callee, args: args.map((arg) => this.written(arg)), form };
    this.calls.push(call);
    return call;
  }

  end(call: Call, { value, threw }: CallResult): void {
    if (call.form === "read" && typeof value === "function" && !threw && !call.callee.startsWith("await ")) {
      // Getting a method is shown when it is called.
      this.calls.splice(this.calls.lastIndexOf(call), 1);
      if (!this.names.has(value)) this.name(value, call.callee);
      return;
    }
    const written = this.written(value, (standIn, path) => {
      call.variable ??= this.variableFor(call, path ? {} : standIn);
      this.name(standIn, call.variable + path);
    });
    call.ended = { value: written, threw };
  }

  /** A promise that ends before anything else is done was awaited on the spot. */
  settle(promise: unknown, result: CallResult): void {
    const name = this.names.get(promise);
    const last = this.calls.at(-1);
    if (!name || !last) return;
    const isOnTheSpot = last.variable === name;
    if (isOnTheSpot) Object.assign(last, { callee: `await ${last.callee}`, variable: undefined });
    this.end(isOnTheSpot ? last : this.add(`await ${name}`, [], "read"), result);
  }

  private variableFor({ callee }: Call, standIn: object): string {
    const made = /^new (?:.*\.)?(\w)(\w*)$/.exec(callee);
    const kind = standIn instanceof Promise ? "promise" : typeof standIn === "function" ? "fn" : "result";
    const stem = made ? made[1].toLowerCase() + made[2] : callee.endsWith("terator]") ? "iterator" : kind;
    this.counts.set(stem, (this.counts.get(stem) ?? 0) + 1);
    return stem + this.counts.get(stem);
  }

  /** A value as the script holds it. */
  written(value: unknown, onUnnamed?: (standIn: object, path: string) => void): unknown {
    const { session, names } = this;
    if (Object(value) !== value || !(this.keepsCopies || hasStandIn(value, session))) return value;
    return withoutStandIns(value, session, (standIn, path) => {
      if (standIn instanceof Error && !names.has(standIn)) return session.flattened(standIn);
      const isNew = !names.has(standIn);
      if (isNew) onUnnamed?.(standIn, path);
      const token = new Opaque(labelOf(standIn));
      return isNew ? token : printAs(names.get(standIn) as string, token);
    });
  }
}
