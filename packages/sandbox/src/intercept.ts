/** Hears a finished call of a library function. Unless that call threw, the caller gets what the hook returns. */
export type Hook = (args: unknown[], result: unknown, threw: boolean) => unknown;
export type Hooks = Record<string, Hook | undefined>;

const { apply } = Reflect;

/**
 * A library whose functions consult `hooks` on every call, so that an alias taken while loading is covered too.
 * The real function always runs on the caller's side, under the caller's limits.
 */
export function interceptable(library: object, hooks: Hooks): Record<string, unknown> {
  const wrap = (name: string, real: (...args: unknown[]) => unknown): unknown =>
    new Proxy(real, {
      apply(_real, _this, args): unknown {
        const hook = hooks[name];
        if (!hook) return apply(real, undefined, args);
        let result: unknown;
        try {
          result = apply(real, undefined, args);
        } catch (error) {
          hook(args, undefined, true);
          throw error;
        }
        return hook(args, result, false);
      },
    });
  return Object.fromEntries(
    Object.entries(library).map(([name, value]) => [name, typeof value === "function" ? wrap(name, value) : value]),
  );
}
