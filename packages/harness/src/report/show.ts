import { Opaque, opaqueLabel } from "@vecgrade/sandbox";

const SOURCE = Symbol.for("vecgrade.source");
const SET_UP = Symbol.for("vecgrade.setUp");

/**
 * Marks a function or object that a check passes in with the code that examples print for it.
 * `setUp` declares whatever that code uses, and is printed once above the call.
 * @example
 * s.trainSgd(X, y, batches, printAs("(t) => 1 / (t + 1)", (t: number) => 1 / (t + 1)))
 */
export function printAs<T extends object>(source: string, value: T, setUp?: string): T {
  return Object.defineProperties(value, { [SOURCE]: { value: source }, [SET_UP]: { value: setUp } });
}

export const printsAsCode = (value: object): boolean => SOURCE in value;

export const setUpOf = (value: unknown): string | undefined => Object(value)[SET_UP];

export const shorten = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;

function showNumber(value: number, digits?: number): string {
  return String(digits && Number.isFinite(value) ? Number(value.toPrecision(digits)) : value);
}

function showObject(value: object, digits?: number): string {
  const list = (items: Iterable<unknown>): string => `[${Array.from(items, (item) => show(item, digits)).join(", ")}]`;
  if (Array.isArray(value)) return list(value);
  if (value instanceof Opaque) return `(${value.label})`;
  if (value instanceof Error) return `new Error(${JSON.stringify(value.message)})`;
  if (value instanceof Map) return `new Map(${list(value)})`;
  if (value instanceof Set) return `new Set(${list(value)})`;
  if (value instanceof RegExp) return String(value);
  if (value instanceof Date) return `new Date(${value.getTime()})`;
  if (opaqueLabel(value) && !ArrayBuffer.isView(value)) return `(${opaqueLabel(value)})`;
  const fields = Object.entries(value).map(
    ([key, field]) => `${/^[a-z_$][\w$]*$/i.test(key) ? key : JSON.stringify(key)}: ${show(field, digits)}`,
  );
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

/**
 * A value as code that can be pasted, with numbers exact unless `digits` is given.
 * Unlike `util.inspect`, it prints the same in every version of Node.
 */
export function show(value: unknown, digits?: number): string {
  switch (typeof value) {
    case "number":
      return showNumber(value, digits);
    case "string":
      return JSON.stringify(value);
    case "bigint":
      return `${value}n`;
    case "function":
      return Reflect.get(value, SOURCE) ?? "(a function)";
    case "object":
      return value === null ? "null" : (Reflect.get(value, SOURCE) ?? showObject(value, digits));
    default:
      return String(value);
  }
}

export const showThrown = (thrown: unknown): string =>
  shorten(thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : show(thrown), 300);
