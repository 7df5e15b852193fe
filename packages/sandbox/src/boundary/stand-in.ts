// The proxy that a check holds in place of one of the subject's functions or objects.
import { type AnyFunction, Ask, Attribute, isWellKnown, type Method } from "./protocol.ts";

export interface Owner {
  /** Does something to the real object, and returns or throws what that does. */
  use(ask: Ask, target: object, operand?: unknown, args?: unknown[]): unknown;
  /** The same, for the requests that give a list. */
  list(ask: Ask, target: object, operand?: unknown): unknown[];
  isTheirs(value: unknown): boolean;
  has(value: unknown): boolean;
}

/** These are answered here: `instanceof` cannot be fooled, and `f.call(x)` is one use of `f`. */
const OUR_OWN_OF_FUNCTIONS = new Set<PropertyKey>([Symbol.hasInstance, "call", "apply", "bind"]);
/** These were copied when the error crossed, so they are text, and can be read once the run is over. */
const OUR_OWN_OF_ERRORS = new Set<PropertyKey>(["name", "message", "stack"]);

/** What a proxy cannot show by itself, since it has none of the real object's internal slots. */
const builtInTagOf = (local: object): string | undefined =>
  [Error, Date, RegExp].find((type) => local instanceof type)?.name;

/** The methods that a check's class adds to the subject's class which it extends. */
function addedMethods(prototype: object, owner: Owner): Method[] {
  if (prototype === null || owner.isTheirs(prototype)) return [];
  const own = Reflect.ownKeys(prototype).flatMap((key): Method[] => {
    const { value, get, set } = Reflect.getOwnPropertyDescriptor(prototype, key) ?? {};
    return key === "constructor" ? [] : [[key, value, get, set as AnyFunction]];
  });
  return [...addedMethods(Object.getPrototypeOf(prototype), owner), ...own];
}

/** `local` holds the prototype, and whatever the rules for proxies say must be there. */
export function standIn<T extends object>(local: T, owner: Owner, isError = false): T {
  const ourOwn = typeof local === "function" ? OUR_OWN_OF_FUNCTIONS : isError ? OUR_OWN_OF_ERRORS : undefined;
  /** A symbol that the subject has never seen is a library's question, which the subject is not to answer. */
  const isPrivate = (key: PropertyKey): boolean => typeof key === "symbol" && !isWellKnown(key) && !owner.has(key);

  function describe(key: PropertyKey): PropertyDescriptor | undefined {
    const fixed = Reflect.getOwnPropertyDescriptor(local, key);
    if (isPrivate(key) || (fixed && !fixed.configurable && !fixed.writable)) return fixed;
    const [attributes, value, set] = owner.list(Ask.Describe, proxy, key) as [number?, AnyFunction?, AnyFunction?];
    if (attributes === undefined) return undefined;
    const has = (attribute: Attribute): boolean => (attributes & attribute) !== 0;
    const found = {
      ...(has(Attribute.Accessor) ? { get: value, set } : { value, writable: has(Attribute.Writable) }),
      enumerable: has(Attribute.Enumerable),
      configurable: has(Attribute.Configurable),
    };
    if (!found.configurable && !ourOwn?.has(key)) Reflect.defineProperty(local, key, found);
    return found;
  }

  function lock(): void {
    const keys = Reflect.ownKeys(proxy);
    for (const key of Reflect.ownKeys(local)) if (!keys.includes(key)) Reflect.deleteProperty(local, key);
    for (const key of keys) Reflect.defineProperty(local, key, (ourOwn?.has(key) ? {} : describe(key)) ?? {});
    Reflect.preventExtensions(local);
  }

  const proxy: T = new Proxy(local, {
    apply: (_, receiver, args) => owner.use(Ask.Apply, proxy, receiver, args),
    construct(_, args, newTarget): object {
      if (newTarget === proxy) return owner.use(Ask.Construct, proxy, undefined, args) as object;
      const made = owner.use(Ask.Construct, proxy, addedMethods(newTarget.prototype, owner), args) as object;
      return Object.setPrototypeOf(made, newTarget.prototype);
    },
    get(_, key, receiver): unknown {
      if (isPrivate(key)) return undefined;
      const fixed = Reflect.getOwnPropertyDescriptor(local, key);
      if (ourOwn?.has(key) || (fixed?.configurable === false && fixed.writable === false))
        return Reflect.get(local, key);
      const value = owner.use(Ask.Get, proxy, key, receiver !== proxy && owner.isTheirs(receiver) ? [receiver] : []);
      return key === Symbol.toStringTag ? (value ?? builtInTagOf(local)) : value;
    },
    set(_, key, value, receiver): boolean {
      if (!owner.isTheirs(receiver)) return Reflect.set({}, key, value, receiver);
      return owner.use(Ask.Set, proxy, key, receiver === proxy ? [value] : [value, receiver]) === true;
    },
    has: (_, key) => !isPrivate(key) && owner.use(Ask.Has, proxy, key) === true,
    deleteProperty: (_, key) => owner.use(Ask.Delete, proxy, key) === true && Reflect.deleteProperty(local, key),
    ownKeys: () => owner.list(Ask.Keys, proxy) as string[],
    getOwnPropertyDescriptor: (_, key) => describe(key),
    defineProperty(_, key, descriptor): boolean {
      const isDone = owner.use(Ask.Define, proxy, key, Object.entries(descriptor).flat(1)) === true;
      return isDone && ((descriptor.configurable !== false && descriptor.writable !== false) || !!describe(key));
    },
    isExtensible(): boolean {
      if (Reflect.isExtensible(local) && owner.use(Ask.IsExtensible, proxy) === false) lock();
      return Reflect.isExtensible(local);
    },
    preventExtensions: () => owner.use(Ask.PreventExtensions, proxy) === true && !Reflect.isExtensible(proxy),
  });
  return proxy;
}
