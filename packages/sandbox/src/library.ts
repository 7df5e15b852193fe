import type { AnyFunction } from "./boundary/protocol.ts";

/** Hears a finished call of a library function. Unless that call threw, the caller gets what the hook returns. */
export type Hook = (args: unknown[], result: unknown, threw: boolean) => unknown;
export type Hooks = Record<string, Hook | undefined>;

const { apply, construct } = Reflect;
const { defineProperties, getOwnPropertyDescriptor, getOwnPropertyDescriptors } = Object;

/**
 * A library whose functions consult `hooks` on every call, so that an alias taken while loading is covered too.
 * The real function always runs on the caller's side, under the caller's limits.
 */
export function interceptable(library: object, hooks: Hooks): Record<string, unknown> {
  function hooked(hook: Hook, real: AnyFunction, args: unknown[]): unknown {
    let result: unknown;
    try {
      result = apply(real, undefined, args);
    } catch (error) {
      hook(args, undefined, true);
      throw error;
    }
    return hook(args, result, false);
  }
  // A Proxy would be simpler, but would make a call to the library far slower in the interpreter.
  function wrap(name: string, real: AnyFunction): unknown {
    if (getOwnPropertyDescriptor(real, "prototype")?.writable === false) return real;
    function wrapped(...args: unknown[]): unknown {
      if (new.target) return construct(real, args);
      const hook = hooks[name];
      return hook ? hooked(hook, real, args) : apply(real, undefined, args);
    }
    return defineProperties(wrapped, getOwnPropertyDescriptors(real));
  }
  return Object.fromEntries(
    Object.entries(library).map(([name, value]) => [name, typeof value === "function" ? wrap(name, value) : value]),
  );
}

/** A module's exports by name. `export default function f`, `export default { f }` and CommonJS all export f. */
export function exportsOf(module: { default?: unknown }): Record<string, unknown> {
  if (!("default" in module)) return module;
  const main = module.default as object;
  return { ...(typeof main === "function" ? { [main.name]: main } : {}), ...main, ...module };
}
